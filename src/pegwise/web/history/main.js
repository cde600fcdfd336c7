/** The history page. Its URL holds the page of games and the way to play that are shown. */

import { get } from "../shared/api.js";
import { report } from "../shared/dialog.js";
import { el, fill, find } from "../shared/dom.js";
import { mountShell } from "../shared/shell.js";
import { GameList } from "./games.js";
import { StatisticsView } from "./statistics.js";
import { Transfer } from "./transfer.js";

/** @import { Listing, Statistics } from "./types.js" */

const REVIEW_POLL_MS = 2000;
const RETRY_MS = 3000;

const asked = new URLSearchParams(location.search);
const games = new GameList(find("#games"), (page) => choose({ page: String(page) }));
const statistics = new StatisticsView(find("#statistics"), choose);
const transfer = new Transfer(find("#import"), refresh);
let timer = 0;
let latest = 0;

/** @param {Record<string, string>} changes */
function choose(changes) {
  for (const [name, value] of Object.entries(changes)) asked.set(name, value);
  history.replaceState(null, "", `?${asked}`);
  return refresh();
}

async function refresh() {
  clearTimeout(timer);
  latest += 1;
  const mine = latest;
  try {
    /** @type {Listing} */
    const listing = await get(`history/games?${asked}`);
    /** @type {Statistics} */
    const figures = await get(`history/statistics?${asked}`);
    if (mine === latest) show(listing, figures);
  } catch (error) {
    if (mine === latest) failed(/** @type {Error & { status: number }} */ (error));
  }
}

/** @param {Listing} listing @param {Statistics} figures */
function show(listing, figures) {
  const any = listing.total + listing.unreadable > 0;
  fill(find("#state"), !any && empty());
  for (const part of [find("#columns"), find("#jump"), transfer.exporter]) part.hidden = !any;
  games.draw(listing);
  statistics.draw(figures);
  if (figures.unreviewed || figures.unlisted) timer = setTimeout(refresh, REVIEW_POLL_MS);
}

/** @param {Error & { status: number }} error */
function failed(error) {
  if (error.status === 400 && String(asked)) {
    // A mistyped address: show the first page instead.
    for (const name of [...asked.keys()]) asked.delete(name);
    choose({});
    return;
  }
  if (find("#columns").hidden) fill(find("#state"), el("p", { class: "paper" }, error.message));
  else report(error);
  timer = setTimeout(refresh, RETRY_MS);
}

function empty() {
  return el(
    "div",
    { class: "paper empty" },
    el("h2", {}, "No games yet"),
    el("p", {}, "Every game you play is kept here, with your wins, averages and progress."),
    el("a", { class: "button primary", href: "/" }, "Play a game"),
  );
}

mountShell();
fill(find("#tools"), transfer.exporter, transfer.importer);
refresh();
transfer.rejoin();
