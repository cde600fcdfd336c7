/** The table screen. */

import { arrive } from "../people/arrival.js";
import { Passing, seenBefore } from "../people/cover.js";
import { atTable, updateWaiting } from "../people/waiting.js";
import { can, request } from "../shared/api.js";
import { closeDialogs } from "../shared/dialog.js";
import { el, fill } from "../shared/dom.js";
import { atRisk, loadPlayer, onPlayer, player } from "../shared/player.js";
import { onSettings, settingsLoaded } from "../shared/settings.js";
import { isDealt } from "../table/scene.js";
import { Nameplate } from "../table/seats.js";
import { listed } from "../table/words.js";
import { commands } from "./commands.js";
import { Controls } from "./controls.js";
import { abandoning, late, openLeave } from "./leave.js";
import { Link } from "./link.js";
import { standing } from "./standing.js";
import { wakeVoice } from "./voice.js";
import { emptyTable } from "./welcome.js";

/** @import { Table } from "../shared/protocol.js" */
/** @import { Screen } from "../shared/screen.js" */
/** @import { Scene } from "../table/scene.js" */

const FRESH = 3; // events; a game with no more than these has only just been dealt

/** @param {Screen} screen */
export async function mount(screen) {
  const link = new Link(screen.signal, {
    table: seat,
    state: () => controls?.refresh(),
  });
  atTable(link, screen.signal);
  const passing = new Passing(link, cover);
  const you = new Nameplate();
  const occasion = el("span", {});
  const reply = { class: "link", onclick: () => link.table && openLeave(link, link.table) };
  const answer = el("button", reply);
  const line = el("p", { id: "standing", hidden: true }, occasion);
  const place = el("div", { id: "table" });
  const announcer = el("div", { id: "announcer", class: "unseen", role: "log" });
  const { title } = document;
  /** @type {Controls | null} */
  let controls = null;
  /** @type {Table | null} */
  let last = null;

  /** @param {Table} table */
  function seat(table) {
    if (screen.signal.aborted) return;
    const before = last;
    last = table;
    const another = table.game !== before?.game;
    if (another) void updateWaiting();
    const worthKeeping = table.ask === "over" || table.opponent === "friend";
    const known = worthKeeping ? player?.has_games : player?.active || !isDealt(table);
    if (atRisk() && !known) void loadPlayer(); // now they have a game
    // An open dialog is no concern of a game that was replaced before it was dealt.
    const replaced = another && before && (isDealt(before) || isDealt(table));
    if (replaced || (before?.invite && !table.invite)) closeDialogs();
    screen.bar({ middle: you.element, commands: commands(link, false) });
    if (table.seats[table.seat].status === "lost" && table.ask !== "over") keepSeat(table);
    if (!passing.admits(table)) return;
    noteEndSeen(table);
    if (!controls?.director.leadsTo(table)) {
      if (controls?.ahead && !another) return; // until the move that it shows is answered
      const fresh = another && before && table.events.length <= FRESH;
      const seen = table.holder !== null ? seenBefore(table) : fresh ? 0 : table.events.length;
      controls?.stop();
      controls = new Controls(link, table, seen, {
        draw,
        pass: (now) => passing.pass(now),
        seat,
      });
      fill(place, controls.element);
    }
    void controls.director.follow(table);
  }

  /** Someone who is looking at the table has not lost their place. @param {Table} table */
  function keepSeat({ game }) {
    setTimeout(() => link.change("POST games/{game}/resume", { game }));
  }

  /** @param {Table} table */
  function noteEndSeen({ ask, game, score, seat, seats }) {
    if (ask !== "over" || !score || seats[seat].status === "done" || document.hidden) return;
    request("POST table/seen", { body: { game } }).catch(() => {}); // it is tried at the next look
  }

  /** Take the table away, with every word about its cards. @param {HTMLElement} element */
  function cover(element) {
    controls?.stop();
    controls = null;
    you.element.hidden = true;
    screen.bar({ commands: commands(link, true) });
    // Drawn again, its button would be lost from under a finger.
    if (place.textContent === element.textContent) return;
    closeDialogs();
    fill(announcer);
    fill(place, element).querySelector("button")?.focus();
  }

  /** What stands outside the table itself, and the keyboard's place. @param {Scene} scene */
  function draw(scene) {
    if (scene !== controls?.director.scene) return;
    const { table } = controls.director;
    you.draw(scene, scene.seat, (!scene.betweenPeople && player?.name) || undefined);
    you.element.hidden = false;
    const asking = abandoning(table);
    const asked = asking.length > 0 && table.seats[table.seat].status !== "abandoning";
    const overdue = table.overdue.length > 0;
    answer.textContent = overdue ? "Claim the game" : "Answer";
    if (!asked && !overdue) answer.remove();
    else if (!answer.isConnected) line.append(answer);
    const offer = asked ? `${listed(asking)} asked to abandon.` : "You have asked to abandon.";
    if (overdue) occasion.textContent = `${late(table)} has not moved for a week.`;
    else occasion.textContent = asking.length > 0 ? offer : standing(table, scene);
    line.hidden = !occasion.textContent;
    const wanted = table.opponent === "friend" && table.seats[table.seat].awaited;
    document.title = wanted ? `Your turn · ${title}` : title;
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
  screen.on(document, "click", wakeVoice);
  screen.onLeave(() => controls?.stop());
  onPlayer("change", () => controls?.refresh(), screen.signal);
  onSettings(() => controls?.refresh(), screen.signal);

  fill(screen.main, el("h1", { class: "unseen" }, "Cribbage"), line, place, announcer);
  if (!can("friends")) fill(place, emptyTable()); // a host in the browser takes seconds to start
  await settingsLoaded;
  await arrive(screen, place);
  screen.bar({ commands: commands(link, false) });
  screen.on(document, "visibilitychange", () => document.hidden || link.look());
  link.watch();
}
