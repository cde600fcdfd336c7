/** How to play. The words are in help.html, where they can be read without any script. */

import { Unreachable } from "../shared/api.js";
import { el, fileAt, fill } from "../shared/dom.js";

/** @import { Screen } from "../shared/screen.js" */

export async function topics() {
  const response = await fetch(fileAt("help.html")).catch(() => null);
  if (!response?.ok) throw new Unreachable();
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return el("div", { class: "help" }, [...page.querySelectorAll("details")]);
}

/** @param {Screen} screen */
export async function mount({ main }) {
  main.className = "page";
  const help = await topics().catch((error) => error.message);
  fill(main, el("h1", {}, "How to play"), el("div", { class: "paper" }, help));
}
