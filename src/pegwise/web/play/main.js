/** The table page. */

import { closeDialogs } from "../shared/dialog.js";
import { el, fill, set } from "../shared/dom.js";
import { onSettings, settingsLoaded } from "../shared/settings.js";
import { Nameplate } from "../table/seats.js";
import { Controls } from "./controls.js";
import { startLesson } from "./lesson.js";
import { Link } from "./link.js";
import { openNewGame } from "./new-game.js";
import { openRecord, saveRecord } from "./records.js";
import { standing } from "./standing.js";

/** @import { Screen } from "../shared/screen.js" */
/** @import { Scene } from "../table/scene.js" */
/** @import { Table } from "../table/types.js" */

const FRESH = 3; // events; a game with no more than these has only just been dealt

/** @param {Screen} screen */
export async function mount(screen) {
  const line = el("p", { id: "standing", hidden: true });
  const place = el("div", { id: "table" });
  const announcer = el("div", { id: "announcer", class: "unseen", role: "log" });
  fill(screen.main, el("h1", { class: "unseen" }, "Cribbage"), line, place, announcer);
  const you = new Nameplate();
  const link = new Link(screen.signal, seat, () => controls?.refresh());
  /** @type {Controls | null} */
  let controls = null;

  /** @param {Table} table */
  function seat(table) {
    if (screen.signal.aborted) return;
    if (!controls?.director.leadsTo(table)) {
      const seen = controls && table.events.length <= FRESH ? 0 : table.events.length;
      controls?.stop();
      // Settings stay open when choosing an opponent replaces a game that was not yet dealt.
      if (controls && table.revision > 0) closeDialogs();
      controls = new Controls(link, table, seen, drawAround);
      fill(place, controls.element);
    }
    controls.follow(table);
  }

  /** What stands outside the table itself, and the keyboard's place. @param {Scene} scene */
  function drawAround(scene) {
    you.draw(scene, scene.seat);
    you.element.hidden = false;
    const words = controls ? standing(controls.director.table, scene) : "";
    set(line, { hidden: !words }).textContent = words;
    queueMicrotask(keepFocus);
  }

  /** A control that is disabled or removed drops the focus, so hand it to the next move. */
  function keepFocus() {
    const focused = document.activeElement;
    const lost = !focused || focused === document.body || focused.matches(":disabled, [hidden] *");
    if (lost && !document.querySelector("dialog[open]")) controls?.focus();
  }

  screen.on(document, "pointerdown", () => document.body.classList.remove("keyed"));
  screen.on(document, "keydown", (event) => {
    document.body.classList.add("keyed");
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (event.repeat && (event.key === "Enter" || event.key === " ")) event.preventDefault();
    if (modified || event.defaultPrevented || document.querySelector("dialog[open]")) return;
    if (controls?.press(event.key)) event.preventDefault();
  });
  screen.on(document, "close", () => setTimeout(keepFocus), { capture: true });
  screen.on(document, "visibilitychange", () => document.hidden || link.waiting || link.look());

  you.element.hidden = true;
  screen.onLeave(() => controls?.stop());
  onSettings(() => controls?.refresh(), screen.signal);
  screen.bar({
    middle: you.element,
    commands: [
      { label: "New game", icon: "new", act: () => openNewGame(link) },
      { label: "Guided hand", icon: "hint", act: () => startLesson(link) },
      {
        label: "Save this game as a record",
        icon: "save",
        act: () => saveRecord(link.position.game),
      },
      { label: "Open a record", icon: "open", act: () => openRecord(link) },
    ],
  });
  await settingsLoaded;
  void link.watch();
}
