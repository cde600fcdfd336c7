/**
 * Keeping the sheets. Each change is in the browser's storage before it is drawn. The host hears
 * of a game when it is won or its win is changed, and is asked until it answers.
 */

import { Refusal, request, unanswered } from "../shared/api.js";
import { notify } from "../shared/dialog.js";
import { keep, recall } from "../shared/storage.js";
import { forHost, tally } from "./sheet.js";

/** @import { Entry, Sheet } from "./sheet.js" */

const STORED = "board 1"; // a stored format: another shape takes another name
const RETRY_MS = 3000;
const TIMEOUT_MS = 20_000;
const UNKEPT = "This browser will not store the score. Keep the page open until the game is won.";

/** Oldest first. The last is on the board, and Undo can go back to the one before. @type {Sheet[]} */
let sheets = [];
let storing = true;
let sending = false;
let retry = 0;

export const changes = new EventTarget();

/** Another tab may have changed them. */
function load() {
  if (storing) sheets = recall(STORED) ?? sheets;
  return sheets;
}

/** @returns {Sheet | undefined} */
export const current = () => load().at(-1);

/** @param {(sheets: Sheet[]) => void} alter */
function change(alter) {
  alter(load());
  sheets = sheets.filter((sheet, at) => at >= sheets.length - 2 || waits(sheet));
  const stored = keep(STORED, sheets);
  keep("board unsent", sheets.some(waits)); // for the shell, which sends them from any screen
  if (storing && !stored) notify(UNKEPT);
  storing = stored;
  changes.dispatchEvent(new Event("change"));
}

/** Whether the host has yet to hear of a win, or of one taken back. @param {Sheet} sheet */
const waits = (sheet) => sheet.due !== null;

/** Games that are won and off the board, and that the host has not taken. */
export const unsaved = () =>
  sheets.slice(0, -1).filter((sheet) => waits(sheet) && tally(sheet).home !== null);

/** @param {(entries: Entry[]) => void} alter */
function revise(alter) {
  change((all) => {
    const sheet = all[all.length - 1];
    const wasWon = tally(sheet).home !== null;
    alter(sheet.entries);
    sheet.revision += 1;
    if (wasWon || tally(sheet).home !== null) sheet.due = sheet.revision;
  });
  void send();
}

/** @param {Entry} entry */
export const enter = (entry) => revise((entries) => entries.push(entry));

/** @param {Sheet} sheet */
export function begin(sheet) {
  change((all) => all.push(sheet));
  void send();
}

/** Someone is erased. A result that is still owed to the others stays. @param {number} person */
export function forget(person) {
  const theirs = (/** @type {Sheet} */ { terms }) =>
    terms.players.some((it) => it.person === person);
  change((all) => all.splice(0, all.length, ...all.filter((it) => waits(it) || !theirs(it))));
}

/** What Undo would take back. @returns {Entry | "game" | null} */
export function undoable() {
  const sheet = sheets[sheets.length - 1];
  const dealerGiven = sheet.follows && sheet.entries.length === 1 && sheet.revision === 0;
  if (sheet.entries.length > 0 && !dealerGiven) return sheet.entries[sheet.entries.length - 1];
  return sheets.length > 1 && !(waits(sheet) && sheet.due) ? "game" : null;
}

export function undo() {
  load();
  const last = undoable();
  if (last === "game") change((all) => all.pop());
  else if (last) revise((entries) => entries.pop());
  return last;
}

/** In order, because a game of a match is stored after the one that it follows. */
export async function send() {
  if (sending) return;
  sending = true;
  clearTimeout(retry);
  const refused = new Set();
  for (;;) {
    const sheet = load().find((each) => waits(each) && !refused.has(each.key + each.revision));
    if (!sheet) break;
    const { key, revision } = sheet;
    /** @param {(now: Sheet) => void} alter */
    const note = (alter) => change((all) => all.filter((each) => each.key === key).forEach(alter));
    try {
      const body = forHost(sheet);
      const ruling = await request("POST board/sheet", { body }, { timeout: TIMEOUT_MS });
      note((now) => {
        if (now.due !== null && now.due <= revision) Object.assign(now, { ruling, due: null });
        now.refusal = undefined;
      });
    } catch (error) {
      const passing = unanswered(error) || (error instanceof Refusal && error.status >= 429);
      const refusal = /** @type {Error} */ (error).message;
      note((now) => waits(now) && Object.assign(now, { refusal }));
      if (passing) {
        retry = setTimeout(send, RETRY_MS);
        break;
      }
      refused.add(key + revision);
    }
  }
  sending = false;
}
