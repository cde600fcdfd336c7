/** The person's side of the table: what can be pressed now, and what pressing it does. */

import { mustPass } from "../people/cover.js";
import { isInviting, openInvitation } from "../people/invitation.js";
import { cardValue, withCards } from "../shared/cards.js";
import { settings } from "../shared/settings.js";
import { Tally } from "../shared/tally.js";
import { Tabletop } from "../table/tabletop.js";
import { Caption } from "./caption.js";
import { Director } from "./director.js";
import { faceOf } from "./ending.js";
import { CONTINUE, Forward, nextAction } from "./forward.js";
import { approveThrow, hintWords } from "./hints.js";
import { guidance, isGuided, lessonOver } from "./lesson.js";
import { prompt } from "./prompts.js";
import { Autoplay, forced, readingTime, timeToClaim } from "./quick.js";
import { Sheet } from "./sheet.js";
import { Tools } from "./tools.js";
import { welcome } from "./welcome.js";

/** @import { GameEvent, Table, TableHint } from "../shared/protocol.js" */
/** @import { Line } from "../table/narration.js" */
/** @import { Scene } from "../table/scene.js" */
/** @import { Link } from "./link.js" */

/** One game, from when it takes the table until another does. */
export class Controls {
  /** Whether the table shows a move that the host has yet to answer. */
  ahead = false;
  #caption = new Caption();
  #tally = new Tally(() => this.#draw(0));
  #forward = new Forward(() => this.#goForward());
  #autoplay = new Autoplay(this.#forward.element, () => this.refresh());
  /** @type {TableHint | null} */
  #hint = null;
  /** Presses of Continue that have not had their effect yet. */
  #owed = 0;
  /** The cards last thrown or laid from this page. @type {string[]} */
  #sent = [];
  #link;
  #page;
  #tabletop;
  #tools;
  #sheet;
  #welcome;

  /**
   * @param {Link} link
   * @param {Table} table
   * @param {number} seen how many of its events need no playing out
   * @param {object} page
   * @param {(scene: Scene) => void} page.draw
   * @param {(table: Table) => void} page.pass
   * @param {(table: Table) => void} page.seat
   */
  constructor(link, table, seen, page) {
    this.#link = link;
    this.#page = page;
    this.#tabletop = new Tabletop(table, (seat) => faceOf(table, seat));
    this.#sheet = new Sheet(link);
    this.#welcome = welcome(link, table);
    this.element = this.#tabletop.element;
    this.director = new Director(table, seen, {
      begin: () => this.#begin(),
      draw: (duration, lines) => this.#draw(duration, lines),
      rest: () => this.#rest(),
    });
    this.#tools = new Tools(this.#scene, this.#autoplay.button, () => this.#askHint());
    const { grid, hand, felt } = this.#tabletop;
    hand.element.before(this.#caption.element);
    grid.append(this.#tally.element, this.#forward.element, this.#tools.element, this.#welcome);
    // The keys take the hand's place, so the second half of a double click would land on one.
    const spill = (/** @type {MouseEvent} */ click) => {
      if (click.detail > 1 && this.#tally.total === null && !this.#scene.shown)
        click.stopPropagation();
    };
    this.#tally.element.addEventListener("click", spill, { capture: true });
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

  /** The guided hand goes at the learner's own speed. */
  get #quick() {
    return settings.quick && !isGuided(this.#table, this.#scene);
  }

  /** Another game has taken the table. */
  stop() {
    this.director.stop();
    this.#autoplay.cancel();
  }

  /** Shortcuts. Says whether the key was one. @param {string} key */
  press(key) {
    if (this.#ask === "claim") return this.#tally.press(key) && this.focus();
    if (key.toLowerCase() !== "h") return this.#tabletop.hand.press(key);
    this.#tools.hint.click();
    return true;
  }

  /** Put the keyboard where the next move is made. */
  focus() {
    if (!this.#forward.ready) {
      if (!this.#tabletop.hand.focus()) this.#tally.element.querySelector("button")?.focus();
    } else this.#forward.element.focus({ preventScroll: true });
    return true;
  }

  async #askHint() {
    await this.#link.ask("GET table/hint", this.#link.position, (hint) => {
      this.#hint = hint;
      this.#caption.announce(`${hint.advice} ${hint.why} ${hint.board?.words ?? ""}`);
    });
    this.focus();
  }

  /** The game has moved on, and what was chosen or hinted is past. */
  #begin() {
    this.#hint = null;
    this.#tabletop.hand.choose();
  }

  /** @param {number} duration @param {Line[]} [lines] */
  #draw(duration, lines = []) {
    const { ask, seats, opponent } = this.#table;
    const counting = !this.director.busy && ask === "claim";
    this.#tabletop.draw(this.#scene, { duration, tally: counting ? this.#tally : null });
    seats.forEach(({ kind, connected }, seat) => {
      this.#tabletop.connect(seat, opponent === "friend" && kind !== "computer" ? connected : null);
    });
    this.#caption.announce(lines.map(({ text }) => text).join(" "));
    this.refresh();
  }

  /** The table has caught up with the game. */
  #rest() {
    this.#tally.reset();
    this.#draw(0);
    const guide = guidance(this.#table, this.#scene)?.text ?? "";
    this.#caption.announce(`${guide} ${prompt(this.#table, this.#scene, false)}`);
    this.#sheet.reopen(this.#table);
    this.#settleOwed();
  }

  /** Bring the hand, the words and the buttons into line with what is asked. */
  refresh() {
    const { grid, hand } = this.#tabletop;
    const [table, scene, ask] = [this.#table, this.#scene, this.#ask];
    const { busy } = this.director;
    const { waiting, gone } = this.#link;
    const claiming = !busy && table.ask === "claim";
    hand.offer(busy ? null : this.#offer(), !ask);
    grid.ariaBusy = `${busy || waiting}`;
    grid.classList.toggle("claiming", claiming);
    grid.classList.toggle("guided", isGuided(table, scene));
    this.#tally.element.hidden = !claiming;
    this.#tally.element.ariaDisabled = `${ask !== "claim"}`;
    this.#welcome.hidden = scene.stage !== "cut";
    const given = { busy, chosen: hand.chosen.length, total: this.#tally.total };
    const { label, ready } = nextAction(table, scene, given);
    // Continue stays live while the last press is on its way, so that the next is not lost.
    this.#forward.draw(label, ready && !gone && (label === CONTINUE || !waiting));
    this.#runOn();
    this.#tools.draw(table.coaching, ask === "throw" || ask === "lay");
    this.#sheet.draw(table);
    this.#speak();
    this.#page.draw(scene);
  }

  #offer() {
    const { ask, playable, rules } = this.#table;
    const crib = this.element.querySelector(".crib");
    const onChoose = (/** @type {boolean} */ dragged) => this.#chosen(dragged);
    if (ask === "throw") return { choose: rules.thrown, crib, onChoose };
    const onLay = (/** @type {string} */ code) => this.#move({ cards: [code] });
    const onLift = () => this.refresh();
    return ask === "lay" ? { playable, onLay, onLift, oneTap: this.#quick } : null;
  }

  /** Most cards score nothing, so in quick play a player who says nothing claims nothing.
   * At a keyboard that takes only Enter, and a screen reader needs its own time.
   */
  get #silenceClaims() {
    const keyed = document.body.classList.contains("keyed");
    // Not for someone who has come back to the game, or is making the claim on another page.
    const { laid, crib, shown } = this.#scene;
    const latest = laid.length > 0 ? laid.slice(-1).map(({ piece }) => piece) : crib;
    const here = latest.some(({ code }) => code && this.#sent.includes(code));
    return this.#table.ask === "claim" && !shown && this.#quick && here && !keyed;
  }

  /** Plan the step that needs no thought: passing the device, claiming nothing, or quick play's. */
  #runOn() {
    const [table, scene] = [this.#table, this.#scene];
    const { busy, stopped } = this.director;
    const claim = !busy && this.#silenceClaims;
    const only = table.ask === "lay" && forced(table.playable);
    const silent = claim && this.#tally.total === null && document.hasFocus();
    const due = silent || mustPass(table) || (this.#quick && (only || table.ask === "continue"));
    if (claim) this.#autoplay.offer({ what: "claims", during: "every game" });
    else if (this.#quick && scene.playOver && table.ask !== "over")
      this.#autoplay.offer({ what: "show", during: `${table.game}/${scene.deal}` });
    else this.#autoplay.offer(null);
    if (!due || busy || stopped || this.#link.gone) return this.#autoplay.cancel();
    const step = () => (only ? this.#move({ cards: [only] }) : this.#ask && this.#goForward());
    this.#autoplay.plan(
      `${table.revision}`,
      silent ? timeToClaim() : readingTime(scene, !!only),
      step,
    );
  }

  #speak() {
    const { hand } = this.#tabletop;
    const [table, scene] = [this.#table, this.#scene];
    const { busy } = this.director;
    const thinking = scene.turn !== null && scene.turn !== scene.seat;
    const waiting = thinking ? `${scene.players[scene.turn ?? 0]}'s turn.` : "";
    const next = busy ? waiting : prompt(table, scene, hand.chosen.length > 0);
    const guide = busy ? null : guidance(table, scene);
    hand.mark(this.#hint?.cards ?? guide?.cards ?? []);
    const lifted = table.ask === "lay" && hand.chosen.length > 0;
    if (this.#hint) this.#caption.advise(hintWords(this.#hint, scene), lifted ? next : "");
    else if (guide) this.#caption.advise(withCards(guide.text), scene.shown ? "" : next);
    else this.#caption.narrate(scene.said, next);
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
    } else if (this.#ask === "continue" && !lessonOver(this.#table, this.#scene)) {
      this.#owed -= 1;
      void this.#move({});
    } else this.#owed = 0;
  }

  async #goForward() {
    const table = this.#table;
    if (this.director.busy || this.#link.waiting) {
      this.#owed += 1;
      this.#settleOwed();
    } else if (lessonOver(table, this.#scene))
      await this.#link.change("POST table/new", { body: {} });
    else if (isInviting(table)) openInvitation(table);
    else if (mustPass(table)) this.#page.pass(table);
    else if (table.ask === "over") this.#sheet.open(table);
    else if (table.ask === "claim") await this.#move({ points: this.#tally.total ?? 0 });
    else if (table.ask === "throw") await this.#throw();
    else await this.#move({});
  }

  async #throw() {
    const { hand } = this.#tabletop;
    const move = { ...this.#link.position, cards: hand.chosen };
    const checked = settings.warn && this.#table.coaching;
    if (!checked || (await approveThrow(this.#link, move, this.#scene))) return this.#move(move);
    hand.choose();
    this.refresh();
  }

  /** @param {{ cards?: string[], points?: number }} details */
  async #move(details) {
    const { ask, seats } = this.#table;
    if (ask === "wait" || ask === "over") return;
    const move = { ...this.#link.position, move: ask, ...details };
    this.#sent = details.cards ?? [];
    // Only Master thinks for long enough to be noticed.
    const slow = this.#ask !== null && seats.some(({ player }) => player === "master");
    const answered = this.#link.change("POST table/move", { body: move });
    const shown = slow ? this.#eventOf(this.#sent) : null;
    if (slow) this.director.expect(answered, shown);
    if (shown) this.ahead = true;
    const taken = await answered;
    if (shown) {
      this.ahead = false;
      const { table } = this.#link;
      if (table && !this.director.leadsTo(table)) return this.#page.seat(table);
    }
    if (!taken) {
      this.#owed = 0;
      // A card that was dropped on the felt goes back to the hand.
      this.#draw(0);
    }
    this.#settleOwed();
  }

  /** The move that is asked for, if it is a throw or a card. @param {string[]} cards
   * @returns {GameEvent | null}
   */
  #eventOf(cards) {
    const { ask, seat } = this.#table;
    if (ask === "throw") return { type: "Thrown", seat, cards };
    if (ask !== "lay") return null;
    return { type: "Laid", seat, card: cards[0], count: this.#scene.count + cardValue(cards[0]) };
  }
}
