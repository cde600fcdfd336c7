/** "Test this verdict": a rollout whose figures move as its trials come in. */

import { sorted, withCards } from "./cards.js";
import { el, fill } from "./dom.js";
import { figures } from "./figures.js";
import { figure, percent, signedPercent } from "./numbers.js";
import { namedCards } from "./verdicts.js";

/** @import { Rollout } from "./protocol.js" */

const FIRST_GOAL = 400; // trials
const LAST_GOAL = 3200;
const BATCH_MS = 400;
const ABOUT =
  "Master plays each move to the end of the deal, on the same hidden cards. " +
  "± is how far the figure may be out.";

/**
 * It stops by itself once it is off the page.
 * @param {(trials: number, signal: AbortSignal) => Promise<Rollout>} ask
 */
export function rolloutPanel(ask) {
  const button = el("button", { class: "button", onclick: () => toggle() }, "Test this verdict");
  const table = el("div");
  const progress = el("progress", { hidden: true, "aria-label": "Trials played" });
  const ending = el("p", { role: "status" });
  // The figures change too often to be read out; the ending is.
  const controls = el("div", { class: "row" }, button, progress);
  const panel = el("div", { class: "rollout", "aria-live": "off" }, controls, ending, table);
  /** @type {Rollout | undefined} */
  let latest;
  /** @type {AbortController | undefined} */
  let running;
  let goal = FIRST_GOAL;
  const played = () => latest?.trials ?? 0;

  async function toggle() {
    if (running) return running.abort();
    running = new AbortController();
    const { signal } = running;
    if (played() === goal) goal *= 2;
    Object.assign(progress, { hidden: false, max: goal, value: played() });
    button.textContent = "Stop";
    ending.textContent = "";
    let fault = "";
    try {
      await playOn(signal);
    } catch (error) {
      if (!signal.aborted) fault = /** @type {Error} */ (error).message;
    }
    running = undefined;
    progress.hidden = true;
    button.textContent = latest ? "Play more" : "Test this verdict";
    button.hidden = played() === LAST_GOAL;
    fill(ending, el("strong", {}, withCards(fault || (latest?.words ?? ""))));
  }

  /** @param {AbortSignal} signal */
  async function playOn(signal) {
    let batch = 2;
    while (panel.isConnected && played() < goal) {
      const began = performance.now();
      latest = await ask(Math.min(played() + batch, goal), signal);
      batch = performance.now() - began < BATCH_MS ? batch * 2 : Math.ceil(batch / 2);
      progress.value = played();
      fill(table, results(latest));
    }
  }

  return panel;
}

/** @param {Rollout} rollout */
function results({ moves, trials }) {
  const within = (/** @type {number} */ interval) => ` ±${(100 * interval).toFixed(1)}`;
  const rows = moves.map(({ cards, win, interval, behind, behind_interval }, place) => [
    namedCards(sorted(cards)),
    percent(win) + within(interval),
    place ? signedPercent(-behind) + within(behind_interval) : "–",
  ]);
  return [
    figures(["Move", "Wins", "Against the first"], rows),
    el("p", { class: "aside" }, `After ${figure(trials)} trials. ${ABOUT}`),
  ];
}
