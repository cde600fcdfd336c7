/** What is wrong with the way that a page is laid out. It knows cards, controls and text. */
async ({ within, fitsWindow }) => {
  // The board is carved again in the frame after a change of size.
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const LEAST_CARD = 44;
  const LARGE_PRINT = document.documentElement.dataset.print === "large";
  const LEAST_TYPE = LARGE_PRINT ? 18 : 12;
  const LARGE_TARGET = 48;
  const TARGETS = ".button, .segments label, .tick, select, .menu > *, .bar-end button, summary";
  const INDEX = 0.36; // of a card's width: its rank and suit
  const SLACK = 1.5;
  const SIDES = ["top", "right", "bottom", "left"];
  const PIECES = ".card, .pile, .board, .nameplate, .count, .gain, .marks > *, .button, input";
  const READ = ".card[data-card]:not(.rival-cards *)"; // a rival's were read in the show

  const root = document.querySelector(within);
  const faults = new Set();
  const name = (e) => `${e.getAttribute("class") ?? e.tagName} "${e.textContent.slice(0, 20)}"`;
  const seen = (e) => e.checkVisibility({ visibilityProperty: true }) && !e.closest(".unseen");
  const all = (selector) => [...root.querySelectorAll(selector)].filter(seen);

  /** The part of the window that is clear of a status bar, a notch and a home bar. */
  function safeArea() {
    const probe = document.body.appendChild(document.createElement("div"));
    probe.style.position = "fixed";
    for (const side of SIDES) probe.style[side] = `env(safe-area-inset-${side})`;
    const box = probe.getBoundingClientRect();
    probe.remove();
    return box;
  }
  const safe = safeArea();
  const leaves = (box, upAndDown) =>
    Math.min(box.left - safe.left, safe.right - box.right) < -SLACK ||
    (upAndDown && Math.min(box.top - safe.top, safe.bottom - box.bottom) < -SLACK);

  for (const dialog of document.querySelectorAll("dialog[open]")) {
    if (leaves(dialog.getBoundingClientRect(), true)) faults.add(`${name(dialog)} is off the screen`);
  }

  /** The part of a box that its ancestors do not cut off. */
  function shown(box, element) {
    let { left, right, top, bottom } = box;
    for (let e = element; e !== document.body; e = e.parentElement) {
      if (!["hidden", "auto"].includes(getComputedStyle(e).overflowY)) continue;
      const frame = e.getBoundingClientRect();
      [left, right] = [Math.max(left, frame.left), Math.min(right, frame.right)];
      [top, bottom] = [Math.max(top, frame.top), Math.min(bottom, frame.bottom)];
    }
    return { left, right, top, bottom };
  }

  const parts = all(PIECES).map((e) => ({ e, box: shown(e.getBoundingClientRect(), e) }));
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const e = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || !seen(e)) continue;
    const size = Number.parseFloat(getComputedStyle(e).fontSize);
    if (size < LEAST_TYPE - 0.01) faults.add(`${name(e)} is in ${size}px type`);
    range.selectNode(texts.currentNode);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      const spare = (bottom - top - 0.8 * size) / 2; // a line's box is taller than its letters
      const box = shown({ left, right, top: top + spare, bottom: bottom - spare }, e);
      parts.push({ e, box, text: true });
    }
  }

  for (const e of all(`${READ}, .card-button`)) {
    if (e.offsetWidth < LEAST_CARD) faults.add(`${name(e)} is ${e.offsetWidth}px wide`);
  }
  for (const e of LARGE_PRINT ? all(TARGETS) : []) {
    if (e.offsetHeight < LARGE_TARGET) faults.add(`${name(e)} is ${e.offsetHeight}px high`);
  }
  const cards = all(READ);
  for (const [index, card] of cards.entries()) {
    const a = card.getBoundingClientRect();
    for (const over of cards.slice(index + 1)) {
      const b = over.getBoundingClientRect();
      if (Math.abs(b.top - a.top) < a.height / 2 && Math.abs(b.left - a.left) < INDEX * a.width)
        faults.add(`${over.ariaLabel} hides ${card.ariaLabel}`);
    }
  }
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  if (fitsWindow) {
    if (page.scrollHeight > innerHeight) faults.add("the page scrolls");
    for (const e of all(".caption, .calls")) {
      if (e.scrollHeight > e.clientHeight + 3) faults.add(`${name(e)} scrolls`);
    }
  }

  /** Cards of one fan or pile lie on each other, and lines of one text may touch. */
  const fan = (e) => e.closest(".hand, .rival-cards, .spread, .pile, .laid-cards");
  const together = (a, b) =>
    a.e.contains(b.e) || b.e.contains(a.e) || (fan(a.e) && fan(a.e) === fan(b.e));
  const drawn = parts.filter(({ box }) => box.right > box.left && box.bottom > box.top);
  drawn.forEach((one, index) => {
    const a = one.box;
    if (leaves(a, fitsWindow)) faults.add(`${name(one.e)} is off the screen`);
    for (const other of drawn.slice(index + 1)) {
      const b = other.box;
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > SLACK && down > SLACK && !together(one, other))
        faults.add(`${name(one.e)} meets ${name(other.e)}`);
    }
  });
  return [...faults];
};
