/** What to do next, in words. */

import { settings } from "../shared/settings.js";
import { whyAgain } from "../table/narration.js";
import { capital, does, SKUNKS, whose } from "../table/words.js";

/** @import { Scene } from "../table/scene.js" */
/** @import { Ask } from "../table/types.js" */

const coarse = matchMedia("(pointer: coarse)");

/** @param {Ask} ask @param {Scene} scene @param {boolean} lifted whether a first tap has lifted a card */
export function prompt(ask, scene, lifted) {
  switch (ask) {
    case "cut":
      return scene.cut ? "Cut again." : "Cut the pack. The lowest card deals first.";
    case "throw": {
      const cards = scene.rules.thrown === 1 ? "one card" : "two cards";
      return `Choose ${cards} for ${cribOf(scene)}.`;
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
    case "over":
      return result(scene);
  }
}

/** "your crib". @param {Scene} scene */
export const cribOf = (scene) => `${whose(scene, scene.dealer ?? scene.seat)} crib`;

/** "Otto wins, with a skunk." @param {Scene} scene */
export function result(scene) {
  if (!scene.won) return "";
  const { seat, skunk } = scene.won;
  const manner = skunk ? `, with ${SKUNKS[skunk]}` : "";
  return `${capital(does(scene, seat, "win"))}${manner}${seat === scene.seat ? "!" : "."}`;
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
