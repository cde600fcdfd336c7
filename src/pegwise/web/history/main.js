/** The history. Its address holds the page of games and the way to play that are shown. */

import { drawGoing } from "../people/games.js";
import { request, storageNote } from "../shared/api.js";
import { el, fill } from "../shared/dom.js";
import { fold } from "../shared/fold.js";
import { onPlayer, player } from "../shared/player.js";
import { GameList } from "./games.js";
import { RatingView } from "./rating.js";
import { StatisticsView } from "./statistics.js";

/** @import { Screen } from "../shared/screen.js" */
/** @import { Listing, Rating, Statistics } from "../shared/protocol.js" */

const REVIEW_POLL_MS = 2000;
const RETRY_MS = 3000;

/** @param {Screen} screen */
export async function mount(screen) {
  let asked = screen.query;
  let timer = 0;
  let latest = 0;
  const storage = el("div", { role: "status" });
  const going = el("section", { class: "paper", hidden: true });
  const state = el(
    "div",
    { id: "state", role: "status" },
    el("p", { class: "aside" }, "Fetching your games…"),
  );
  const figures = el("section", { id: "statistics", "aria-label": "Statistics" });
  const list = el("section", { id: "games", class: "paper", "aria-labelledby": "games-title" });
  const progress = el("div", { id: "rating", class: "stack" });
  const folded = fold("Wins, streaks and averages", figures);
  const play = el("div", { class: "stack" }, progress, folded);
  const columns = el("div", { class: "columns", hidden: true }, play, list);
  const jump = el("a", { class: "jump", href: "#games", hidden: true }, "Past games ↓");
  const games = new GameList(list, (page) => choose({ page: String(page) }));
  const rating = new RatingView(progress);
  const statistics = new StatisticsView(figures, choose);
  const title = el("h1");
  const entitle = () => fill(title, player?.name ? `${player.name}’s history` : "History");
  entitle();
  onPlayer("change", entitle, screen.signal);
  const masthead = el("div", { class: "masthead" }, title, jump);
  screen.main.className = "page history";
  fill(screen.main, masthead, storage, going, state, columns);
  storageNote().then((note) => fill(storage, note));
  await refresh();

  /** @param {Record<string, string>} changes */
  function choose(changes) {
    for (const [name, value] of Object.entries(changes)) asked.set(name, value);
    screen.remember(`?${asked}`);
    return refresh();
  }

  async function refresh() {
    clearTimeout(timer);
    latest += 1;
    const mine = latest;
    try {
      const { signal } = screen;
      const typed = Object.fromEntries(asked); // the host checks what the address holds
      const listing = await request("GET history/games", typed, { signal });
      const found = await request("GET history/statistics", typed, { signal });
      const rated = await request("GET history/rating", {}, { signal });
      await drawGoing(going);
      if (mine === latest) show(listing, found, rated);
    } catch (error) {
      if (mine === latest) failed(/** @type {Error & { status: number }} */ (error));
    }
  }

  /** @param {Listing} listing @param {Statistics} found @param {Rating} rated */
  function show(listing, found, rated) {
    const any = listing.total + listing.damaged.length > 0;
    // With no rating to come, the wins are all that there is to show.
    if (columns.hidden && !rated.current && !rated.unreviewed) folded.open = true;
    fill(state, !any && empty());
    for (const part of [columns, jump]) part.hidden = !any;
    games.draw(listing);
    rating.draw(rated);
    statistics.draw(found);
    if (found.unreviewed || rated.unreviewed || found.unlisted)
      timer = screen.after(REVIEW_POLL_MS, refresh);
  }

  /** @param {Error & { status: number }} error */
  function failed(error) {
    if (error.status === 400 && String(asked)) {
      // A mistyped address: show the first page instead.
      asked = new URLSearchParams();
      choose({});
      return;
    }
    fill(state, el("p", { class: "paper" }, error.message));
    timer = screen.after(RETRY_MS, refresh);
  }
}

function empty() {
  return el(
    "div",
    { class: "paper empty" },
    el("h2", {}, "No games yet"),
    el("p", {}, "Every game you play is kept here, with a rating that shows you improving."),
    el("a", { class: "button primary", href: "./" }, "Play a game"),
    el("a", { class: "button", href: "files.html" }, "Import games from a file"),
  );
}
