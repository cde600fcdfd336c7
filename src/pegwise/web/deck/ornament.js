// The engraver's work: the aces and the back.

import { beads, disc, line, petals, wash } from "./pen.js";
import { pip, SUIT_SHAPES } from "./suits.js";
import { bothEnds, bothSides, element, HEIGHT, moved, WIDTH } from "./svg.js";

const CENTRE = `translate(${WIDTH / 2} ${HEIGHT / 2})`;

/**
 * A ring of waves that cross like the rosette on a banknote, as path data.
 * @param {number} radius
 * @param {number} depth
 * @param {number} waves
 * @param {number} laps shares no factor with `waves`, so that each lap falls between the others
 */
function guilloche(radius, depth, waves, laps) {
  const steps = waves * 14;
  const points = Array.from({ length: steps }, (_, step) => {
    const turn = (2 * Math.PI * step) / steps;
    const reach = radius + depth * Math.cos(waves * turn);
    return [Math.sin(laps * turn), -Math.cos(laps * turn)].map((way) => (reach * way).toFixed(2));
  });
  return `M${points.join(" ")}Z`;
}

/** @param {string} suit */
export function ace(suit) {
  if (suit === "S") return aceOfSpades();
  return moved(
    CENTRE,
    line(guilloche(30.5, 2, 40, 3), 0.35, "gold"),
    line(disc(0, 0, 27.5), 0.5, "gold"),
    pip(suit, 0, suit === "H" ? 2 : -0.5, 38),
  );
}

function aceOfSpades() {
  const outline = SUIT_SHAPES.S ?? "";
  const inlay = `M0-42C13-22 39.5-9.5 39.5 12C39.5 22 32.5 28.5 24 28.5C17 28.5 11 24 8 17.5`;
  const scrolls = `M11 5C15-3 26-5 31 3C36 11 32 22 24 22C17 22 15 13 21 10.5C26 9 28 16 23.5 16.5
    M4-12C8-15 14-14 16-10C17.5-6 13-4 11.5-7`;
  const leaves = `M0-35C3.6-28 3.6-22 0-14ZM2.4-15C3-21 6-24 10-23.5C9.5-19 7-16 2.4-15Z`;
  const flourish = "M0 41C7 41 10 38 16 38.5C22 39 22 46 17.5 46C14.5 46 14.5 42 17 42";
  return moved(
    CENTRE,
    element(
      "g",
      { transform: "translate(0 -3) scale(.7)", "stroke-linejoin": "round" },
      line(outline, 8, "gold"),
      line(outline, 6, "paper"),
      pip("S", 0, 0, 100),
      bothSides(
        line(inlay, 0.8, "gold"),
        line(scrolls, 1.3, "paper"),
        wash("gold", leaves + disc(23.3, 15.4, 1.9) + disc(11.9, -7.6, 1.4)),
      ),
      moved(
        "translate(0 2)",
        line(disc(0, 0, 11.5), 0.9, "gold"),
        moved("rotate(22.5)", wash("paper", petals(8, 8.5, 1.8))),
        wash("gold", petals(8, 10.5, 2.4)),
        wash("ink", disc(0, 0, 1.8)),
      ),
      beads("gold", "M0 21V46", 2.2, 5.5),
    ),
    bothSides(line(flourish, 0.8, "gold")),
    moved("translate(0 46.5)", wash("gold", petals(4, 3.6, 1.6))),
    moved("translate(0 -48)", wash("gold", petals(4, 5.5, 2.2))),
  );
}

/** Interlaced circles that fill the panel of the back, as path data. */
function trellis() {
  const arc = "a3.75 3.75 0 0 0";
  const star = `${arc} 3.75-3.75${arc} 3.75 3.75${arc}-3.75 3.75${arc}-3.75-3.75`;
  let d = "";
  for (let row = 0; row < 15; row += 1) {
    for (let column = 0; column < 10; column += 1) {
      const [x, y] = [12.5 + column * 7.5, 13.75 + row * 7.5];
      d += `M${x} ${y + 3.75}${star}${disc(x + 3.75, y + 3.75, 3.75)}`;
    }
  }
  return d;
}

export function backPattern() {
  const ground = { class: "deck-ground", fill: "currentColor" };
  return [
    element("rect", { ...ground, x: 4.5, y: 4.5, width: 91, height: 131, rx: 4 }),
    element("g", { opacity: 0.6 }, line(trellis(), 0.35, "pale")),
    line("M12.5 13.75H87.5V126.25H12.5Z", 0.7, "gold"),
    line(
      "M9 7.5H91Q92.5 7.5 92.5 9V131Q92.5 132.5 91 132.5H9Q7.5 132.5 7.5 131V9Q7.5 7.5 9 7.5Z",
      0.6,
      "pale",
    ),
    // The holes of a cribbage board run round the edge, in fives.
    bothEnds(holes()),
    bothEnds(medallion(27, 8)),
    moved(
      CENTRE,
      wash("ground", disc(0, 0, 29)),
      line(disc(0, 0, 29), 0.9, "gold"),
      line(guilloche(22, 5, 36, 5), 0.35, "pale"),
      line(disc(0, 0, 15.5), 0.7, "gold"),
      moved("rotate(22.5)", wash("pale", petals(8, 12, 2.6))),
      wash("gold", petals(8, 14.5, 3.4)),
      wash("ground", disc(0, 0, 3.6)),
      wash("pale", disc(0, 0, 2)),
    ),
  ];
}

function holes() {
  const across = [0, 1, 2, 3, 4].map((five) => `M${15 + five * 15} 10.6h10.1`);
  const down = [0, 1, 2, 3, 4, 5, 6].map((five) => `M10 ${17 + five * 16}v10.1`);
  return beads("pale", [...across, ...down].join(""), 1.2, 2.5);
}

/**
 * @param {number} y
 * @param {number} radius
 */
function medallion(y, radius) {
  return moved(
    `translate(${WIDTH / 2} ${y})`,
    wash("ground", disc(0, 0, radius)),
    line(disc(0, 0, radius), 0.7, "gold"),
    wash("pale", petals(8, radius - 1.2, 1.8)),
    wash("gold", disc(0, 0, 1.5)),
  );
}
