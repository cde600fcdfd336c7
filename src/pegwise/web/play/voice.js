/** The table's calls, read aloud by the browser. */

import { cardLabel, spoken } from "../shared/cards.js";
import { settings } from "../shared/settings.js";
import { countTitle } from "../table/count.js";
import { does } from "../table/words.js";

/** @import { GameEvent } from "../shared/protocol.js" */
/** @import { Line } from "../table/narration.js" */
/** @import { Scene } from "../table/scene.js" */

// Some voices never report their end, so none is waited for longer than this, in ms.
const TO_START = 1500;
const LETTER = 120;

let awake = false;

const speaks = () => settings.speak && "speechSynthesis" in window;

/** An iPhone speaks only once it has been asked to during a tap. */
export function wakeVoice() {
  if (awake || !speaks()) return;
  awake = true;
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}

/** Resolves when it has been said, and at once if there is no voice. @param {string} words */
export function say(words) {
  if (!words || !speaks() || document.hidden) return Promise.resolve();
  const text = spoken(words);
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = navigator.languages.find((tag) => tag.startsWith("en")) ?? "en-GB";
  return new Promise((resolve) => {
    utterance.onend = resolve;
    utterance.onerror = resolve;
    setTimeout(resolve, TO_START + LETTER * text.length);
    speechSynthesis.speak(utterance);
  });
}

export function hush() {
  if (speaks()) speechSynthesis.cancel();
}

/** What a player would call at a real table, which is less than the caption says.
 * @param {GameEvent} event @param {Line[]} lines its narration @param {Scene} scene after it
 */
export function callFor(event, lines, scene) {
  if (event.type === "Laid")
    return event.seat === scene.seat
      ? `${event.count}.`
      : `${cardLabel(event.card)}, making ${event.count}.`;
  if (event.type === "SaidGo") return `${does(scene, event.seat, "say")} Go.`;
  if (event.type === "Shown" && scene.shown) return `${countTitle(scene, scene.shown)}.`;
  const whole = event.type === "Won" || (event.type === "Pegged" && event.calls);
  return lines.flatMap(({ text, weight }) => (whole || weight !== "heard" ? text : [])).join(" ");
}
