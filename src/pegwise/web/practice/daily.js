/** Hand of the day: one throw, the same for everyone, with a streak. */

import { request } from "../shared/api.js";
import { sorted } from "../shared/cards.js";
import { el, fill } from "../shared/dom.js";
import { several } from "../shared/numbers.js";
import { namedCards } from "../shared/verdicts.js";
import { Throwing } from "./throwing.js";

/** @import { Screen } from "../shared/screen.js" */
/** @import { Daily as Day, Marked } from "../shared/protocol.js" */

const TIPS = [
  "Everyone gets this hand today, and the obvious keep is not the best.",
  "Only your first answer counts. Get it right each day to build a streak.",
];

export class Daily extends Throwing {
  /** @type {Day | null} */
  #day = null;

  /** @param {Screen} screen */
  constructor(screen) {
    super(screen, TIPS);
  }

  /** Today's date on this device. */
  get wanted() {
    const now = new Date();
    return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
  }

  optionFields() {
    return [];
  }

  async ask() {
    const date = this.wanted;
    const day = await request("GET practice/daily", { date });
    this.#adopt(day);
    this.pose(day, async (cards) =>
      this.#adopt(await request("POST practice/daily", { body: { date, cards } })),
    );
    const named = new Date(`${date}T12:00`).toLocaleDateString(undefined, { dateStyle: "full" });
    this.prompt.prepend(el("span", { class: "topic" }, named, " "));
    return true;
  }

  /** A hand that was answered earlier opens on its verdict. @param {boolean} [focus] */
  async next(focus) {
    await super.next(focus);
    const answer = this.state === "asking" && this.#day?.answer;
    if (answer) this.conclude(answer.right, this.explain(answer));
  }

  /** @param {Marked} judged */
  explain(judged) {
    const [headline, why, ...rest] = super.explain(judged);
    const keep = namedCards(sorted(this.#day?.obvious ?? []));
    const obvious = el("p", { class: "aside" }, "The obvious keep was ", keep, ".");
    return [headline, why, obvious, ...rest];
  }

  offerNext() {
    this.offer("More throws", () => location.assign("#throwing"));
  }

  /** The host keeps this drill's score. */
  count() {}

  /** @param {Day} day */
  #adopt(day) {
    this.#day = day;
    const { streak, longest, answer } = day;
    const figures = [`Streak: ${several(streak, "day")}`, longest > streak && `longest ${longest}`];
    const hint = answer ? "a new hand tomorrow" : "one try a day";
    fill(this.score, [...figures, hint].filter(Boolean).join(" · "));
    return /** @type {Marked} */ (answer);
  }
}
