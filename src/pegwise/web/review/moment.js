/** One decision: the table as it stood, the coach's comment, and the chance to try again. */

import { fromAddress, rolloutOf } from "../analyse/position.js";
import { playButton } from "../share/buttons.js";
import { cardLabels, sorted } from "../shared/cards.js";
import { notify, report } from "../shared/dialog.js";
import { el, fill, set } from "../shared/dom.js";
import { fold } from "../shared/fold.js";
import { boardNote } from "../shared/stakes.js";
import { isError, moveButtons } from "../shared/verdicts.js";
import { sceneAt } from "../table/scene.js";
import { Nameplate } from "../table/seats.js";
import { Tabletop } from "../table/tabletop.js";
import { capital, whose } from "../table/words.js";
import { analyserLink, answer, cost, optionsTable, verdictLine, whatWasDone } from "./comment.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { JudgedMove, JudgedDecision, SeenGame } from "../shared/protocol.js" */
/** @typedef {{ source: import("./source.js").Source, scoring: import("../shared/protocol.js").Scoring, reader: number }} Reviewed the game, its stakes, and who asks */

const LIKE_OTTO = "Otto would do the same, but Master looks further ahead.";

export class Moment {
  comment = el("div", { class: "comment", "aria-live": "polite", tabindex: -1 });
  /** Whether the cards on the table are in use. */
  trying = false;
  #plate = new Nameplate();
  #send = el("button", { class: "button primary", hidden: true }, "Send to the crib");
  #story;
  #game;
  #tabletop;
  #decision;
  /** Whether an error is shown with its answer. */
  #atOnce = false;

  /** @param {Reviewed} game @param {SeenGame} story @param {JudgedDecision} decision the first to be shown */
  constructor(game, story, decision) {
    this.#game = game;
    this.#story = story;
    this.#decision = decision;
    this.#tabletop = new Tabletop(story);
    const holder = capital(whose(story, story.seat));
    set(this.#tabletop.hand.element, { "aria-label": `${holder} hand` });
    this.#send.addEventListener("click", () => this.#attempt(this.#tabletop.hand.chosen));
    this.#tabletop.grid.append(el("div", { class: "seated" }, this.#plate.element, this.#send));
    this.table = this.#tabletop.element;
  }

  /** @param {JudgedDecision} decision @param {boolean} revealed whether to give the better move now */
  show(decision, revealed) {
    this.#decision = decision;
    this.#atOnce = revealed;
    const scene = sceneAt(this.#story, decision.at);
    scene.reader = this.#game.reader;
    this.#tabletop.draw(scene);
    this.#plate.draw(scene, this.#story.seat);
    this.#judge(decision, whatWasDone(this.#story, decision), revealed);
  }

  /** An error keeps its answer back until it is asked for, or there would be nothing to try.
   * @param {JudgedMove} judgement @param {string} done @param {boolean} revealed
   */
  #judge(judgement, done, revealed) {
    const wrong = isError(judgement.verdict);
    const open = revealed || !wrong;
    const own = this.#story.seat === this.#game.reader;
    const reveal = () => this.#judge(judgement, done, true);
    const decision = this.#decision;
    const analysed = open && decision.analyser !== "";
    this.#rest(judgement.chosen, open && wrong ? judgement.best : []);
    this.#say(
      verdictLine(judgement, wrong ? `${done} ${cost(judgement)}` : done),
      open && answer(judgement, decision.kind),
      open && boardNote(decision.board),
      judgement.like_otto && own && el("p", { class: "aside" }, LIKE_OTTO),
      el(
        "div",
        { class: "row" },
        button("Try again", () => this.#tryAgain(), !open),
        !open && button("Show better move", reveal),
        analysed && playButton(decision.analyser),
      ),
      analysed && rolloutOf(fromAddress(new URLSearchParams(decision.analyser)), judgement.chosen),
      open &&
        fold(
          "The figures",
          optionsTable(decision, judgement.chosen),
          analysed && el("p", {}, analyserLink(decision)),
        ),
    );
  }

  /** @param {string[]} lifted @param {string[]} marked */
  #rest(lifted, marked) {
    const { hand } = this.#tabletop;
    this.trying = false;
    this.#send.hidden = true;
    hand.offer(null);
    hand.choose(this.#hasTwins() ? [] : lifted);
    hand.mark(this.#hasTwins() ? [] : marked);
  }

  /** The table tells cards apart by their codes, and without suits two can share one. */
  #hasTwins() {
    return new Set(this.#decision.hand).size < this.#decision.hand.length;
  }

  #tryAgain() {
    const { hand } = this.#tabletop;
    const decision = this.#decision;
    const throwing = decision.kind === "throw";
    this.#rest([], []);
    this.trying = true;
    const { thrown } = this.#story.rules;
    const crib = `${whose(this.#story, sceneAt(this.#story, decision.at).dealer ?? 0)} crib`;
    const cards = thrown === 1 ? "a card" : "two cards";
    const prompt = throwing ? `Choose ${cards} for ${crib}.` : "Choose a card to lay.";
    const cancel = button("Cancel", () => this.show(decision, this.#atOnce));
    this.#say(
      el("p", { class: "said" }, prompt),
      el("div", { class: "row" }, this.#hasTwins() && this.#moveButtons(), cancel),
    );
    if (this.#hasTwins()) return;
    const onChoose = () => set(this.#send, { disabled: hand.chosen.length < thrown });
    const onLay = (/** @type {string} */ code) => this.#attempt([code]);
    hand.offer(throwing ? { choose: thrown, onChoose } : { playable: decision.playable, onLay });
    onChoose().hidden = !throwing;
    hand.focus();
    this.bringIntoView();
  }

  /** Scroll, if need be, until the table and as much as fits of the comment are both in sight. */
  bringIntoView() {
    this.comment.scrollIntoView({ block: "nearest" });
    this.table.scrollIntoView({ block: "nearest" });
  }

  #moveButtons() {
    const moves = this.#decision.options.map(({ cards }) => cards);
    return moveButtons(moves, (cards) => this.#attempt(cards));
  }

  /** @param {string[]} cards */
  async #attempt(cards) {
    const decision = this.#decision;
    const { source, scoring } = this.#game;
    try {
      const judgement = await source.retry({ at: decision.at, cards: cards.join(","), scoring });
      if (decision !== this.#decision || !this.trying) return;
      this.#judge(judgement, `You tried ${cardLabels(sorted(cards))}.`, this.#atOnce);
      notify("");
      this.comment.focus();
    } catch (error) {
      report(error);
    }
  }

  /** @param {...Child} parts */
  #say(...parts) {
    const hadFocus = this.comment.contains(document.activeElement);
    fill(this.comment, parts);
    if (hadFocus) this.comment.focus({ preventScroll: true });
  }
}

/** @param {Child | Child[]} label @param {() => void} onclick */
function button(label, onclick, primary = false) {
  return el("button", { class: primary ? "button primary" : "button", onclick }, label);
}
