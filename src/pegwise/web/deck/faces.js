// The computer players, drawn with the court's pen. The origin is between the eyes.

import { features } from "./heads.js";
import { band, bars, beads, disc, inked, line, petals, shape, wash } from "./pen.js";
import { bothSides, element, moved } from "./svg.js";

/**
 * By name: the suit whose colours they wear, what lies behind the head, and what lies on it.
 * @type {Record<string, [string, (() => SVGElement[])[], (() => SVGElement[])[]]>}
 */
const SITTERS = {
  Simple: ["D", [], [freckles, mop, strawHat]],
  Sam: ["H", [], [freckles, mop]],
  Sid: ["C", [], [mop, flatCap]],
  Toby: ["H", [], [whiskers, spectacles, bowTie]],
  Tilly: ["H", [curls], [lips, parting, flower, pearls]],
  Tansy: ["D", [curls], [lips, parting, strawHat]],
  Otto: ["S", [], [sideburns, moustache, bowler, bowTie]],
  Olive: ["C", [bun], [lips, parting, spectacles, pearls]],
  Oscar: ["D", [], [sideburns, moustache, flatCap]],
  Master: ["C", [greyLocks], [beard, spectacles, scholarsCap]],
  Mentor: ["S", [greyLocks], [beard, bowTie, scholarsCap]],
  Maven: ["D", [greyLocks], [lips, spectacles, pearls, scholarsCap]],
};

/** A computer player's portrait, or null if there is none. @param {string} name */
export function face(name) {
  if (!Object.hasOwn(SITTERS, name)) return null;
  const [suit, behind, over] = SITTERS[name];
  const parts = [shoulders, ...behind, head, ...over].flatMap((draw) => draw());
  const frame = { class: `face deck-${suit}`, viewBox: "-21 -19.5 42 42", "aria-hidden": "true" };
  return element("svg", frame, inked(...parts));
}

function shoulders() {
  return [
    shape("robe", "M-19 26C-18 18-11 16.5-5 14.5H5C11 16.5 18 18 19 26Z"),
    shape("skin", "M-3.8 9V15.5L0 19L4.2 15.5V8Z"),
    bothSides(
      line("M9.5 16.4L6.6 24", 0.7, "gold"),
      shape("paper", "M0 17.6L4.2 13.4L6.8 15.6L4 20.4Z"),
    ),
  ];
}

function head() {
  return [
    shape("skin", "M7.6-1.4C11-3 11.2 3.6 7.6 4.6Z"),
    shape(
      "skin",
      "M-8-6C-8.6-3-8.4-1-8.3 2C-8.2 8-5 13.4-1.2 13.6C3.4 13.6 8.2 8.6 8.5 1.4V-6C7-13-7-13-8-6Z",
    ),
    wash("blush", disc(4.4, 4.6, 2.3) + disc(-5.9, 4.4, 1.6)),
    ...features(),
    line("M.6-2.8Q3.4-4.4 6.4-2.7M-7.2-2.8Q-4.8-4.2-2.6-2.2", 0.6),
    line("M-4.4 8.2Q-1.2 10.6 2.4 8", 0.55),
  ];
}

function lips() {
  return [
    wash("red", "M-4.4 8.2Q-2.4 7.5-1.3 8.1Q0 7.4 2.4 8Q-1.1 12.2-4.4 8.2Z"),
    line("M-4.4 8.2Q-1.2 10 2.4 8", 0.3),
  ];
}

function freckles() {
  return [beads("hair", "M2.6 3.4L4.4 4.8L6.2 3.4M-6.8 3.4L-5.4 4.6", 0.65, 1.7)];
}

function moustache() {
  return [
    shape(
      "hair",
      `M-1.5 6.3C1.4 5 3.4 8.4 6.2 6.6C6.4 10 1.2 10.2-1.5 8.1
       C-3.6 10-8 10-7.8 6.8C-5.4 8.4-4.2 5.2-1.5 6.3Z`,
    ),
  ];
}

function beard() {
  return [
    shape(
      "grey",
      `M-8.4 3C-7.6 7-6 8.2-4 8.8Q-1.2 11.4 2 8.8C5.5 8 7.6 5.5 8.6 2
       C10.4 10 6 17.5-1.2 22C-7 18-9.6 10-8.4 3Z`,
    ),
    line("M-5.6 11.5Q-5.2 15.5-3.2 18M-1.4 13V19.5M2.6 12.2Q2.8 15.6 1.2 18M6 10Q6.2 13 4.6 15.4"),
    shape(
      "grey",
      "M-1.5 6.3C1.5 5.2 4 7 5.4 10.6C2 10.2 0 9.2-1.5 8C-3 9.2-4.6 10.2-7 10.6C-6 7-4.2 5.4-1.5 6.3Z",
    ),
  ];
}

function spectacles() {
  return [
    line(`${disc(3.2, 0.3, 3.3)}${disc(-5.2, 0.3, 2.9)}M-2.3-.2Q-1.2-1-.1-.2M6.5-.2L8.6-1.2`, 0.6),
  ];
}

function mop() {
  return [
    shape(
      "hair",
      `M-8.4 0C-11.4-4-11-11-4-13L-4.6-15.2L-1.4-13.6L.6-15.6L2-13.4C10-13 11.6-5 8.6 0
       L7.2-5.6L5.4-4.6L3.6-7L1.4-4.8L-1-7.2L-3.4-4.8L-5.2-6.8L-7.2-4.4Z`,
    ),
    line("M-5-11L-6.4-8M-.6-11.6L-1-9M4-11L5-8.4"),
  ];
}

function sideburns() {
  return [
    shape("hair", "M6.2-7H9.8Q10.4-3.6 8.8-1.8L8.4 3.4Q6.6 1 6.2-7ZM-7.2-7H-9.4Q-9.8-3-8.4 1Z"),
  ];
}

/** Bald on top. */
function whiskers() {
  return [
    shape("grey", "M7.4-7C12-7.6 12.6-2.6 9.6-1.6C9 3 10 7 6.4 9.6C5 6 7.6 2 7-2Q6-5 7.4-7Z"),
    shape(
      "grey",
      "M-7.4-7C-11.6-7-11.4-2-9.4 0C-9.8 4-9.4 7-6.8 9.4C-6.6 5-8.4 2-8-2Q-6.8-5-7.4-7Z",
    ),
    line(
      "M-4.4-6.2Q-.6-7.4 3.6-6.2M-3-8Q-.4-8.8 2.4-8M-1-11.2Q-1.6-14 1-14.6M1-11.2Q1.2-13 3.2-13.4",
    ),
    shape("paper", "M-4.4 8.2Q-1.2 9 2.4 8Q-1 13-4.4 8.2Z"),
  ];
}

function parting() {
  return [
    shape(
      "hair",
      "M-2-8.4C-3.6-5.4-7.2-5.6-8.3 1.4C-11.6-4-10-12.6-1-12.8C9.5-12.8 12-4 8.5 2C7.6-5 1.5-4.5-2-8.4Z",
    ),
    line("M.6-9.4C4-7 8-7 9-2.6M-3.6-9.4C-5.6-7.4-8.2-7-8.8-3.6M-1.6-12.4L-2-8.4"),
  ];
}

function bun() {
  return [
    shape("hair", disc(3, -13.4, 4.6)),
    line("M.4-15.6Q4-17.4 6.2-13.6"),
    band("gold", "M-3.4-16.4L9.6-13", 0.6),
  ];
}

function curls() {
  const locks = [
    [8.6, -6],
    [10.4, -1],
    [10.6, 4.4],
    [9, 9.4],
  ];
  return [
    bothSides(
      ...locks.flatMap(([x, y]) => [
        shape("hair", disc(x, y, 3.7)),
        line(`M${x + 0.4} ${y - 1.6}q2.4 1.4 0 3.2`),
      ]),
    ),
  ];
}

function greyLocks() {
  return [
    bothSides(
      shape("grey", "M0-7H10C12.5-2 11.4 3 13 7.5C15 11 11.6 14.4 8 12.6H0Z"),
      line("M10.6-2C11 3 10.4 6 11.6 10"),
    ),
  ];
}

function flower() {
  return [
    moved("translate(7.4 -8.6)", shape("red", petals(6, 4.6, 3)), shape("gold", disc(0, 0, 1.3))),
  ];
}

function pearls() {
  return [
    shape("paper", disc(8.8, 5.6, 1.1)),
    shape("gold", disc(0, 18.4, 1.7)),
    wash("red", disc(0, 18.4, 0.8)),
  ];
}

function bowTie() {
  return [
    shape("lining", "M0 17.8L5 15.6V20.4ZM0 17.8L-5 15.6V20.4Z"),
    shape("lining", disc(0, 17.8, 1.1)),
  ];
}

function strawHat() {
  return [
    moved(
      "rotate(-7)",
      shape("gold", "M-15.5-8.4Q0-13 16-8.4Q0-4.6-15.5-8.4Z"),
      shape("gold", "M-8-9.4L-7.2-16Q0-18.2 7.8-16L8.6-9.4Q0-7.6-8-9.4Z"),
      shape("lining", "M-8-9.4L-7.7-12Q0-10.4 8.3-12L8.6-9.4Q0-7.6-8-9.4Z"),
      bars("ink", "M-6.4-14.2Q0-13.2 7-14.2", 1.8, ".25 1.5"),
    ),
  ];
}

function bowler() {
  return [
    shape("robe", "M-8.6-7C-9.6-21 10-21 9.2-7Z"),
    shape("gold", "M-8.6-7L-8.5-9.8Q0-8.4 9.1-9.8L9.2-7Z"),
    shape("robe", "M-13-8.6Q0-5.6 13.4-8.6C13-3.4-12.6-3.4-13-8.6Z"),
    line("M-5.6-12Q-5-15-2-15.8", 0.6, "steel"),
  ];
}

function flatCap() {
  return [
    shape("lining", "M-10-7C-12-13-4-15.6 2-15C9-14.6 13-10 10.2-5.4Q0-8.4-10-7Z"),
    line("M-5-13.4L-6-8M0-14.6V-8M5-14L6-7.4M-9-10.6Q1-12.4 10.6-9.4", 0.4, "gold"),
    shape("lining", "M-13-5.4Q-8-9.8 5-7Q-3-4-13-5.4Z"),
  ];
}

function scholarsCap() {
  return [
    shape("lining", "M-9-6L-11.6-14.6Q0-20 12-14.6L9.4-6Z"),
    line("M-4.4-9L-5.4-16.4M.2-9V-17M4.8-9L5.8-16.4", 0.6, "gold"),
    shape("gold", "M-9.8-8.8Q0-10.8 10.2-8.8L9.4-5.2Q0-7-9-5.2Z"),
    beads("red", "M-7.4-7.3Q0-8.7 8.4-7.2", 1.3, 2.55),
  ];
}
