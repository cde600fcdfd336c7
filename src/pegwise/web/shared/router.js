/**
 * Moving between screens without loading the document again, which would restart the host.
 * Each screen's address is also a file that starts the shell, so any static host can serve it.
 */

import { GONE } from "./api.js";
import { drawBar } from "./bar.js";
import { closeDialogs, notify } from "./dialog.js";
import { el, fileAt, fill, find } from "./dom.js";
import { onPlayer } from "./player.js";
import { Screen } from "./screen.js";

/** @typedef {{ folder: string, title: string, styles: string[] }} Route */

/** By file name. @type {Record<string, Route>} */
const ROUTES = {
  "index.html": { folder: "play", title: "", styles: ["table/tabletop.css", "play/play.css"] },
  "board.html": { folder: "board", title: "Real cards", styles: ["board/board.css"] },
  "review.html": { folder: "review", title: "Game review", styles: ["review/review.css"] },
  "analyse.html": { folder: "analyse", title: "Analyser", styles: ["analyse/analyse.css"] },
  "practice.html": { folder: "practice", title: "Practice", styles: ["practice/practice.css"] },
  "history.html": { folder: "history", title: "History", styles: ["history/history.css"] },
  "files.html": { folder: "files", title: "Files", styles: ["files/files.css"] },
  "help.html": { folder: "help", title: "How to play", styles: [] },
};
const HOME = new URL(".", location.href).href;

/** @type {Screen | undefined} */
let screen;

export function startRouter() {
  history.scrollRestoration = "manual"; // a screen has no height until its answers are in
  addEventListener("popstate", () => screen?.addressed || show());
  addEventListener("pagehide", keepScroll);
  document.addEventListener("click", follow);
  // A review is of one player's game.
  onPlayer("switch", () => (routeOf(location)?.folder === "review" ? go("history.html") : show()));
  show();
}

/** Open a screen. @param {string} href relative, like "review.html?game=3" or "./" */
export function go(href) {
  const url = new URL(href, HOME);
  if (url.href === location.href) return closeDialogs();
  keepScroll();
  history.pushState(null, "", url);
  show();
}

function keepScroll() {
  history.replaceState({ scrollY }, "");
}

/** Some static hosts drop the ".html". @param {{ href: string }} place */
function routeOf({ href }) {
  if (!href.startsWith(HOME)) return undefined;
  const name = href.slice(HOME.length).split(/[?#]/)[0] || "index";
  return ROUTES[name.endsWith(".html") ? name : `${name}.html`];
}

/** @param {MouseEvent} event */
function follow(event) {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!(link instanceof HTMLAnchorElement) || modified || event.defaultPrevented) return;
  if (link.target || link.getAttribute("href")?.startsWith("#") || !routeOf(link)) return;
  event.preventDefault();
  go(link.href);
}

async function show() {
  const route = routeOf(location) ?? ROUTES["index.html"];
  const first = !screen;
  if (screen) {
    screen.leave();
    closeDialogs();
    notify("");
  }
  const visit = new Screen((parts) => drawBar(route.folder, parts));
  screen = visit;
  const mount = await Promise.all([import(`../${route.folder}/main.js`), loadStyles(route)]).then(
    ([code]) => code.mount,
    () => mountFailure,
  );
  if (visit.signal.aborted) return;
  for (const link of styleLinks())
    link.media = link.dataset.screen === route.folder ? "" : "not all";
  document.title = [route.title, "Pegwise"].filter(Boolean).join(" · ");
  document.body.className = route.folder === "play" && mount !== mountFailure ? "playing" : "";
  visit.bar({});
  find("main").replaceWith(visit.main);
  scrollTo(0, 0);
  // A screen reader is told of the new screen by the focus. The table places that itself.
  if (!first && route.folder !== "play") visit.main.focus({ preventScroll: true });
  await mount(visit);
  if (!visit.signal.aborted && history.state?.scrollY) scrollTo(0, history.state.scrollY);
}

const styleLinks = () => [...document.querySelectorAll("link")].filter((it) => it.dataset.screen);

/** @type {Map<Route, Promise<unknown>>} */
const styled = new Map();

/** Only the present screen's styles are in force, so their names cannot clash. @param {Route} route */
function loadStyles(route) {
  const load = (/** @type {string} */ href) =>
    new Promise((onload, onerror) => {
      const link = {
        rel: "stylesheet",
        href: fileAt(href),
        media: "not all",
        "data-screen": route.folder,
      };
      document.head.append(el("link", { ...link, onload, onerror }));
    });
  if (!styled.has(route)) styled.set(route, Promise.all(route.styles.map(load)));
  return styled.get(route);
}

/** A browser remembers that a module failed to load, until it reloads. @param {Screen} screen */
function mountFailure({ main }) {
  const again = el("button", { class: "button", onclick: () => location.reload() }, "Try again");
  fill(main, el("div", { class: "paper" }, el("p", { role: "alert" }, GONE), again));
  main.className = "page";
}
