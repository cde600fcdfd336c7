/** The review of one stored game: review.html?game=ID, and &at=N for one decision in it. */

import { get } from "../shared/api.js";
import { el, fill } from "../shared/dom.js";
import { Choice } from "../shared/fields.js";
import { capital, SKUNKS, who, whose } from "../table/words.js";
import { luckSheet } from "./luck.js";
import { miscountsSheet, movesSheet } from "./summary.js";
import { Walk } from "./walk.js";

/** @import { Screen } from "../shared/screen.js" */
/** @import { GameReview } from "../shared/protocol.js" */

const RETRY_MS = 2000;

/** @param {Screen} screen */
export function mount(screen) {
  const { query } = screen;
  const game = Number(query.get("game"));
  const head = el("div", { class: "review-head" }, el("h1", {}, "Game review"));
  const message = el(
    "p",
    { class: "paper message", role: "status" },
    "Master is going through the game…",
  );
  screen.main.className = "page review";
  fill(screen.main, head, message);
  if (Number.isSafeInteger(game) && game > 0) load();
  else explain("Choose a game to review from your past games.");

  function load() {
    get(`games/${game}/review`).then(draw, (error) => {
      explain(error.message);
      if (error.status === 0) screen.after(RETRY_MS, load);
    });
  }

  /** Say why there is no review. @param {string} reason */
  function explain(reason) {
    const links = [
      el("a", { class: "button", href: "history.html" }, "Past games"),
      el("a", { class: "button", href: "./" }, "Back to the table"),
    ];
    fill(message, reason, el("span", { class: "row" }, links));
  }

  /** @param {GameReview} review */
  function draw(review) {
    const { sides } = review;
    const { story } = sides[0];
    if (sides[0].decisions.length === 0) {
      return explain("There is nothing to review yet: you have made no move in this game.");
    }
    const place = el("div");
    /** @type {Walk} */
    let walk;

    /** @param {number} seat @param {number} index */
    function open(seat, index) {
      walk = new Walk(game, sides[seat], (at) => screen.remember(`?game=${game}&at=${at}`));
      fill(place, walk.element);
      walk.go(index);
      seats.value = String(seat);
    }

    /** Open the decision that came after so many events, or else the first. @param {number} at */
    function openAt(at) {
      const found = sides.map(({ decisions }) => decisions.findIndex((each) => each.at === at));
      open(found[1] >= 0 ? 1 : 0, Math.max(...found, 0));
    }

    const segments = [0, 1].map((seat) => ({
      value: String(seat),
      label: `${capital(whose(story, seat))} moves`,
    }));
    const seats = new Choice("Whose moves", segments, "0", (seat) => open(Number(seat), 0));
    seats.offer("1", sides[1].decisions.length > 0);
    const moves = movesSheet(sides, (at) => {
      openAt(at);
      walk.element.scrollIntoView();
      walk.focus();
    });
    head.append(el("p", {}, outcome(review)), seats.element);
    const sheets = [luckSheet(game, review), moves, miscountsSheet(review)];
    message.replaceWith(place, el("div", { class: "sheets" }, sheets));
    openAt(Number(query.get("at") ?? -1));

    screen.on(document, "keydown", (event) => {
      const elsewhere = event.target instanceof Element && event.target.closest("dialog, fieldset");
      if (!elsewhere && !event.altKey && !event.metaKey && !event.ctrlKey) walk.press(event);
    });
  }
}

/** @param {GameReview} review */
function outcome({ sides: [{ story }], scores, winner, skunk }) {
  if (winner === null) return `Unfinished at ${scores.join("–")}`;
  const score = `${scores[winner]}–${scores[1 - winner]}`;
  if (scores[winner] < story.rules.target) {
    return `${capital(who(story, 1 - winner))} resigned at ${scores.join("–")}`;
  }
  return `${capital(who(story, winner))} won ${score}${skunk ? `, ${SKUNKS[skunk]}` : ""}`;
}
