/** Who is playing on this device, their friends, their other devices and their data. */

import { confirm } from "../play/confirm.js";
import { download, request } from "../shared/api.js";
import { closeDialogs, notify, openDialog, report } from "../shared/dialog.js";
import { el, fill } from "../shared/dom.js";
import { figures } from "../shared/figures.js";
import { day, several } from "../shared/numbers.js";
import { linkToShare, nameField } from "./fields.js";

/** @import { Link } from "../play/link.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Friend, Me } from "../shared/protocol.js" */

const NO_LINKS =
  "A link to another device needs a server. Export your games here, and import them there.";

/** @param {string} label @param {() => Promise<unknown>} act */
const button = (label, act) =>
  el("button", { class: "button", onclick: () => act().catch(report) }, label);

/** @param {Child} words @param {Child} control */
const row = (words, control) =>
  el("div", { class: "one-line" }, el("span", { class: "grow" }, words), control);

/** @param {string} title @param {...(Child | Child[])} body */
const topic = (title, ...body) =>
  el("details", { name: "players" }, el("summary", {}, title), ...body);

/** @param {ReturnType<typeof nameField>} field @param {string} label @param {(name: string) => Promise<unknown>} act */
function nameForm(field, label, act) {
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    act(field.value).catch(report);
  }
  return el(
    "form",
    { class: "one-line", onsubmit },
    field.element,
    el("button", { class: "button" }, label),
  );
}

/** The player's name if others share this device, and otherwise "". */
export async function householdName() {
  const me = await request("GET me").catch(() => null); // the table reports a lost connection
  return me && me.household.length > 1 ? (me.name ?? "") : "";
}

/** @param {Link} link */
export async function openPlayers(link) {
  const answers = await Promise.all([request("GET me"), request("GET friends")]).catch(report);
  if (!answers) return;
  const [me, { friends }] = answers;
  const rename = nameForm(nameField("Your name", me.name), "Save", async (name) => {
    await request("PATCH me", { body: { name } });
    notify("Your name is saved.");
  });
  const switched = () => {
    closeDialogs();
    return link.changePerson();
  };
  const topics = [household(me, switched), scores(friends), devices(me), data(switched)];
  closeDialogs();
  openDialog("Players", [el("div", { class: "players" }, rename, topics)]);
}

/** @param {Me} me @param {() => Promise<void>} switched */
function household(me, switched) {
  const list = el("div", {});
  /** @param {Me} me */
  function draw({ household, person }) {
    const rows = household
      .filter((other) => other.person !== person)
      .map((other) =>
        row(
          other.name ?? "The first player",
          button("Switch", () =>
            request("POST household/{person}/switch", { person: other.person }).then(switched),
          ),
        ),
      );
    fill(list, rows);
  }
  draw(me);
  const field = nameField("Another player's name");
  const add = nameForm(field, "Add", async (name) => {
    draw(await request("POST household", { body: { name } }));
    field.input.value = "";
  });
  const note = el("p", { class: "aside" }, "Each has their own games, history and settings.");
  return Object.assign(topic("Others on this device", note, list, add), {
    open: me.household.length > 1,
  });
}

/** @param {Friend[]} friends */
function scores(friends) {
  if (friends.length === 0) return null;
  const rows = friends.map(({ name, games, won, lost }) => [name, games, won, lost]);
  return topic("Your score against friends", figures(["Against", "Games", "Won", "Lost"], rows));
}

/** @param {Me} me */
function devices(me) {
  const title = "Play on another device";
  if (!me.online) return topic(title, el("p", { class: "aside" }, NO_LINKS));
  const [list, latest] = [el("div", {}), el("div", {})];
  /** @param {Me} me */
  function draw({ links }) {
    const rows = links.map(({ link, made, devices }) => {
      const use = devices ? `on ${several(devices, "device")}` : "not used yet";
      const words = `Link of ${day(made, true)}, ${use}`;
      return row(
        words,
        button("Revoke", async () => {
          await request("DELETE me/links/{link}", { link });
          fill(latest);
          draw(await request("GET me"));
        }),
      );
    });
    fill(list, rows);
  }
  draw(me);
  const make = button("Make a private link", async () => {
    const { address } = await request("POST me/links");
    draw(await request("GET me"));
    fill(latest, linkToShare(address, me.reachable)).scrollIntoView({ block: "nearest" });
  });
  const note =
    "Whoever opens your link plays as you, so keep it to yourself. Revoking it signs those devices out.";
  return topic(title, el("p", { class: "aside" }, note), list, make, latest);
}

/** @param {() => Promise<void>} switched */
function data(switched) {
  async function erase() {
    const words =
      "Your name, settings, history and links will be gone for good. Friends keep the games that they played with you.";
    if (!(await confirm("Delete all that is yours?", [words], { yes: "Delete", no: "Keep it" })))
      return;
    await request("DELETE me");
    await switched();
  }
  const buttons = [
    button("Export my games", () => download("GET history/export")),
    button("Delete everything", erase),
  ];
  return topic("Export or delete", el("div", { class: "row" }, buttons));
}
