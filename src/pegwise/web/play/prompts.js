/** What to do next, in words. */

import { isInviting } from "../people/invitation.js";
import { settings } from "../shared/settings.js";
import { whyAgain } from "../table/narration.js";
import {
  capital,
  does,
  isPartner,
  listed,
  SKUNKS,
  sideDoes,
  sideOf,
  who,
  whose,
} from "../table/words.js";

/** @import { Scene } from "../table/scene.js" */
/** @import { Table } from "../shared/protocol.js" */

const coarse = matchMedia("(pointer: coarse)");

/** @param {Table} table @param {Scene} scene @param {boolean} lifted by a first tap */
export function prompt(table, scene, lifted) {
  switch (table.ask) {
    case "cut":
      return scene.cut ? "Cut again." : "Cut the pack. The lowest card deals first.";
    case "throw": {
      const cards = scene.rules.thrown === 1 ? "one card" : "two cards";
      const partner = isPartner(scene, scene.dealer);
      return `Choose ${cards} for ${partner ? "your partner's crib" : cribOf(scene)}.`;
    }
    case "lay":
      return lifted ? "Tap it again to lay it." : layPrompt(scene);
    case "claim":
      if (scene.shown) return "Give your total, or pick the cards of each combination.";
      return scene.laid.length > 0
        ? "What does your card score?"
        : "Does the starter score for you?";
    case "continue":
      return comingNext(scene);
    case "wait":
      return waitPrompt(table, scene);
    case "over":
      return result(table, scene);
  }
}

/** "your crib". @param {Scene} scene */
export const cribOf = (scene) => `${whose(scene, scene.dealer ?? scene.seat)} crib`;

/** "Otto wins, with a skunk." @param {Table} table @param {Scene} scene */
export function result({ ended }, scene) {
  if (ended && !scene.deal) return `${capital(who(scene, ended.seat))} called the game off.`;
  const winner = ended ? ended.winner : (scene.won?.seat ?? null);
  const how = ended ? `${capital(who(scene, ended.seat))} ${ended.how} the game. ` : "";
  if (winner === null) return how.trim();
  const manner = scene.won?.skunk ? `, with ${SKUNKS[scene.won.skunk]}` : "";
  const stop = sideOf(scene.rules, winner).includes(scene.seat) ? "!" : ".";
  return `${how}${capital(sideDoes(scene, winner, "win"))}${manner}${stop}`;
}

/** @param {Table} table @param {Scene} scene */
function waitPrompt(table, scene) {
  const { seats, players } = table;
  const open = seats.filter(({ kind }) => kind === "open").length;
  if (open) return `Waiting for ${open > 1 ? `${open} friends` : "a friend"} to join.`;
  const awaited = seats.flatMap((each, seat) =>
    each.awaited && each.kind === "person" ? seat : [],
  );
  const names = listed(awaited.map((seat) => players[seat]));
  if (isInviting(table)) return `Waiting for ${names} to open the invitation.`;
  if (seats.some(({ status }) => status === "asked")) return `Waiting for ${names} to accept.`;
  if (awaited.some((seat) => !seats[seat].connected)) return `Waiting for ${names}: not connected.`;
  if (scene.stage === "throw") return `Waiting for ${names} to throw.`;
  return `${names}'s turn${scene.shown ? " to count" : ""}.`;
}

/** @param {Scene} scene */
function layPrompt(scene) {
  const again = whyAgain(scene, scene.seat);
  if (again) return `${capital(again)}, so ${scene.count ? "lay again" : "you lead"}.`;
  const how = coarse.matches && !settings.quick ? "tap a card twice to lay it" : "lay a card";
  return scene.count ? `Your turn: ${how}.` : `Your lead: ${how}.`;
}

/** @param {Scene} scene */
function comingNext(scene) {
  const { seats } = scene.rules;
  const dealer = scene.dealer ?? 0;
  if (scene.stage === "cut") return "Next: the deal.";
  if (scene.dealOver) return `Next: ${does(scene, (dealer + 1) % seats, "deal")}.`;
  if (scene.counts.length === seats) return `Next: ${cribOf(scene)}.`;
  const hand = `${whose(scene, (dealer + 1 + scene.counts.length) % seats)} hand`;
  return scene.shown ? `Next: ${hand}.` : `Now the show: ${hand} counts first.`;
}
