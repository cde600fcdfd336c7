/** The review of a stored or shared game: review.html?game=ID, and &at=N for one decision in it. */

import { shareGameButton } from "../share/buttons.js";
import { unanswered } from "../shared/api.js";
import { el, fill } from "../shared/dom.js";
import { Choice } from "../shared/fields.js";
import { fold } from "../shared/fold.js";
import { scoringIn, stakesField } from "../shared/stakes.js";
import { notes } from "../shared/verdicts.js";
import { capital, who, whose } from "../table/words.js";
import { luckFigures, swap } from "./luck.js";
import { outcome, seatsFrom } from "./outcome.js";
import { chancesSheet } from "./scores.js";
import { sourceOf } from "./source.js";
import { errorsOf, miscountsSheet, verdictCounts, verdictSheet } from "./summary.js";
import { Walk } from "./walk.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Screen } from "../shared/screen.js" */
/** @import { GameReview, ScoreReview } from "../shared/protocol.js" */

const RETRY_MS = 2000;
const FOR_THE_MATCH =
  "This game is part of a match, so a move is judged by the chance of winning the match.";

/** @param {Screen} screen */
export async function mount(screen) {
  const source = sourceOf(screen);
  let scoring = scoringIn(screen.query);
  let at = Number(screen.query.get("at") ?? -1);
  let sentToMove = at >= 0 && !history.state; // by a link, and not by Back or a reload
  let asked = 0;
  /** @type {Walk | undefined} */
  let walk;
  const head = el("div", { class: "review-head" });
  const body = el("div", { class: "review-body" });
  const stakes = stakesField(scoring, (chosen) => {
    scoring = chosen;
    load();
  });
  screen.main.className = "page review";
  fill(screen.main, head, body);
  screen.on(document, "keydown", (event) => {
    const elsewhere = event.target.closest?.("dialog, fieldset, select");
    if (!elsewhere && !event.altKey && !event.metaKey && !event.ctrlKey) walk?.press(event);
  });
  say("Master is going through the game…");
  if (source.game || source.shared) await load();
  else say("Choose a game to review from your past games.", waysOut());

  async function load() {
    asked += 1;
    const ticket = asked;
    try {
      const review = await source.review(scoring);
      if (ticket !== asked) return;
      if ("sides" in review) draw(review);
      else drawScores(review);
    } catch (error) {
      if (ticket !== asked) return;
      say(/** @type {Error} */ (error).message, waysOut());
      if (unanswered(error)) screen.after(RETRY_MS, load);
    }
  }

  /** In place of the review. @param {...Child} words */
  function say(...words) {
    walk = undefined;
    fill(head, el("h1", {}, "Game review"));
    fill(body, el("p", { class: "paper message", role: "status" }, words));
  }

  /** @param {import("./outcome.js").Lineup} lineup @param {GameReview | ScoreReview} review */
  function drawHead(lineup, review) {
    const title = el("h1", {}, source.shared ? "A shared game" : "Game review");
    const over = review.winner !== null || review.ended !== null;
    fill(head, title, el("p", {}, outcome(lineup, review)), over && shareGameButton(source.game));
  }

  /** @param {ScoreReview} review */
  function drawScores(review) {
    const read = { ...review, reader: source.readerOf(review) };
    drawHead(read, review);
    fill(body, chancesSheet(read));
  }

  /** @param {GameReview} review */
  function draw(review) {
    const { sides, seat: own } = review;
    const reader = source.readerOf(review);
    // Whichever side is on the table, "you" is the reader.
    for (const side of sides) Object.assign(side.story, { reader });
    const { story } = sides[own];
    const ownFirst = seatsFrom(story);
    if (sides.every(({ decisions }) => decisions.length === 0)) {
      return say("There is no move to review in this game. ", review.notes.join(" "), waysOut());
    }
    const place = el("div");

    /** @param {number} seat @param {number} index */
    function open(seat, index) {
      walk = new Walk({ source, scoring: review.scoring, reader }, sides[seat], remember);
      fill(place, walk.element);
      walk.go(index);
      seats.value = String(seat);
    }

    /** Open the decision that came after so many events, or else the costliest. @param {number} at */
    function openAt(at) {
      const found = sides.map(({ decisions }) => decisions.findIndex((each) => each.at === at));
      const seat = ownFirst.find((each) => found[each] >= 0);
      if (seat !== undefined) return open(seat, found[seat]);
      const judged = ownFirst.find((each) => sides[each].decisions.length > 0) ?? own;
      const [costliest] = errorsOf(sides[judged]);
      open(judged, costliest ? sides[judged].decisions.indexOf(costliest) : 0);
    }

    /** Three or four share a phone's width only by name. @param {number} seat */
    const label = (seat) => (sides.length > 2 ? who(story, seat) : `${whose(story, seat)} moves`);
    const segments = ownFirst.map((seat) => ({ value: String(seat), label: capital(label(seat)) }));
    const seats = new Choice("Whose moves", segments, `${own}`, (seat) => open(Number(seat), 0));
    seats.element.classList.toggle("untitled", sides.length === 2);
    for (const [seat, side] of sides.entries()) seats.offer(`${seat}`, side.decisions.length > 0);
    const verdict = verdictSheet(review, (at) => {
      openAt(at);
      walk?.enter();
    });
    const choosing = document.activeElement === stakes.select;
    const forTheMatch = el("p", { class: "aside" }, FOR_THE_MATCH);
    const judgedBy =
      story.rules.skunk_lines.length > 0 && (review.match ? forTheMatch : stakes.element);
    const more = el(
      "section",
      { class: "paper more", "aria-label": "The whole game" },
      fold("Luck and skill in figures", luckFigures(review)),
      fold("How the moves were judged", verdictCounts(review), judgedBy),
      notes(review.notes),
      review.swappable && swap(source.game, story),
    );
    drawHead(story, review);
    fill(body, verdict, seats.element, place, miscountsSheet(review), more);
    openAt(at);
    if (sentToMove) walk?.enter();
    sentToMove = false;
    if (choosing) stakes.select.focus();
  }

  /** @param {number} reached */
  function remember(reached) {
    at = reached;
    const which = source.shared ? "" : `game=${source.game}&`;
    screen.remember(`?${which}at=${at}${scoring === "win" ? "" : `&scoring=${scoring}`}`);
  }
}

function waysOut() {
  const links = [
    el("a", { class: "button", href: "history.html" }, "History"),
    el("a", { class: "button", href: "./" }, "Back to the table"),
  ];
  return el("span", { class: "row" }, links);
}
