/** What an import understood, in words. */

import { el } from "../shared/dom.js";
import { dropDown } from "../shared/fields.js";
import { day, several } from "../shared/numbers.js";
import { gameName, listed, SKUNKS, sideOf, sides, yourSideFirst } from "../table/words.js";

/** @import { Preview, Understood } from "../shared/protocol.js" */

const CUT_OFF = "This backup is cut off. Only its whole games will be imported.";
const MORE = "The file goes on. Its other games are checked as they are imported.";

/**
 * @param {Preview} preview
 * @param {string[]} lines of pasted text, which has no line numbers to go by
 * @param {string | undefined} chosen
 * @param {(player: string) => void} onChoose
 */
export function understood(preview, lines, chosen, onChoose) {
  const { games, faults, more, backup_of, cut_off } = preview;
  const owners = backup_of.map(({ name, games }) => `${name} (${several(games, "game")})`);
  const refused = faults.map((fault) =>
    el("li", {}, fault, quoted(lines, Number(fault.match(/^Line (\d+)/)?.[1]))),
  );
  const read = games.map((game) => described(game, preview.must_choose, lines));
  return [
    el("h3", {}, games.length + owners.length > 0 ? "Is this right?" : "This could not be read"),
    owners.length > 0 && el("p", {}, `A backup: ${listed(owners)}.`),
    whichPlayer(preview, chosen, onChoose),
    read.length > 0 && el("ol", {}, read),
    refused.length > 0 && read.length > 0 && el("p", {}, "These cannot be read, and are left out:"),
    refused.length > 0 && el("ul", { class: "error" }, refused),
    more && el("p", {}, MORE),
    cut_off && el("p", { class: "error" }, CUT_OFF),
    el("p", { class: "aside" }, "Nothing has been stored yet."),
  ];
}

/** @param {Preview} preview @param {string | undefined} chosen @param {(player: string) => void} onChoose */
function whichPlayer({ players, games }, chosen, onChoose) {
  if (players.length === 0) return null;
  const taken = new Set(games.map(({ players, seat }) => seat !== null && `name:${players[seat]}`));
  const value = chosen ?? (taken.size === 1 ? [...taken][0] : "");
  const options = players.map(({ player, name }) => ({ value: player, label: name }));
  const known = options.some((option) => option.value === value);
  if (!known) options.unshift({ value: "", label: "Choose…" });
  const select = dropDown(options, known ? `${value}` : "", onChoose);
  select.options[0].disabled = !known;
  return el("p", {}, el("label", {}, "Which player are you? ", select));
}

/** @param {Understood} game @param {boolean} undecided @param {string[]} lines */
function described(game, undecided, lines) {
  const { players, seat, rules, date, deals, throws, uncertain_from, shared_with } = game;
  const facts = [
    `${gameName(rules)} to ${rules.target}`,
    date ? day(date) : "no date, so today",
    deals ? several(deals, "deal") : "the result alone",
    throws > 0 && `${throws} of your throws`,
  ];
  const whose = seat === null ? "Not yours, so it is left out." : `You are ${players[seat]}.`;
  const also = shared_with.length > 0 && ` It goes into the history of ${listed(shared_with)} too.`;
  const doubt = [
    `The scores may be too low from line ${uncertain_from}`,
    quoted(lines, uncertain_from ?? 0),
    ": without suits, a nob or a flush cannot be seen. Add the “score:” after that deal.",
  ];
  return el(
    "li",
    {},
    el("p", {}, el("b", {}, result(game))),
    el("p", { class: "aside" }, facts.filter(Boolean).join(" · ")),
    !undecided && el("p", {}, whose, also),
    uncertain_from !== null && el("p", { class: "error" }, doubt),
  );
}

/** "Ann beat Bob 121–97". @param {Understood} game */
function result({ players, rules, scores, winner, skunk, ended }) {
  const own = sideOf(rules, winner ?? 0);
  const named = (/** @type {number[]} */ seats) => listed(seats.map((seat) => players[seat]));
  const all = sides(rules);
  const others = [...all.slice(own[0] + 1), ...all.slice(0, own[0])].flat();
  const score = yourSideFirst(rules, scores, own[0]);
  if (winner === null) {
    return `${named(own)} against ${named(others)}, ${ended ?? "unfinished"} at ${score}`;
  }
  const how = ended ? `, as the game was ${ended}` : skunk > 0 && `, ${SKUNKS[skunk]}`;
  return `${named(own)} beat ${named(others)} ${score}${how || ""}`;
}

/** @param {string[]} lines @param {number} number */
function quoted(lines, number) {
  const line = lines[number - 1]?.trim().slice(0, 60);
  return line && ` (“${line}”)`;
}
