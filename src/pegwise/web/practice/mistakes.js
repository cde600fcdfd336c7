/** The player's own mistakes, a few at a time, each on the table as it stood. */

import { request } from "../shared/api.js";
import { el, fill } from "../shared/dom.js";
import { day, figure, several } from "../shared/numbers.js";
import { go } from "../shared/router.js";
import { moveButtons, namedCards } from "../shared/verdicts.js";
import { sceneAt } from "../table/scene.js";
import { Tabletop } from "../table/tabletop.js";
import { whose } from "../table/words.js";
import { Drill } from "./drill.js";
import { explained } from "./judged.js";

/** @import { MarkedRetry, Mistake, Progress } from "../shared/protocol.js" */

const POLL_MS = 1500;
const ROUND = 5; // mistakes that are set at a time

/** @param {string[]} hand */
const pairsOf = (hand) =>
  hand.flatMap((first, at) => hand.slice(at + 1).map((next) => [first, next]));

export class Mistakes extends Drill {
  /** @type {Tabletop | null} */
  #table = null;
  #twins = false;
  #timer = 0;
  /** Whether each answer of this round was right. @type {boolean[]} */
  #round = [];

  /** Its game may have been deleted while another drill was in view. */
  open() {
    if (this.state !== "answered") this.next(false);
  }

  async ask() {
    clearTimeout(this.#timer);
    const { mistake, ...progress } = await request("GET practice/mistake");
    const due = this.#round.length < ROUND ? mistake : null;
    this.#tell(progress, due ? 1 : 0);
    this.element.classList.toggle("tabled", due !== null);
    this.#table = null;
    if (due) this.#pose(due);
    else if (mistake) this.#pause();
    else this.#rest(progress);
    return due !== null;
  }

  /** @param {string} key */
  type(key) {
    return this.#table?.hand.press(key) ?? false;
  }

  /** @param {boolean} right */
  count(right) {
    this.#round.push(right);
  }

  /** @param {Progress} progress @param {number} open 1 while a question waits for its answer */
  #tell({ left, mended }, open) {
    const done = this.#round.length;
    const size = Math.min(ROUND, done + left);
    const place = left > 0 && done + open > 0 && `Mistake ${done + open} of ${size}`;
    const facts = [place, mended > 0 && `${figure(mended)} put right`];
    fill(this.score, facts.filter(Boolean).join(" · "));
  }

  #pause() {
    const right = this.#round.filter(Boolean).length;
    fill(this.prompt, `You put ${right} of ${ROUND} right`);
    fill(this.scene, el("p", {}, "That is enough for one sitting. The rest will keep."));
    fill(this.controls);
    this.offer("A few more", () => {
      this.#round = [];
      this.next();
    });
  }

  /** @param {Mistake} mistake */
  #pose(mistake) {
    const { story, kind, playable, thrown, misses } = mistake;
    const scene = sceneAt(story);
    const table = new Tabletop(story);
    this.#table = table;
    fill(this.scene, table.element);
    table.draw(scene);
    const crib = `${whose(scene, scene.dealer ?? 0)} crib`;
    const [mine, theirs] = [scene.scores[story.seat], scene.scores[1 - story.seat]];
    const context = [
      `${day(mistake.started)}, deal ${scene.deal}: you have ${mine} to ${theirs}.`,
      ...(thrown.length > 0 ? [" You threw ", ...namedCards(thrown), "."] : []),
      kind === "play" && " Lay a card as you would at the table.",
      misses > 0 && " Back for another try.",
    ];
    fill(this.controls, el("p", { class: "aside" }, context));
    const send = (/** @type {string[]} */ cards) => this.#send(mistake, table, cards);
    const lay = scene.count
      ? `The count is ${scene.count}. Which card?`
      : "Which card do you lead?";
    fill(this.prompt, kind === "throw" ? ["Which two go to ", el("em", {}, crib), "?"] : lay);
    const hand = scene.hands[story.seat].map(({ code }) => code ?? "");
    // The table tells cards apart by their codes, and in notes without suits two can share one.
    this.#twins = new Set(hand).size < hand.length;
    if (this.#twins) {
      const moves = kind === "throw" ? pairsOf(hand) : playable.map((code) => [code]);
      this.controls.append(el("div", { class: "row" }, moveButtons(moves, send)));
      this.offer("");
    } else if (kind === "throw") {
      const onChoose = () => {
        const { chosen } = table.hand;
        this.offer(`Send to ${crib}`, chosen.length === 2 ? () => send(chosen) : null);
      };
      table.hand.offer({ choose: 2, onChoose });
      onChoose();
    } else {
      table.hand.offer({ playable, onLay: (code) => send([code]) });
      this.offer("");
    }
  }

  /** @param {Mistake} mistake @param {Tabletop} table @param {string[]} cards */
  #send({ game, at }, table, cards) {
    /** @param {MarkedRetry} judged */
    const explain = (judged) => {
      this.#tell(judged, 0);
      table.hand.offer(null);
      table.hand.choose();
      this.controls.querySelector(".row")?.remove();
      if (!this.#twins) table.hand.mark(judged.right ? judged.chosen : judged.best);
      const then = [
        `In the game you ${cards.length > 1 ? "threw" : "laid"} `,
        ...namedCards(judged.played),
      ];
      const review = el("a", { href: `review.html?game=${game}&at=${at}` }, "Review that game");
      const again = !judged.right && "This one will come back. ";
      return explained(judged, ...then, ". ", again, review);
    };
    return this.answer(
      () => request("POST practice/mistake", { body: { game, at, cards } }),
      explain,
    );
  }

  /** @param {Progress} progress */
  #rest({ mended, unreviewed }) {
    this.#round = [];
    let title = mended ? "Every mistake put right" : "No mistakes yet";
    let words =
      "After each six-card game, the throws and cards that cost you most come here. " +
      "Each comes back until you get it right.";
    if (unreviewed) {
      title = "Looking through your games";
      words = `Master has ${several(unreviewed, "game")} still to review…`;
      this.#timer = this.screen.after(POLL_MS, () => this.element.isConnected && this.next(false));
    }
    fill(this.prompt, title);
    fill(this.scene, el("p", {}, words));
    fill(this.controls);
    this.offer(unreviewed ? "" : "Play a game", () => go("./"));
  }
}
