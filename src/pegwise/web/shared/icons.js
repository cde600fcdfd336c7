import { svg } from "./dom.js";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";
const PATHS = {
  analyse: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 21 21",
  back: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5",
  bell: "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zM10 21h4",
  board: "M3 7h18v10H3zM7 10.5v.1M12 10.5v.1M17 10.5v.1M7 13.5v.1M12 13.5v.1M17 13.5v.1",
  close: "M6 6l12 12M18 6 6 18",
  count: "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  files: "M3 6h7l2 2.5h9V19H3z",
  flag: "M5 21V4h13l-3 4 3 4H5",
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 17v.1`,
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  history: "M5 20v-7M12 20V4M19 20V9",
  list: "M4 6h.1M4 12h.1M4 18h.1M9 6h11M9 12h11M9 18h11",
  menu: "M4 6h16M4 12h16M4 18h16",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  new: "M12 5v14M5 12h14",
  open: "M12 15V4M7.5 8.5 12 4l4.5 4.5M4 15v5h16v-5",
  pause: "M8 5v14M16 5v14",
  people:
    "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 15a6 6 0 0 1 3 5",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M5 21a7 6 0 0 1 14 0",
  play: "M9 4h11v16H9zM9 6 3 8l3.5 11.5L9 19",
  practice: `${RING}M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 12v.1`,
  quick: "M13 3 5 14h6l-1 7 8-11h-6z",
  resume: "M7 4v16l13-8z",
  save: "M12 4v11M7.5 10.5 12 15l4.5-4.5M4 15v5h16v-5",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  share: "M12 14V3M8 7l4-4 4 4M8 10H5v11h14V10h-3",
  tick: "M4 13l5 5L20 6",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const frame = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", frame, svg("path", { d: PATHS[name] }));
}
