/** The part of New game that says who takes each of the other seats, and where they play. */

import { request } from "../shared/api.js";
import { el, fill } from "../shared/dom.js";
import { Choice, tick } from "../shared/fields.js";
import { OPPONENTS } from "../shared/settings.js";
import { nameField } from "./fields.js";

/** @import { Friend, Me, NewGame, Table } from "../shared/protocol.js" */
/** @import { Segment } from "../shared/fields.js" */
/** @typedef {NonNullable<NewGame["seats"]>[number]} Player */

const PLACES = [
  { value: "link", label: "By a link", note: "Each plays on their own device." },
  {
    value: "here",
    label: "On this device",
    note: "You pass it between turns, with the cards covered.",
  },
];
const NO_LINKS = "Playing by a link needs a server, and this Pegwise runs on your device alone.";
/** The other seats from the left, by how many there are at the table. @type {Record<number, string[]>} */
const SEATS = {
  2: ["Friend"],
  3: ["Friend", "Third player"],
  4: ["Left opponent", "Partner", "Right opponent"],
};
const INVITED = { value: "friend", label: "Whoever opens my link" };
const NEWCOMER = { value: "new", label: "Someone new" };
const COMPUTERS = OPPONENTS.map(({ value, label }) => ({ value, label: `${label} (computer)` }));

class SeatField {
  #list;
  #name;

  /** @param {string} label @param {Segment[]} players @param {string} chosen */
  constructor(label, players, chosen) {
    const options = players.map(({ value, label }) => el("option", { value }, label));
    this.#list = el("select", { onchange: () => this.#draw() }, options);
    this.#list.value = chosen;
    this.#name = nameField(`${label}'s name`);
    const field = { class: "field", hidden: players.length === 1 };
    const pick = el("label", field, el("span", {}, label), this.#list);
    this.element = el("div", {}, pick, this.#name.element);
    this.#draw();
  }

  #draw() {
    this.#name.element.hidden = this.#list.value !== NEWCOMER.value;
    this.#name.input.disabled = this.#name.element.hidden;
  }

  /** Someone new is first added to the household. @returns {Promise<Player>} */
  async player() {
    if (this.#list.value === NEWCOMER.value) {
      const { household } = await request("POST household", { body: { name: this.#name.value } });
      const person = Math.max(...household.map(({ person }) => person));
      // Should the game then be refused, a second try must not add them again.
      this.#list.append(el("option", { value: person, selected: true }, this.#name.value));
      this.#draw();
    }
    return Number(this.#list.value) || /** @type {Player} */ (this.#list.value);
  }
}

export class Seating {
  element = el("div", {});
  #size = 0;
  /** @type {SeatField[]} */
  #seats = [];
  #place;
  #name;
  #coaching;
  #me;
  #friends;
  #table;

  /** @param {Me} me @param {Friend[]} friends @param {Table | null} table whose choices to start from */
  constructor(me, friends, table) {
    this.#me = me;
    this.#friends = friends;
    this.#table = table;
    const here = !me.online || table?.opponent === "household";
    this.#place = new Choice("Where", PLACES, here ? "here" : "link", () => this.#draw());
    this.#name = nameField("Your name", me.name);
    const coaching = !!table?.score && table.coaching && table.ask !== "over";
    this.#coaching = tick("Allow hints at the table", coaching, () => {});
  }

  /** @param {number} size of the table; 0 when no friend is wanted */
  offer(size) {
    if (size === this.#size) return;
    this.#size = size;
    this.#draw();
  }

  /** The people who can be chosen, the likeliest first. @returns {Segment[]} */
  #people() {
    const { household, person } = this.#me;
    /** @param {{ person: number | null, name: string | null }} each */
    const option = (each) => ({ value: `${each.person}`, label: each.name ?? "The first player" });
    if (this.#place.value === "link")
      return [INVITED, ...elsewhere(this.#friends, this.#me).map(option)];
    const seated = this.#table?.seats.map(({ player }) => player) ?? [];
    const others = household.filter((each) => each.person !== person);
    others.sort((a, b) => Number(seated.includes(b.person)) - Number(seated.includes(a.person)));
    return [...others.map(option), NEWCOMER];
  }

  #draw() {
    const people = this.#people();
    const players = this.#size > 2 ? [...people, ...COMPUTERS] : people;
    this.#seats = (SEATS[this.#size] ?? []).map((label, place) => {
      const next = this.#place.value === "link" ? INVITED : (people[place] ?? NEWCOMER);
      const third = this.#size === 3 && place === 1 && this.#table?.seats.length !== 3;
      return new SeatField(label, players, third ? "otto" : next.value);
    });
    const focused = document.activeElement;
    const parts = [
      this.#me.online ? this.#place.element : el("p", { class: "aside" }, NO_LINKS),
      !this.#me.name && this.#name.element,
      ...this.#seats.map(({ element }) => element),
      this.#coaching,
    ];
    fill(this.element, this.#size ? parts : []);
    if (focused instanceof HTMLElement) focused.focus();
  }

  /** What these choices add to the request for a new game. */
  async terms() {
    if (!this.#me.name) await request("PATCH me", { body: { name: this.#name.value } });
    const seats = [];
    for (const seat of this.#seats) seats.push(await seat.player());
    return { seats, coaching: !!this.#coaching.querySelector(":checked") };
  }
}

/** The friends who can be asked to play from devices of their own. @param {Friend[]} friends @param {Me} me */
const elsewhere = (friends, { household }) =>
  friends.filter(({ person }) => person && !household.some((each) => each.person === person));
