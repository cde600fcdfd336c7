/** The person's settings, which the server keeps, and the dialog that changes them. */

import { get, request } from "./api.js";
import { openDialog, report } from "./dialog.js";
import { set } from "./dom.js";
import { Choice, tick } from "./fields.js";

export const OPPONENTS = [
  {
    value: "simple",
    label: "Simple",
    note: "Simple takes the points in front of it. The easiest.",
  },
  { value: "otto", label: "Otto", note: "Otto throws by the averages and looks one card ahead." },
  { value: "master", label: "Master", note: "Master plays every card to win. The strongest." },
];
const HINTS = [
  { value: "otto", label: "Otto", note: "Otto's hints go by points." },
  {
    value: "master",
    label: "Master",
    note: "Master's go by the chance of winning. In five-card and three-handed, Otto stands in.",
  },
];
const PACES = ["Slow", "Normal", "Fast", "Instant"].map((label) => ({
  value: label.toLowerCase(),
  label,
}));

export const settings = {
  opponent: "otto",
  hints: "otto",
  pace: "normal",
  four_colour: false,
  sound: false,
  warn: false,
};

/** @param {Partial<typeof settings>} values */
function adopt(values) {
  Object.assign(settings, values);
  set(document.documentElement, { "data-deck": settings.four_colour && "four" });
}

export async function loadSettings() {
  adopt(await get("settings"));
}

/** @param {Partial<typeof settings>} changes */
export async function changeSettings(changes) {
  adopt(await request("PATCH", "settings", changes));
}

export function openSettings() {
  /** @param {keyof typeof settings} name */
  const change = (name) => (/** @type {string | boolean} */ value) =>
    changeSettings({ [name]: value }).catch(report);
  const opponent = "Opponent (from your next game)";
  return openDialog("Settings", [
    new Choice(opponent, OPPONENTS, settings.opponent, change("opponent")).element,
    new Choice("Hints from", HINTS, settings.hints, change("hints")).element,
    new Choice("Pace", PACES, settings.pace, change("pace")).element,
    tick("Warn me before a costly throw", settings.warn, change("warn")),
    tick("Four-colour deck", settings.four_colour, change("four_colour")),
    tick("Sound", settings.sound, change("sound")),
  ]);
}
