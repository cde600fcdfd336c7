/** The table page. */

import { closeDialogs } from "../shared/dialog.js";
import { fill, find, set } from "../shared/dom.js";
import { mountShell } from "../shared/shell.js";
import { Nameplate } from "../table/seats.js";
import { Controls } from "./controls.js";
import { Link } from "./link.js";
import { openNewGame } from "./new-game.js";
import { openRecord, saveRecord } from "./records.js";

/** @import { Scene } from "../table/scene.js" */
/** @import { Table } from "../table/types.js" */

const FRESH = 3; // events; a game with no more than these has only just been dealt

const you = new Nameplate();
const link = new Link(seat, () => controls?.refresh());
/** @type {Controls | null} */
let controls = null;

/** @param {Table} table */
function seat(table) {
  if (!controls?.director.leadsTo(table)) {
    const seen = controls && table.events.length <= FRESH ? 0 : table.events.length;
    controls?.director.stop();
    // Settings stay open when choosing an opponent replaces a game that was not yet dealt.
    if (table.revision > 0) closeDialogs();
    controls = new Controls(link, table, seen, drawAround);
    fill(find("#table"), controls.element);
  }
  controls.follow(table);
}

/** What stands outside the table itself, and the keyboard's place. @param {Scene} scene */
function drawAround(scene) {
  you.draw(scene, scene.seat);
  you.element.hidden = false;
  const words = controls ? occasion(controls.director.table, scene) : "";
  set(find("#standing"), { hidden: !words }).textContent = words;
  queueMicrotask(keepFocus);
}

/** What sets this game apart from a single ordinary one. @param {Table} table @param {Scene} scene */
function occasion({ match, origin }, scene) {
  if (!match) return origin === "swapped" ? "Swapped deals: not in your statistics" : "";
  const points = scene.won ? match.standing : match.opening;
  const each = points.map((held, seat) => `${scene.players[seat]} ${held}`);
  return `Match to ${scene.rules.match?.target}: ${each.join(" · ")}`;
}

/** A control that is disabled or removed drops the focus, so hand it to the next move. */
function keepFocus() {
  const focused = document.activeElement;
  const lost = !focused || focused === document.body || focused.matches(":disabled, [hidden] *");
  if (lost && !document.querySelector("dialog[open]")) controls?.focus();
}

document.addEventListener("pointerdown", () => document.body.classList.remove("keyed"));
document.addEventListener("keydown", (event) => {
  document.body.classList.add("keyed");
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (event.repeat && (event.key === "Enter" || event.key === " ")) event.preventDefault();
  if (modified || event.defaultPrevented || document.querySelector("dialog[open]")) return;
  if (controls?.press(event.key)) event.preventDefault();
});
document.addEventListener("close", () => setTimeout(keepFocus), { capture: true });
document.addEventListener("visibilitychange", () => document.hidden || link.waiting || link.look());

you.element.hidden = true;
await mountShell({
  middle: you.element,
  commands: [
    { label: "New game", icon: "new", act: () => openNewGame(link, controls?.director.table) },
    { label: "Guided hand", icon: "hint", act: () => link.change("table/lesson") },
    {
      label: "Save this game as a record",
      icon: "save",
      act: () => saveRecord(link.position.game),
    },
    { label: "Open a record", icon: "open", act: () => openRecord(link) },
  ],
});
void link.watch();
