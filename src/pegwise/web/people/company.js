/** The part of New game that says who the friends are, and where. */

import { request } from "../shared/api.js";
import { el, fill } from "../shared/dom.js";
import { Choice, tick } from "../shared/fields.js";
import { nameField } from "./fields.js";

/** @import { Me, Table } from "../shared/protocol.js" */

const PLACES = [
  {
    value: "friend",
    label: "By a link",
    note: "You send a link, and each plays on their own device.",
  },
  {
    value: "household",
    label: "On this device",
    note: "You pass it between turns, with the cards covered.",
  },
];
const NO_LINKS = "Playing by a link needs a server, and this Pegwise runs on your device alone.";
const THIRDS = [
  { value: "simple", label: "Simple" },
  { value: "otto", label: "Otto" },
  { value: "friend", label: "Another friend" },
];

/** One of the household, or someone to add to it. */
class Housemate {
  #list;
  #name;

  /** @param {string} label @param {Me["household"]} known @param {number} place in that list */
  constructor(label, known, place) {
    const options = known.map(({ person, name }) => el("option", { value: person }, name));
    this.#list = el(
      "select",
      { onchange: () => this.#draw() },
      options,
      el("option", { value: "" }, "Someone new"),
    );
    this.#list.selectedIndex = Math.min(place, known.length);
    this.#name = nameField(`${label}'s name`);
    const pick = el(
      "label",
      { class: "field", hidden: known.length === 0 },
      el("span", {}, label),
      this.#list,
    );
    this.element = el("div", {}, pick, this.#name.element);
    this.#draw();
  }

  #draw() {
    this.#name.element.hidden = this.#list.value !== "";
    this.#name.input.disabled = this.#name.element.hidden;
  }

  /** The person's number, once they have one. */
  async person() {
    if (!this.#list.value) {
      const { household } = await request("POST household", { body: { name: this.#name.value } });
      const person = Math.max(...household.map(({ person }) => person));
      // Should the game then be refused, a second try must not add them again.
      this.#list.append(el("option", { value: person, selected: true }, this.#name.value));
      this.#draw();
    }
    return Number(this.#list.value);
  }
}

export class Company {
  element = el("div", {});
  #seats = 0;
  #place;
  #third = new Choice("Third seat", THIRDS, "otto", () => this.#draw());
  #name;
  #housemates;
  #coaching;
  #me;

  /** @param {Me} me @param {Table | null} table whose choices to start from */
  constructor(me, table) {
    this.#me = me;
    const here = !me.online || table?.opponent === "household";
    this.#place = new Choice("Where", PLACES, here ? "household" : "friend", () => this.#draw());
    this.#name = nameField("Your name", me.name);
    const others = me.household.filter(({ person }) => person !== me.person);
    const seated = (/** @type {{ name: string | null }} */ { name }) =>
      Number(!!table?.players.includes(name ?? ""));
    others.sort((a, b) => seated(b) - seated(a));
    this.#housemates = ["Friend", "Other friend"].map(
      (label, place) => new Housemate(label, others, place),
    );
    if (table?.seats.length === 3 && table.seats.every(({ kind }) => kind !== "computer"))
      this.#third.value = "friend";
    this.#coaching = tick(
      "Allow hints at the table",
      !!table?.score && table.coaching && table.ask !== "over",
      () => {},
    );
  }

  /** @param {number} seats at the table; 0 when no friend is wanted */
  offer(seats) {
    this.#seats = seats;
    this.#draw();
  }

  get #here() {
    const friends = this.#seats === 3 && this.#third.value === "friend" ? 2 : 1;
    return this.#place.value === "household" ? this.#housemates.slice(0, friends) : [];
  }

  #draw() {
    const focused = document.activeElement;
    const parts = [
      this.#me.online ? this.#place.element : el("p", { class: "aside" }, NO_LINKS),
      this.#seats === 3 && this.#third.element,
      !this.#me.name && this.#name.element,
      ...this.#here.map(({ element }) => element),
      this.#coaching,
    ];
    fill(this.element, this.#seats ? parts : []);
    if (focused instanceof HTMLElement) focused.focus();
  }

  /** What these choices add to the request for a new game. */
  async terms() {
    if (!this.#me.name) await request("PATCH me", { body: { name: this.#name.value } });
    const players = [];
    for (const housemate of this.#here) players.push(await housemate.person());
    return {
      opponent: this.#place.value,
      coaching: !!this.#coaching.querySelector(":checked"),
      players: players.length > 0 ? players : undefined,
      third: this.#seats === 3 && players.length < 2 ? this.#third.value : undefined,
    };
  }
}
