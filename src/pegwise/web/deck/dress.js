// What the court wears. Clothes are drawn for the side x > 0, from the neck to the
// card's middle at y = 70, where they are left open so as to run on into the other end.

import { band, bars, beads, line, shape, wash } from "./pen.js";

export function kingsRobe() {
  const hem = "M23 48.5C29 54 31 62 31 70.1";
  const ermine = "M11 45C17 52 18.5 62 18.5 70.1";
  const tails = [
    [13.8, 50.5],
    [15, 56],
    [19, 59.5],
    [17, 65.5],
  ];
  return [
    shape("robe", "M3 70.1V44H11C20 46 30 48 35 53C39.5 57.5 41 64 41 70.1"),
    beads("gold", "M32.4 54C36 58.5 37.2 64 37.2 70", 1.5, 3.4),
    band("gold", hem, 3.2),
    bars("ink", hem, 1.8, ".5 1.2"),
    line("M20.6 51C24.4 56 25.8 63 25.8 70", 0.5, "gold"),
    wash("lining", "M-.1 44H11C17 52 18.5 62 18.5 70.1H-.1"),
    line("M0 55L14 69M6 53L15 62M0 63L7 70M12 54L0 66M14 60L4 70M6 52L0 58", 0.45, "gold"),
    band("paper", ermine, 7),
    ...tails.map(([x, y]) => wash("ink", `M${x} ${y}q1.7 2.8 0 3.4q-1.7-.6 0-3.4Z`)),
    band("gold", "M12 52Q8 59.5-.1 59.5", 1.9),
    beads("red", "M11.6 52.7Q8 59.5 0 59.5", 1.1, 2.2),
  ];
}

export function queensGown() {
  const stole = "M15 48.5C22 54 13.5 62 13.5 70.1";
  const cuff = "M25 52C30.5 57 24.5 63 24.5 70.1";
  return [
    shape("robe", "M3 70.1V50H13C22 48.5 31 50 35.5 56C39 61 37 66 37 70.1"),
    line("M30 54C35 59 30.5 64 30.5 70", 0.5, "gold"),
    beads("paper", "M32.8 55.6C36.4 60 33.8 65 33.8 70", 1.1, 2.3),
    band("lining", cuff, 3.6),
    beads("gold", cuff, 1.5, 2.85),
    wash("paper", "M-.1 48H15C22 54 13.5 62 13.5 70.1H-.1"),
    line("M3 60L2 70M6 60L4.4 70M9 59L6.8 70M12 57L9.2 70", 0.6, "robe"),
    band("gold", "M12.6 49.5Q9 60-.1 60", 3.4),
    beads("lining", "M12.2 50.6Q9 60 0 60", 1.5, 2.75),
    band("gold", stole, 4.2),
    bars("red", stole, 2, "1.6 1.2"),
  ];
}

export function jacksDoublet() {
  const wing = "M23 49.5C20 56 20 63 21.5 70.1";
  return [
    shape("lining", "M20 70.1V50C30 47 38 53 39.5 61Q40.2 66 39 70.1"),
    shape("gold", "M26 52.5Q24 61 26.4 68.5Q29.4 60 26 52.5Z"),
    shape("gold", "M30.4 53Q29.6 61 31.4 68.5Q34.6 60 30.4 53Z"),
    shape("gold", "M34.6 56.5Q34.8 62 35.6 68Q38.2 62 34.6 56.5Z"),
    shape("robe", "M3 70.1V47H8L23 49.5C20 56 20 63 21.5 70.1"),
    line("M7 57L19 52M7 61.5L18 57M7 66L18 61.5M7.6 70L18 66", 0.9, "gold"),
    band("gold", wing, 3.6),
    beads("ink", wing, 1.1, 2.33),
    wash("gold", "M-.1 48H4.6V70.1H-.1"),
    line("M2.8 52V70M4.6 52V70"),
    shape("paper", "M-.1 48H9L14.5 49.4Q14 53 11 53.2Q10 56.2 6.8 55.4Q4.6 57.8 2 55.8L-.1 52"),
    beads("ink", "M12 50.8Q8.5 54.4 3 54.2", 0.7, 1.7),
    beads("red", "M0 58V70", 1.7, 3),
  ];
}
