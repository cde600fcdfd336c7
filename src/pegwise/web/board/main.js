/** The board for real cards. */

import { request } from "../shared/api.js";
import { notify } from "../shared/dialog.js";
import { el, fill, set } from "../shared/dom.js";
import { Choice } from "../shared/fields.js";
import { keep, recall } from "../shared/storage.js";
import { forgiveDoubleTaps, stayAwake } from "./device.js";
import { changes, current, send, undo, unsaved } from "./keeper.js";
import { panel } from "./panel.js";
import { button } from "./place.js";
import { setup } from "./setup.js";
import { sideName, tally } from "./sheet.js";
import { Track } from "./track.js";
import { latest, leftOut, outcome, undone } from "./words.js";

/** @import { Screen } from "../shared/screen.js" */
/** @import { Sheet } from "./sheet.js" */

const LIES = [
  { value: "flat", label: "Flat", note: "Between you, with one end turned to face the far side." },
  { value: "propped", label: "Propped up", note: "Everything is the same way up." },
];
const FAR = 1; // the side that sits across the table

/** @param {Screen} screen */
export function mount(screen) {
  const { main } = screen;
  /** @type {string} */
  let lie = recall("board lies") ?? (matchMedia("(pointer: coarse)").matches ? "flat" : "propped");
  /** @type {ReturnType<typeof lay> | undefined} */
  let table;
  let settingUp = false;
  let warned = "";

  /** @param {string} value */
  function setLie(value) {
    lie = value;
    keep("board lies", lie);
    draw();
  }

  async function showSetup() {
    settingUp = true;
    table = undefined;
    screen.bar({});
    main.className = "page";
    fill(main);
    const done = () => {
      settingUp = false;
      draw();
    };
    const options = { signal: screen.signal };
    try {
      const [me, { friends }] = await Promise.all([
        request("GET me", {}, options),
        request("GET friends", {}, options),
      ]);
      const guests = friends.filter(({ person }) => !person).map(({ name }) => name);
      const choice = new Choice("The board lies", LIES, lie, setLie);
      fill(main, setup(me, guests, current(), choice.element, done));
    } catch (error) {
      const why = el("p", { role: "alert" }, /** @type {Error} */ (error).message);
      const buttons = [
        button("Try again", showSetup),
        current() && button("Back to the board", done),
      ];
      fill(main, el("div", { class: "paper" }, why, el("div", { class: "row" }, buttons)));
    }
  }

  /** @param {Sheet} first */
  function lay(first) {
    const track = new Track(first.ruling);
    const status = el("p", { class: "unseen", role: "status" });
    const panels = first.ruling.sides.map((_, side) => {
      const place = () => ({
        sheet: current() ?? first,
        side,
        turned: lie === "flat" && side === FAR,
      });
      return panel(place, () => {
        const [sheet, entry] = [place().sheet, undo()];
        if (entry) draw(undone(sheet, entry));
      });
    });
    const heading = el("h1", { class: "unseen" }, "Real cards");
    fill(
      main,
      heading,
      panels.map(({ element }) => element),
      track.element,
      status,
    );
    main.className = "kitchen";
    return { key: first.key, track, panels, status };
  }

  /** @param {string} [said] in place of the latest entry */
  function draw(said) {
    if (settingUp) return;
    const sheet = current();
    if (!sheet) return void showSetup();
    if (table?.key !== sheet.key) table = lay(sheet);
    const now = tally(sheet);
    const news = said ?? latest(sheet, now);
    const scores = now.scores.map((score, side) => `${sideName(sheet, side)} ${score}`).join(", ");
    set(main, { "data-lie": lie, "data-sides": now.scores.length });
    for (const each of table.panels) each.draw(now, news);
    table.track.draw(now.tracks, `Board. ${scores}.`);
    const spoken = `${now.home === null ? news : outcome(sheet, now.home)}. ${scores}.`;
    if (table.status.textContent !== spoken) fill(table.status, spoken);
    const flat = lie === "flat";
    const turn = () => setLie(flat ? "propped" : "flat");
    screen.bar({
      commands: [
        { label: "New game or result", icon: "new", act: showSetup },
        { label: flat ? "Prop the board up" : "Lay the board flat", icon: "back", act: turn },
      ],
    });
    warn(sheet, now.home !== null);
  }

  /** Once for each thing that is wrong. @param {Sheet} sheet @param {boolean} won */
  function warn(sheet, won) {
    const refusal = [...unsaved(), ...(won ? [sheet] : [])].find((it) => it.refusal)?.refusal;
    const deals = won && sheet.due === null ? sheet.ruling.left_out : [];
    const kept = `${refusal} The result is kept on this device until it can be saved.`;
    const warning = refusal ? kept : deals.length > 0 ? leftOut(deals) : "";
    if (warning !== warned) notify(warning);
    warned = warning;
  }

  screen.on(changes, "change", () => draw());
  screen.on(window, "storage", () => draw());
  stayAwake(screen);
  forgiveDoubleTaps(screen);
  draw();
  void send();
}
