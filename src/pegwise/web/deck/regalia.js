// What the court carries, each upright on the line x = 0.

import { band, bars, beads, disc, line, petals, shape, wash } from "./pen.js";
import { pip } from "./suits.js";
import { bothSides, moved } from "./svg.js";

/** A hand that closes round an upright staff at x = 0, with its cuff. */
function hand() {
  return moved(
    "translate(0 55)",
    shape("paper", "M-4.4 3.6L3.6 2.6L5.2 7.4Q0 10-4.8 8.4Z"),
    beads("robe", "M-3.2 7Q0 7.8 3.8 6.2", 1, 1.75),
    shape(
      "skin",
      "M-3.2-2.6Q-1-4.6 2.2-3.6Q4.6-2 3.8 1.4Q3.4 4.4 0 4.6Q-3.8 4.8-3.8 3Q-4.6 0-3.2-2.6Z",
    ),
    line("M-3.7-1.3H.6M-4 .6H.6M-3.8 2.5H.4"),
  );
}

export function sword() {
  return [
    shape("steel", "M0 10L2.6 15.5V47H-2.6V15.5Z"),
    wash("paper", "M0 11L-2.3 15.6V47H0Z"),
    line("M0 16V47"),
    shape("gold", "M-1.4 48H1.4V54H-1.4Z"),
    shape("gold", "M-7 44.5Q0 48.5 7 44.5L7.6 47Q0 51.5-7.6 47Z"),
    shape("gold", disc(-7.4, 45.4, 1.5) + disc(7.4, 45.4, 1.5)),
    shape("red", disc(0, 47.8, 1.6)),
    hand(),
  ];
}

export function rose() {
  return [
    ...stem(),
    moved(
      "translate(.5 24)",
      moved("rotate(36)", shape("leaf", petals(5, 9, 3.6))),
      ...[0, 72, 144, 216, 288].map((angle) =>
        moved(
          `rotate(${angle})`,
          shape("red", "M0 0L-3.6-4.8C-4.4-7.6-1.4-8.4 0-7.2C1.4-8.4 4.4-7.6 3.6-4.8Z"),
        ),
      ),
      moved("rotate(36)", shape("paper", petals(5, 5.2, 4.2))),
      shape("gold", disc(0, 0, 1.9)),
    ),
    hand(),
  ];
}

export function halberd() {
  return [
    band("gold", "M0 20V54", 1.6),
    bars("red", "M0 40V52", 1.6, "1.2 1.2"),
    shape("steel", "M0 8.5Q3.6 15 1 19.5H-1Q-3.6 15 0 8.5Z"),
    shape(
      "steel",
      "M1 23.5Q4.5 23.5 6.4 19.5Q11.5 26.5 6.4 34Q4.5 29.5 1 29.5ZM-1 24.5L-6 26.5L-1 28.5Z",
    ),
    line("M0 12V19M6.8 22.5Q9 26.6 6.8 31"),
    shape("gold", "M-1.6 19.5H1.6V31.5H-1.6Z"),
    shape("robe", "M-1.4 32.5H1.4L2.8 39H-2.8Z"),
    hand(),
  ];
}

/** @param {string} suit */
export function sceptre(suit) {
  return [
    band("gold", "M0 28V54", 2),
    bars("ink", "M0 37V50", 2, ".4 1.6"),
    shape("gold", `M-4.4 26.5H4.4Q1.4 30 1.4 33H-1.4Q-1.4 30-4.4 26.5Z${disc(0, 34.4, 2.2)}`),
    shape("gold", `M0 8.4L2 11.4L0 14L-2 11.4Z${disc(0, 20.6, 7.6)}`),
    shape("paper", disc(0, 20.6, 6.2)),
    pip(suit, 0, 20.8, 9),
    hand(),
  ];
}

function stem() {
  return [
    band("leaf", "M0 54C-1.5 45 2.5 38 .5 28", 0.7),
    shape("leaf", "M0 46C.5 41 4 38.5 7.5 38.5C7 43 4 46 0 46Z"),
    shape("leaf", "M.8 41C-3 41-5.6 38-6 34.5C-2 34.5 .6 37 .8 41Z"),
    line("M.4 45.6L5.4 40.4M.4 40.6L-4.2 36.2", 0.25),
  ];
}

export function lily() {
  return [
    ...stem(),
    moved(
      "translate(.6 0)",
      bothSides(
        line("M0 24Q3.4 20 4.4 15"),
        shape("red", disc(4.6, 14.2, 0.9)),
        shape("gold", "M0 30C.4 22 4 17 7.6 18.6C10 20 9 23.6 7 24C6.6 21 3.6 24 2.6 30Z"),
      ),
      shape("robe", "M0 11.5C4.6 17 3.6 23 0 30C-3.6 23-4.6 17 0 11.5Z"),
      line("M0 16V27", 0.45, "gold"),
      shape("leaf", "M-3.4 28.4H3.4Q2.6 32.4 0 32.6Q-2.6 32.4-3.4 28.4Z"),
    ),
    hand(),
  ];
}

/** @param {string} suit */
export function banner(suit) {
  return [
    band("gold", "M0 14V54", 1.6),
    bars("red", "M0 40V52", 1.6, "1.2 1.2"),
    shape("steel", "M0 8Q3 12.5 .9 16H-.9Q-3 12.5 0 8Z"),
    shape("gold", "M-7 19H7V39L0 34.6L-7 39Z"),
    shape("paper", "M-5.6 19H5.6V36.4L0 32.9L-5.6 36.4Z"),
    band("gold", "M-8.2 18.4H8.2", 1.2),
    pip(suit, 0, 26.2, 9),
    hand(),
  ];
}
