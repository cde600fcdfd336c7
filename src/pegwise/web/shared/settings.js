/** The person's settings, which the host keeps, and the dialog that changes them. */

import { Refusal, request, unanswered } from "./api.js";
import { notify, openDialog, report } from "./dialog.js";
import { el, set } from "./dom.js";
import { Choice, tick } from "./fields.js";
import { keep, recall } from "./storage.js";

/** @import { Segment } from "./fields.js" */
/** @import { Settings } from "./protocol.js" */

export const OPPONENTS = [
  {
    value: "simple",
    label: "Simple",
    note: "Simple takes the points in front of it. The easiest.",
  },
  { value: "toby", label: "Toby", note: "Toby plays like a friend: well enough, with lapses." },
  { value: "otto", label: "Otto", note: "Otto throws by the averages and looks one card ahead." },
  { value: "master", label: "Master", note: "Master plays every card to win. The strongest." },
];
const HINTS = [
  { value: "otto", label: "Otto", note: "Otto's hints go by points." },
  {
    value: "master",
    label: "Master",
    note: "Master's go by the chance of winning.",
  },
];
const PACES = ["Slow", "Normal", "Fast", "Instant"].map((label) => ({
  value: label.toLowerCase(),
  label,
}));

const QUICK = "One tap lays a card, a forced card lays itself, and the show runs on.";
const RETRY_MS = 3000;
const LARGE_PRINT = "large print";

/** @type {Settings} */
export const settings = {
  opponent: "otto",
  hints: "otto",
  pace: "normal",
  // A host in the browser takes seconds to start, and the page must be legible meanwhile.
  large_print: recall(LARGE_PRINT) === true,
  four_colour: false,
  sound: false,
  speak: false,
  warn: false,
  quick: false,
};

const changes = new EventTarget();

/** @param {() => void} listener called whenever the host states them @param {AbortSignal} signal */
export function onSettings(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

/** @param {Partial<typeof settings>} values */
function adopt(values) {
  Object.assign(settings, values);
  keep(LARGE_PRINT, settings.large_print);
  stylePage();
  changes.dispatchEvent(new Event("change"));
}

function stylePage() {
  set(document.documentElement, {
    "data-deck": settings.four_colour && "four",
    "data-print": settings.large_print && "large",
  });
}

stylePage();

/** Resolves once the host has been asked. If it did not answer, the defaults stand meanwhile. */
export const settingsLoaded = new Promise((resolve) => {
  changes.addEventListener("change", resolve, { once: true });
});

/** Ask the host, and go on asking until it answers. Call it again when the person changes. */
export async function loadSettings() {
  try {
    adopt(await request("GET settings"));
  } catch (error) {
    adopt({});
    if (unanswered(error)) setTimeout(loadSettings, RETRY_MS);
    // A guest has no settings until the invitation is accepted.
    else if (!(error instanceof Refusal && error.code === "signed-out")) report(error);
  }
}

/** @param {Partial<typeof settings>} wanted */
export async function changeSettings(wanted) {
  adopt(await request("PATCH settings", { body: wanted }));
}

export function openSettings() {
  /** How each control goes back to what is saved. @type {Map<string, () => void>} */
  const resets = new Map();
  const unsaved = new Set();

  /** @param {string} name @param {string | boolean} value */
  async function change(name, value) {
    unsaved.add(name);
    await changeSettings({ [name]: value }).then(
      () => notify(""),
      (error) => notify(`Not saved. ${error.message}`),
    );
    unsaved.delete(name);
    resets.get(name)?.();
  }

  /** @param {"hints" | "pace"} name @param {string} legend @param {Segment[]} segments */
  function choice(name, legend, segments) {
    const field = new Choice(legend, segments, settings[name], (value) => change(name, value));
    resets.set(name, () => Object.assign(field, { value: settings[name] }));
    return field.element;
  }

  /** @param {"large_print" | "quick" | "warn" | "four_colour" | "sound" | "speak"} name @param {string} label */
  function flag(name, label) {
    const field = tick(label, settings[name], (checked) => change(name, checked));
    resets.set(name, () => Object.assign(field.control ?? {}, { checked: settings[name] }));
    return field;
  }

  const dialog = openDialog("Settings", [
    flag("large_print", "Large print"),
    "speechSynthesis" in window && flag("speak", "Read the calls aloud"),
    flag("quick", "Quick play"),
    el("p", { class: "aside tick-note" }, QUICK),
    choice("hints", "Hints from", HINTS),
    choice("pace", "Pace", PACES),
    flag("warn", "Warn me before a costly throw"),
    flag("four_colour", "Four-colour deck"),
    flag("sound", "Sound"),
  ]);
  const open = new AbortController();
  dialog.addEventListener("close", () => open.abort());
  onSettings(() => {
    for (const [name, reset] of resets) if (!unsaved.has(name)) reset();
  }, open.signal);
  return dialog;
}
