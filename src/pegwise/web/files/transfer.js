/** Exporting a backup, and importing a file with its progress and its report. */

import { ImportForm } from "../files/import-form.js";
import { download, request } from "../shared/api.js";
import { report as tell } from "../shared/dialog.js";
import { el, fill } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { figure, several } from "../shared/numbers.js";
import { player } from "../shared/player.js";
import { loadSettings } from "../shared/settings.js";
import { listed } from "../table/words.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Screen } from "../shared/screen.js" */
/** @import { ImportReport } from "../shared/protocol.js" */

const POLL_MS = 700;

export class Transfer {
  exporter = el(
    "button",
    { class: "button", onclick: () => this.#askWhose() },
    icon("save"),
    "Export",
  );
  importer = el(
    "button",
    { class: "button", onclick: () => this.#askWhat() },
    icon("open"),
    "Import",
  );
  #screen;
  #host;
  #form = new ImportForm(
    (file, player) => this.#follow(request("POST history/import", { file, player })),
    this.#closer("Cancel"),
  );
  #bar = el("progress", { "aria-label": "Games read" });
  // Hidden from a screen reader, which would say each new figure; it has the bar.
  #count = el("p", { class: "aside", "aria-hidden": true });

  /** @param {Screen} screen @param {HTMLElement} host */
  constructor(screen, host) {
    this.#screen = screen;
    this.#host = host;
  }

  /** An import carries on when the page is left. Pick it up, or say what it could not do. */
  async rejoin() {
    const report = await request("GET history/import").catch(() => null);
    const unfinished = report && (report.running || report.stopped || report.refused > 0);
    if (unfinished && report.players.length === 0) await this.#follow(Promise.resolve(report));
  }

  #askWhose() {
    if (!player || player.household.length === 1) return this.#export(false);
    const { name, household } = player;
    this.#ask(
      "Whose games?",
      "This device has several players. The file can restore them here or anywhere else.",
      [
        answer("Everyone", several(household.length, "player"), () => this.#export(true)),
        answer(name ? `Only ${name}` : "Only mine", "", () => this.#export(false)),
      ],
    );
  }

  /** @param {boolean} everyone */
  async #export(everyone) {
    this.exporter.disabled = true;
    fill(this.#host, sheet("Exporting…", [el("progress", { "aria-label": "Exporting" })]));
    await download("GET history/export", { everyone }).then(
      () => fill(this.#host),
      (error) => this.#say("Nothing was exported", fault(error.message)),
    );
    this.exporter.disabled = false;
    if (document.activeElement === document.body) this.exporter.focus();
  }

  #askWhat() {
    fill(this.#host, this.#form.element);
    this.#form.open();
  }

  /** @param {Promise<ImportReport | null>} first */
  async #follow(first) {
    this.importer.disabled = true;
    this.#bar.removeAttribute("value");
    fill(this.#count, "Reading the file");
    const stop = el("button", { class: "button", hidden: true, onclick: forget }, "Stop");
    fill(this.#host, sheet("Importing…", [this.#bar, this.#count, stop]));
    try {
      let report = await first;
      let read = 0;
      while (report?.running) {
        this.#advance(report);
        stop.hidden = false;
        read = report.read;
        await new Promise((resolve) => this.#screen.after(POLL_MS, () => resolve(null)));
        report = await request("GET history/import");
      }
      if (!report) this.#say("The import was stopped", line(stoppedAfter(read)));
      else this.#say(title(report), ...outcome(report), report.added > 0 && toHistory());
      await loadSettings(); // a backup may have restored them
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      this.#say("The import did not finish", fault(message), line(AGAIN));
    }
    this.importer.disabled = false;
    if (document.activeElement === document.body) this.importer.focus();
  }

  /** @param {ImportReport} report */
  #advance({ read, expected }) {
    const known = expected >= read && expected > 0;
    if (known) this.#bar.value = read / expected;
    const sofar = `${figure(read)}${known ? ` of ${figure(expected)}` : ""} games read.`;
    fill(this.#count, `${sofar} You can play meanwhile.`);
  }

  /** @param {string} heading @param {string} words @param {HTMLElement[]} answers */
  #ask(heading, words, answers) {
    const choices = el("div", { class: "choices" }, answers, this.#closer("Cancel"));
    fill(this.#host, sheet(heading, [line(words), choices]));
    answers[0].focus();
  }

  /** @param {string} heading @param {...Child} body */
  #say(heading, ...body) {
    fill(this.#host, sheet(heading, [...body, this.#closer("Close")]));
  }

  /** A report that is closed is not shown again. @param {string} label */
  #closer(label) {
    const onclick = async () => {
      fill(this.#host);
      this.importer.focus();
      const report = await request("GET history/import").catch(() => null);
      if (report && !report.running) await forget();
    };
    return el("button", { class: "button", onclick }, label);
  }
}

const AGAIN = "Import the file again to finish. No game will be added twice.";

const forget = () => request("DELETE history/import").catch(tell);

const toHistory = () =>
  el("a", { class: "button primary", href: "history.html" }, "See your games");

/** @param {number} read */
const stoppedAfter = (read) => `At least ${several(read, "game was", "games were")} read. ${AGAIN}`;

/** @param {string} heading @param {Child[]} body */
function sheet(heading, body) {
  return el("div", { class: "paper import" }, el("h2", {}, heading), body);
}

/** @param {string} label @param {string} aside @param {() => unknown} onclick */
const answer = (label, aside, onclick) =>
  el("button", { class: "button", onclick }, el("b", {}, label), " ", el("span", {}, aside));

/** @param {string} words */
const line = (words) => el("p", {}, words);

/** @param {string} message */
const fault = (message) => el("p", { class: "error" }, message);

/** @param {ImportReport} report */
function title({ added, advanced, restored }) {
  if (added + advanced) return `Imported ${several(added + advanced, "game")}`;
  return restored.length > 0 ? "No games were added" : "Nothing was added";
}

/** @param {ImportReport} report */
function outcome(report) {
  const { present, advanced, others, refused, faults, stopped, restored, read, expected } = report;
  const shared = restored.length > 1 ? ", or shared between them" : "";
  const untold = refused - faults.length;
  const told = [...faults, ...(untold > 0 ? [`And ${figure(untold)} more.`] : [])];
  return [
    restored.length > 0 && line(`This is the backup of ${listed(restored)}.`),
    present > 0 && line(`${several(present, "game was", "games were")} already here${shared}.`),
    advanced > 0 && line(`${several(advanced, "game")} here had been played further in the file.`),
    others > 0 && line(`${several(others, "game was", "games were")} not yours, and left out.`),
    refused > 0 &&
      line(
        `${several(refused, "game")} could not be read. Put the file right and import it again.`,
      ),
    told.length > 0 &&
      el(
        "ul",
        { class: "error" },
        told.map((words) => el("li", {}, words)),
      ),
    stopped && fault(stopped),
    stopped && read > 0 && read < expected && line(`${figure(read)} of ${figure(expected)} read.`),
  ];
}
