/** Each event in a sentence, for the caption and for screen readers. */

import { cardLabel, cardLabels, sorted } from "../shared/cards.js";
import { agreeing, capital, does, listed, SKUNKS, sideDoes, total, who, whose } from "./words.js";

/** @import { Claimed, CutMade, GameEvent, Laid, Pegged, Score } from "../shared/protocol.js" */
/** @import { Scene } from "./scene.js" */

/**
 * How long a line holds its place in the caption. A `heard` one is plain to see, so it is only
 * announced; a `passing` one gives way to the next; a `lasting` one stays until the viewer moves.
 * @typedef {{ text: string, weight: "heard" | "passing" | "usual" | "lasting" }} Line
 */

/** @param {string} text @param {Line["weight"]} weight @returns {Line} */
const line = (text, weight = "usual") => ({ text: capital(text), weight });

/** @param {GameEvent} event @param {Scene} scene as it stood before @returns {Line[]} */
export function narrate(event, scene) {
  switch (event.type) {
    case "CutMade":
      return cut(event, scene);
    case "Dealt":
      return [
        line(`Deal ${event.number}: ${does(scene, event.dealer, "deal")}.`),
        line(`You hold ${cardLabels(sorted(event.hands[scene.seat]))}.`, "heard"),
      ];
    case "Turned":
      return [line(`The starter is ${cardLabel(event.starter)}.`, "passing")];
    case "Laid":
      return [laid(event, scene)];
    case "SaidGo":
      return [line(`${who(scene, event.seat)} cannot lay without passing 31: Go.`, "passing")];
    case "CountEnded":
      if (event.leader === null) return [line("The play is over.", "passing")];
      return event.leader === scene.seat ? [line("The count starts again.", "passing")] : [];
    case "Shown": {
      const cards = `${cardLabels(sorted(event.cards))}, with ${cardLabel(event.starter)}`;
      const named = line(`${whose(scene, event.seat)} ${event.source}: ${cards}.`, "heard");
      // A near miss would give the answer away to someone who has still to count.
      const counted = scene.rules.counting === "auto" || event.seat !== scene.seat;
      return event.note && counted ? [named, line(event.note, "lasting")] : [named];
    }
    case "Claimed":
      return claimed(event, scene);
    case "Pegged":
      return pegged(event, scene);
    case "Won": {
      const skunk = event.skunk ? `, with ${SKUNKS[event.skunk]}` : "";
      const reached = `${sideDoes(scene, event.seat, "have")} reached ${scene.rules.target}`;
      return [line(`${reached}${skunk}.`, "heard")];
    }
    default:
      return [];
  }
}

/** @param {CutMade} event @param {Scene} scene */
function cut({ cards, dealer }, scene) {
  const each = cards.map((card, seat) => `${does(scene, seat, "cut")} ${cardLabel(card)}`);
  const result =
    dealer === null
      ? "Equal ranks cut again."
      : `The lowest card deals, so ${does(scene, dealer, "have")} the first crib.`;
  return [line(`${listed(each)}.`, "heard"), line(result)];
}

/** Why this seat is to lay twice running, if it is. @param {Scene} scene @param {number} seat */
export function whyAgain(scene, seat) {
  if (scene.laid.at(-1)?.seat !== seat) return null;
  if (scene.rules.partners) return "nobody else can lay";
  const others = scene.hands.map((_, other) => other).filter((other) => other !== seat);
  const reasons = others.map((other) =>
    scene.go.includes(other)
      ? `${who(scene, other)} said Go`
      : `${does(scene, other, "have")} no cards left`,
  );
  return listed(reasons);
}

/** @param {Laid} event @param {Scene} scene */
function laid({ seat, card, count }, scene) {
  const label = cardLabel(card);
  const reason = seat !== scene.seat && whyAgain(scene, seat);
  if (scene.count === 0 && scene.laid.length > 0 && seat !== scene.seat) {
    return line(
      `New count: ${reason ? `${reason}, so ` : ""}${does(scene, seat, "lead")} ${label}.`,
    );
  }
  if (reason) return line(`${reason}, so ${does(scene, seat, "lay")} again: ${label}, ${count}.`);
  if (scene.count === 0) return line(`${does(scene, seat, "lead")} ${label}.`, "passing");
  return line(`${does(scene, seat, "lay")} ${label}, making ${count}.`, "passing");
}

/** "2 for fifteen and 3 for a run of three". @param {Score[]} scores */
function reasons(scores) {
  const article = (/** @type {string} */ kind) =>
    ["go", "last card"].includes(kind) ? "the " : "";
  return listed(scores.map(({ points, kind, name }) => `${points} for ${article(kind)}${name}`));
}

/** @param {Claimed} event @param {Scene} scene */
function claimed({ seat, source, points, scores, calls }, scene) {
  const worth = total(scores);
  const note = calls && seat === scene.seat ? scene.shown?.note : null;
  const notes = note ? [line(note, "lasting")] : [];
  if (points === worth) return notes;
  if (source === "play" && points > worth) {
    // A go that was called in the same breath is not in `points`, so the figure is not quoted.
    const truth = `the card itself scores ${worth ? reasons(scores) : "nothing"}`;
    return [line(`${does(scene, seat, "claim")} ${points - worth} too many: ${truth}.`, "lasting")];
  }
  const truth = calls || !worth ? `worth ${worth}` : reasons(scores);
  const verdict = points < worth ? `${worth - points} missed` : `${points - worth} too many`;
  const text = `${does(scene, seat, "claim")} ${points}, but it is ${truth}: ${verdict}.`;
  return [line(text, "lasting"), ...notes];
}

/** @param {Pegged} event @param {Scene} scene */
function pegged(event, scene) {
  const { seat, scores, before, after, calls } = event;
  const earned = total(scene.earned(event));
  const moved = after - before;
  // Points beyond the game hole are scored, but never pegged.
  const pegs = does(scene, seat, moved < earned ? "score" : "peg");
  const stop = moved < earned ? `, and ${agreeing(scene, seat, "need")} only ${moved}.` : ".";
  const standing = line(`${sideDoes(scene, seat, "have")} ${after}.`, "heard");
  if (calls) {
    const count = line(`${calls.map(({ words }) => words).join(", ") || "no points"}.`, "heard");
    const result = line(`${pegs} ${earned}${stop}`, "passing");
    return scores.length > 0 ? [count, result, standing] : [count];
  }
  if (earned < total(scores)) return [standing];
  const { kind } = scores[0];
  /** @type {Partial<Record<Score["kind"], string>>} */
  const told = {
    heels: `The starter is a jack: ${pegs} 2 for his heels`,
    go: `Nobody can lay, so ${pegs} 1 for the go`,
    "head start": `${pegs} ${earned} for not having the first crib`,
    overclaim: `${pegs} ${earned} for that`,
    muggins: `Muggins! ${capital(pegs)} ${earned}`,
  };
  // Who took the points belongs with the line about the miscount, and stays as long.
  const weight = kind === "muggins" || kind === "overclaim" ? "lasting" : "usual";
  return [line((told[kind] ?? `${pegs} ${reasons(scores)}`) + stop, weight), standing];
}
