/** The review of a stored or shared game: review.html?game=ID, and &at=N for one decision in it. */

import { shareGameButton } from "../share/buttons.js";
import { unanswered } from "../shared/api.js";
import { el, fill } from "../shared/dom.js";
import { Choice } from "../shared/fields.js";
import { fold } from "../shared/fold.js";
import { scoringIn, stakesField } from "../shared/stakes.js";
import { notes } from "../shared/verdicts.js";
import { capital, SKUNKS, who, whose, yoursFirst } from "../table/words.js";
import { luckFigures, swap } from "./luck.js";
import { scoreSheets } from "./scores.js";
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

  /** @param {string} result @param {boolean} over */
  function drawHead(result, over) {
    const title = el("h1", {}, source.shared ? "A shared game" : "Game review");
    fill(head, title, el("p", {}, result), over && shareGameButton(source.game));
  }

  /** @param {ScoreReview} review */
  function drawScores(review) {
    const { result, sheets } = scoreSheets({ ...review, reader: source.readerOf(review) });
    drawHead(result, review.winner !== null || review.ended !== null);
    fill(body, sheets);
  }

  /** @param {GameReview} review */
  function draw(review) {
    const { sides, seat: own } = review;
    const reader = source.readerOf(review);
    // Whichever side is on the table, "you" is the reader.
    for (const side of sides) Object.assign(side.story, { reader });
    const { story } = sides[own];
    const ownFirst = [own, 1 - own];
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
      const judged = sides[own].decisions.length > 0 ? own : 1 - own;
      const [costliest] = errorsOf(sides[judged]);
      open(judged, costliest ? sides[judged].decisions.indexOf(costliest) : 0);
    }

    const segments = ownFirst.map((seat) => ({
      value: String(seat),
      label: `${capital(whose(story, seat))} moves`,
    }));
    const seats = new Choice("Whose moves", segments, `${own}`, (seat) => open(Number(seat), 0));
    seats.element.className = "untitled";
    for (const [seat, side] of sides.entries()) seats.offer(`${seat}`, side.decisions.length > 0);
    const verdict = verdictSheet(review, (at) => {
      openAt(at);
      walk?.enter();
    });
    const choosing = document.activeElement === stakes.select;
    const judgedBy = review.match ? el("p", { class: "aside" }, FOR_THE_MATCH) : stakes.element;
    const more = el(
      "section",
      { class: "paper more", "aria-label": "The whole game" },
      fold("Luck and skill in figures", luckFigures(review)),
      fold("How the moves were judged", verdictCounts(review), judgedBy),
      notes(review.notes),
      review.swappable && swap(source.game, story),
    );
    drawHead(outcome(review), review.winner !== null);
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

/** @param {GameReview} review */
function outcome({ seat, sides, scores, winner, skunk }) {
  const { story } = sides[seat];
  if (winner === null) return `Unfinished at ${yoursFirst(scores, seat)}`;
  const score = `${scores[winner]}–${scores[1 - winner]}`;
  if (scores[winner] < story.rules.target) {
    return `${capital(who(story, 1 - winner))} gave up at ${yoursFirst(scores, seat)}`;
  }
  return `${capital(who(story, winner))} won ${score}${skunk ? `, ${SKUNKS[skunk]}` : ""}`;
}
