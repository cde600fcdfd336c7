/** The shell, which every address of the page starts. */

import { startHost } from "./api.js";
import { mountBar } from "./bar.js";
import { el, fill, find, set } from "./dom.js";
import { startPlayer } from "./player.js";
import { startRouter } from "./router.js";
import { loadSettings } from "./settings.js";
import { recall } from "./storage.js";

/** @import { Progress } from "./api.js" */

const words = el("span");
const meter = el("progress", { "aria-label": "Loading" });
const loading = el("div", { class: "loading", role: "status", hidden: true }, words, meter);

/** @param {Progress} progress */
function showProgress({ text, fraction }) {
  loading.hidden = false;
  if (words.textContent !== text) words.textContent = text;
  set(meter, { value: fraction });
}

/** @param {Error} error */
function showFailure({ message }) {
  const again = el("button", { class: "button", onclick: () => location.reload() }, "Try again");
  set(fill(loading, message, again), { hidden: false, role: "alert" });
}

mountBar();
find(".bar").append(loading);
startHost(showProgress).then(() => loading.remove(), showFailure);
startPlayer();
loadSettings();
startRouter();
if (recall("board unsent")) import("../board/keeper.js").then(({ send }) => send(), console.warn);
