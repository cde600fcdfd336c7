// The jack, queen and king: a head, clothes and something held, put together for each suit.

import { jacksDoublet, kingsRobe, queensGown } from "./dress.js";
import { jacksHead, kingsHead, queensHead } from "./heads.js";
import { disc, inked, line, petals, shape, wash } from "./pen.js";
import { banner, halberd, lily, rose, sceptre, sword } from "./regalia.js";
import { bothEnds, bothSides, element, HEIGHT, moved, WIDTH } from "./svg.js";

/**
 * @typedef {object} Figure
 * @property {() => SVGElement[]} head
 * @property {() => SVGElement[]} clothes
 * @property {(suit: string) => SVGElement[]} inBlack what it holds in clubs and spades
 * @property {(suit: string) => SVGElement[]} inRed and in diamonds and hearts
 */

/** @type {Record<string, Figure>} */
export const COURT = {
  J: { head: jacksHead, clothes: jacksDoublet, inBlack: halberd, inRed: banner },
  Q: { head: queensHead, clothes: queensGown, inBlack: lily, inRed: rose },
  K: { head: kingsHead, clothes: kingsRobe, inBlack: sword, inRed: sceptre },
};
const LOOKING_RIGHT = "DS";

/**
 * The double-headed figure of a full face.
 * @param {Figure} figure
 * @param {string} suit
 */
export function doubleFigure(figure, suit) {
  const facing = LOOKING_RIGHT.includes(suit) ? -1 : 1;
  const held = "DH".includes(suit) ? figure.inRed : figure.inBlack;
  return inked(
    bothEnds(
      wash("pale", "M26 5H91Q95 5 95 9V70H5V52H20Q26 52 26 46Z"),
      line("M5 70V52H20Q26 52 26 46V5H91Q95 5 95 9V70", 0.6, "gold"),
    ),
    bothEnds(
      moved(`translate(${WIDTH / 2} 0)`, bothSides(...figure.clothes())),
      moved(`translate(${WIDTH / 2} 30.5) scale(${facing * 1.05} 1.05)`, ...figure.head()),
      moved("translate(82 0)", ...held(suit)),
    ),
    moved(
      `translate(${WIDTH / 2} ${HEIGHT / 2})`,
      shape("gold", disc(0, 0, 6.4)),
      shape("lining", disc(0, 0, 5)),
      wash("paper", petals(8, 4.7, 1.7)),
      shape("red", disc(0, 0, 1.3)),
    ),
  );
}

/**
 * The framed head and shoulders in the lower corner of a compact face.
 * @param {Figure} figure
 */
export function portrait(figure) {
  const frame = "M44 55H95V135H44Z";
  const crop = { x: 44, y: 55, width: 51, height: 80, viewBox: "-18.5 4 37 58" };
  const sitter = [bothSides(...figure.clothes()), moved("translate(0 30.5)", ...figure.head())];
  return inked(wash("pale", frame), element("svg", crop, ...sitter), line(frame, 1.5, "gold"));
}
