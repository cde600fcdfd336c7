/** The person's side of the table: what can be pressed now, and what pressing it does. */

import { withCards } from "../shared/cards.js";
import { closeDialogs } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { settings } from "../shared/settings.js";
import { Tally } from "../shared/tally.js";
import { sceneAt } from "../table/scene.js";
import { Tabletop } from "../table/tabletop.js";
import { Caption } from "./caption.js";
import { Director } from "./director.js";
import { CONTINUE, Forward } from "./forward.js";
import { confirmThrow, hintWords } from "./hints.js";
import { guidance, isGuided } from "./lesson.js";
import { openPast, pastCounts } from "./past.js";
import { cribOf, prompt } from "./prompts.js";
import { Autoplay, forced, readingTime, switchQuickPlay } from "./quick.js";
import { openSheet } from "./sheet.js";
import { welcome } from "./welcome.js";

/** @import { Line } from "../table/narration.js" */
/** @import { Scene } from "../table/scene.js" */
/** @import { Table } from "../table/types.js" */
/** @import { Hint } from "./hints.js" */
/** @import { Link } from "./link.js" */

const SHEET_SEEN = "sheet seen";

/** One game, from when it takes the table until another does. */
export class Controls {
  #caption = new Caption();
  #tally = new Tally(() => this.#draw(0));
  /** @type {Hint | null} */
  #hint = null;
  #hintButton = tool("Hint", "hint", () => this.askHint());
  #pastButton = tool("Last hand", "back", () => openPast(this.#scene));
  #quickButton = tool("Quick play", "quick", switchQuickPlay);
  #forward = new Forward(() => this.#goForward());
  #autoplay = new Autoplay(this.#forward.element, () => this.refresh());
  /** Presses of Continue that have not had their effect yet. */
  #owed = 0;
  #link;
  #tabletop;
  #welcome;
  #onScene;

  /**
   * @param {Link} link
   * @param {Table} table
   * @param {number} seen how many of its events need no playing out
   * @param {(scene: Scene) => void} onScene
   */
  constructor(link, table, seen, onScene) {
    this.#link = link;
    this.#onScene = onScene;
    this.#tabletop = new Tabletop(table);
    this.#welcome = welcome(link, table);
    this.element = this.#tabletop.element;
    this.director = new Director(table, seen, {
      draw: (duration, lines) => this.#draw(duration, lines),
      rest: () => this.#rest(),
    });
    const tools = el(
      "div",
      { class: "tools" },
      this.#hintButton,
      this.#autoplay.button,
      this.#pastButton,
      this.#quickButton,
    );
    const { grid, hand, felt } = this.#tabletop;
    hand.element.before(this.#caption.element);
    grid.append(this.#tally.element, this.#forward.element, tools, this.#welcome);
    felt.spread.addEventListener("click", ({ detail }) => {
      if (detail < 2 && this.#ask === "cut") this.#goForward();
    });
  }

  get #table() {
    return this.director.table;
  }

  get #scene() {
    return this.director.scene;
  }

  /** What the person is asked to do, or null while the table is on the move. */
  get #ask() {
    return this.director.busy || this.#link.waiting || this.#link.gone ? null : this.#table.ask;
  }

  get #ownCrib() {
    return this.#scene.dealer === this.#scene.seat;
  }

  /** The guided hand goes at the learner's own speed. */
  get #quick() {
    return settings.quick && !isGuided(this.#table, this.#scene);
  }

  get #lessonOver() {
    return isGuided(this.#table, this.#scene) && this.#scene.dealOver;
  }

  /** Another game has taken the table. */
  stop() {
    this.director.stop();
    this.#autoplay.cancel();
  }

  /** @param {Table} table */
  follow(table) {
    this.#hint = null;
    this.#tabletop.hand.choose();
    void this.director.follow(table);
  }

  /** Shortcuts. Says whether the key was one. @param {string} key */
  press(key) {
    if (this.#ask === "claim") return this.#tally.press(key) && this.focus();
    if (key.toLowerCase() !== "h") return this.#tabletop.hand.press(key);
    void this.askHint();
    return true;
  }

  /** Put the keyboard where the next move is made. */
  focus() {
    if (!this.#forward.ready) {
      if (!this.#tabletop.hand.focus()) this.#tally.element.querySelector("button")?.focus();
    } else this.#forward.element.focus({ preventScroll: true });
    return true;
  }

  async askHint() {
    if (this.#hintButton.disabled) return;
    const answered = await this.#link.ask(
      "GET",
      `table/hint?${this.#link.query}`,
      undefined,
      (hint) => {
        this.#hint = hint;
        this.#caption.announce(`${hint.advice} ${hint.why}`);
      },
    );
    if (answered) this.focus();
  }

  /** @param {number} duration @param {Line[]} [lines] */
  #draw(duration, lines = []) {
    const counting = !this.director.busy && this.#table.ask === "claim";
    this.#tabletop.draw(this.#scene, { duration, tally: counting ? this.#tally : null });
    this.#caption.announce(lines.map(({ text }) => text).join(" "));
    this.refresh();
  }

  /** The table has caught up with the game. */
  #rest() {
    const { ask, game } = this.#table;
    this.#tally.reset();
    this.#scene.turn = ask === "lay" ? this.#scene.seat : null;
    this.#draw(0);
    const guide = guidance(this.#table, this.#scene)?.text ?? "";
    this.#caption.announce(`${guide} ${prompt(ask, this.#scene, false)}`);
    if (ask === "over" && sessionStorage.getItem(SHEET_SEEN) === `${game}`) this.#openSheet();
    this.#settleOwed();
  }

  /** Bring the hand, the words and the buttons into line with what is asked. */
  refresh() {
    const { hand, grid } = this.#tabletop;
    const { playable, rules } = this.#table;
    const ask = this.#ask;
    const settled = !this.director.busy;
    const due = settled && this.#table.ask;
    if (due === "throw") {
      const crib = grid.querySelector(".crib");
      hand.offer(
        { choose: rules.thrown, crib, onChoose: (dragged) => this.#chosen(dragged) },
        !ask,
      );
    } else if (due !== "lay") hand.offer(null);
    else {
      const onLay = (/** @type {string} */ code) => this.#move({ cards: [code] });
      hand.offer({ playable, onLay, onLift: () => this.refresh(), oneTap: this.#quick }, !ask);
    }
    const claiming = due === "claim";
    grid.ariaBusy = `${!settled || this.#link.waiting}`;
    grid.classList.toggle("claiming", claiming);
    grid.classList.toggle("guided", isGuided(this.#table, this.#scene));
    this.#tally.element.hidden = !claiming;
    this.#tally.element.ariaDisabled = `${ask !== "claim"}`;
    this.#welcome.hidden = this.#scene.stage !== "cut";
    this.#hintButton.disabled = ask !== "throw" && ask !== "lay";
    this.#quickButton.ariaPressed = `${settings.quick}`;
    this.#pastButton.disabled = !pastCounts(this.#scene);
    const { label, ready } = this.#forwardState();
    // Continue stays live while the last press is on its way, so that the next is not lost.
    this.#forward.draw(
      label,
      ready && !this.#link.gone && (label === CONTINUE || !this.#link.waiting),
    );
    this.#speak(settled);
    this.#runOn();
    this.#onScene(this.#scene);
  }

  /** In quick play, plan the move that needs no thought. */
  #runOn() {
    const scene = this.#scene;
    const { ask, playable, revision } = this.#table;
    const showing = scene.playOver && !scene.won;
    this.#autoplay.offer(this.#quick && showing);
    this.#hintButton.hidden = this.#quick && showing;
    const only = ask === "lay" && forced(playable);
    const due = !this.director.busy && !this.#link.gone && (only || ask === "continue");
    if (!this.#quick || !due) return this.#autoplay.cancel();
    const step = () => this.#move(only ? { cards: [only] } : {});
    this.#autoplay.plan(`${revision}`, readingTime(scene, ask === "lay"), step);
  }

  /** @param {boolean} settled */
  #speak(settled) {
    const { hand } = this.#tabletop;
    const scene = this.#scene;
    const thinking = scene.turn !== null && scene.turn !== scene.seat;
    const waiting = thinking ? `${scene.players[scene.turn ?? 0]}'s turn.` : "";
    const next = settled ? prompt(this.#table.ask, scene, hand.chosen.length > 0) : waiting;
    const guide = settled ? guidance(this.#table, scene) : null;
    hand.mark(this.#hint?.cards ?? guide?.cards ?? []);
    const lifted = this.#table.ask === "lay" && hand.chosen.length > 0;
    if (this.#hint) this.#caption.advise(hintWords(this.#hint, this.#ownCrib), lifted ? next : "");
    else if (guide) this.#caption.advise(withCards(guide.text), scene.shown ? "" : next);
    else this.#caption.narrate(scene.said, next);
  }

  #forwardState() {
    const { ask, rules } = this.#table;
    const scene = this.#scene;
    if (this.director.busy) {
      // A count that is being read out can be hurried to its total.
      const skippable = scene.playOver && (ask === "continue" || (ask === "over" && !!scene.shown));
      return { label: skippable ? CONTINUE : "", ready: skippable };
    }
    if (this.#lessonOver) return { label: "Start a real game", ready: true };
    const { total } = this.#tally;
    switch (ask) {
      case "cut":
        return { label: scene.cut ? "Cut again" : "Cut for deal", ready: true };
      case "throw": {
        const ready = this.#tabletop.hand.chosen.length === rules.thrown;
        return { label: `Send to ${cribOf(scene)}`, ready };
      }
      case "lay":
        return { label: "", ready: false };
      case "claim":
        // Most cards laid score nothing, but a hand of nothing must be meant.
        if (total === null && scene.shown) return { label: "Claim", ready: false };
        return { label: `Claim ${total ?? 0}`, ready: true };
      default:
        return { label: CONTINUE, ready: true };
    }
  }

  /** Dragging the last card to the crib sends the throw. @param {boolean} dragged */
  #chosen(dragged) {
    this.refresh();
    if (!this.#forward.ready) return;
    if (dragged) void this.#goForward();
    else if (document.querySelector(".hand :focus-visible")) this.focus();
  }

  /** Each press of Continue either brings a count to its total, or moves on from it. */
  #settleOwed() {
    if (!this.#owed || this.#link.waiting) return;
    if (this.director.busy) {
      if (this.director.reading) this.#owed -= 1;
      this.director.hurry();
    } else if (this.#ask === "continue" && !this.#lessonOver) {
      this.#owed -= 1;
      void this.#move({});
    } else this.#owed = 0;
  }

  async #goForward() {
    const { ask } = this.#table;
    if (this.director.busy || this.#link.waiting) {
      this.#owed += 1;
      this.#settleOwed();
    } else if (this.#lessonOver) await this.#link.change("table/new", {});
    else if (ask === "over") this.#openSheet();
    else if (ask === "claim") await this.#move({ points: this.#tally.total ?? 0 });
    else if (ask === "throw") await this.#throw(this.#tabletop.hand.chosen);
    else await this.#move({});
  }

  /** @param {string[]} cards */
  async #throw(cards) {
    const { position } = this.#link;
    if (settings.warn) {
      let warning = null;
      const warned = (/** @type {Hint | null} */ answer) => {
        warning = answer;
      };
      if (!(await this.#link.ask("POST", "table/warning", { ...position, cards }, warned))) return;
      if (warning && !(await confirmThrow(warning, this.#ownCrib))) {
        this.#tabletop.hand.choose();
        this.refresh();
        return;
      }
    }
    await this.#move({ ...position, cards });
  }

  /** @param {object} details */
  async #move(details) {
    const move = { ...this.#link.position, move: this.#table.ask, ...details };
    // A card that was dropped on the felt goes back to the hand if the move fails.
    if (!(await this.#link.change("table/move", move))) {
      this.#owed = 0;
      this.#draw(0);
    }
    this.#settleOwed();
  }

  #openSheet() {
    const { game } = this.#table;
    sessionStorage.setItem(SHEET_SEEN, `${game}`);
    closeDialogs();
    const rematch = () => this.#link.change("table/rematch", this.#link.position);
    const scene = sceneAt(this.#table);
    const forget = () => sessionStorage.removeItem(SHEET_SEEN);
    openSheet(this.#table, scene, rematch).addEventListener("close", forget);
  }
}

/** @param {string} label @param {"hint" | "back" | "quick"} picture @param {() => void} onclick */
function tool(label, picture, onclick) {
  const named = { class: `button ${picture}`, "aria-label": label, onclick };
  return el("button", named, icon(picture), el("span", {}, label));
}
