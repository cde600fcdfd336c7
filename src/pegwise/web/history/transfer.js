/** Exporting every game, and importing a file of games with its progress and its report. */

import { download, request } from "../shared/api.js";
import { el, fill } from "../shared/dom.js";
import { chooseFile } from "../shared/fields.js";
import { icon } from "../shared/icons.js";
import { figure, several } from "../shared/numbers.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Screen } from "../shared/screen.js" */
/** @import { ImportReport } from "../shared/protocol.js" */

const POLL_MS = 700;
const MOST_MEGABYTES = 200; // as the server has it; a browser cannot hear a refusal while it sends

export class Transfer {
  exporter = el(
    "button",
    { class: "button", hidden: true, onclick: () => this.#export() },
    icon("save"),
    "Export all",
  );
  importer = el(
    "button",
    { class: "button", onclick: () => chooseFile((file) => this.#send(file)) },
    icon("open"),
    "Import",
  );
  #screen;
  #host;
  #onDone;
  #bar = el("progress", { "aria-label": "Games read" });
  // Hidden from a screen reader, which would say each new figure; it has the bar.
  #count = el("p", { class: "aside", "aria-hidden": true });

  /** @param {Screen} screen @param {HTMLElement} host @param {() => unknown} onDone */
  constructor(screen, host, onDone) {
    this.#screen = screen;
    this.#host = host;
    this.#onDone = onDone;
  }

  /** An import carries on when the page is left, so pick up any that is under way. */
  async rejoin() {
    const report = await request("GET history/import").catch(() => null);
    if (report?.running) await this.#follow(Promise.resolve(report));
  }

  async #export() {
    this.exporter.disabled = true;
    fill(this.#host, sheet("Exporting…", [el("progress", { "aria-label": "Exporting" })]));
    await download("GET history/export").then(
      () => fill(this.#host),
      (error) => this.#say("Nothing was exported", fault(error.message)),
    );
    this.exporter.disabled = false;
    if (document.activeElement === document.body) this.exporter.focus();
  }

  /** @param {File} file */
  async #send(file) {
    if (file.size <= MOST_MEGABYTES * 1e6)
      await this.#follow(request("POST history/import", { file }));
    else this.#say("Nothing was imported", fault(`The limit for a file is ${MOST_MEGABYTES} MB.`));
  }

  /** @param {Promise<ImportReport>} first */
  async #follow(first) {
    this.importer.disabled = true;
    this.#bar.removeAttribute("value");
    fill(this.#count, "Reading the file");
    fill(this.#host, sheet("Importing…", [this.#bar, this.#count]));
    try {
      /** @type {ImportReport | null} */
      let report = await first;
      while (report.running) {
        this.#advance(report);
        await new Promise((resolve) => this.#screen.after(POLL_MS, () => resolve(null)));
        report = await request("GET history/import");
        if (!report) throw new Error("Pegwise was restarted. Import the file again to finish.");
      }
      this.#say(title(report), ...outcome(report));
    } catch (error) {
      this.#say("The import did not finish", fault(/** @type {Error} */ (error).message));
    }
    this.importer.disabled = false;
    if (document.activeElement === document.body) this.importer.focus();
    this.#onDone();
  }

  /** @param {ImportReport} report */
  #advance({ read, expected }) {
    const known = expected >= read && expected > 0;
    if (known) this.#bar.value = read / expected;
    const sofar = `${figure(read)}${known ? ` of ${figure(expected)}` : ""} games read.`;
    fill(this.#count, `${sofar} You can leave this page and play meanwhile.`);
  }

  /** @param {string} heading @param {...Child} body */
  #say(heading, ...body) {
    const onclick = () => {
      fill(this.#host);
      this.importer.focus();
    };
    const close = el("button", { class: "button", onclick }, "Close");
    fill(this.#host, sheet(heading, [...body, close]));
  }
}

/** @param {string} heading @param {Child[]} body */
function sheet(heading, body) {
  return el("div", { class: "paper import" }, el("h2", {}, heading), body);
}

/** @param {string} message */
const fault = (message) => el("p", { class: "error" }, message);

/** @param {ImportReport} report */
function title({ added, advanced }) {
  return added + advanced ? `Imported ${several(added + advanced, "game")}` : "Nothing was added";
}

/** @param {ImportReport} report */
function outcome({ present, advanced, refused, faults, stopped }) {
  const line = (/** @type {string} */ words) => el("p", {}, words);
  const unlisted = refused - faults.length;
  const listed = [...faults, ...(unlisted ? [`And ${figure(unlisted)} more.`] : [])];
  return [
    present > 0 && line(`${several(present, "game was", "games were")} already here.`),
    advanced > 0 && line(`${several(advanced, "game")} here had been played further in the file.`),
    refused > 0 &&
      line(
        `${several(refused, "game")} could not be read. Put the file right and import it again.`,
      ),
    refused > 0 &&
      el(
        "ul",
        { class: "error" },
        listed.map((words) => el("li", {}, words)),
      ),
    stopped && fault(stopped),
  ];
}
