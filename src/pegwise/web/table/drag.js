/** Dragging a card by mouse, pen or finger. */

const THRESHOLD = 9; // px before a press becomes a drag

/**
 * @param {HTMLButtonElement} button holds the card
 * @param {object} drag
 * @param {() => boolean} drag.allowed
 * @param {(x: number, y: number) => boolean} drag.accepts whether a drop here counts
 * @param {() => void} drag.onDrop
 */
export function makeDraggable(button, { allowed, accepts, onDrop }) {
  /** @type {PointerEvent | null} */
  let press = null;
  let dragged = false;

  /** @param {boolean} dropped */
  function release(dropped) {
    const card = button.querySelector(".card");
    press = null;
    button.classList.remove("dragged", "droppable");
    // A dropped card stays where it is, and slides on from there when it is laid.
    if (dropped) onDrop();
    else if (card instanceof HTMLElement) card.style.transform = "";
  }

  button.addEventListener("pointerdown", (event) => {
    dragged = false;
    if (button.disabled || event.button !== 0 || !event.isPrimary || !allowed()) return;
    press = event;
    button.setPointerCapture(event.pointerId);
  });
  button.addEventListener("pointermove", (event) => {
    const card = button.querySelector(".card");
    if (press?.pointerId !== event.pointerId || !(card instanceof HTMLElement)) return;
    const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
    dragged ||= Math.hypot(x, y) > THRESHOLD;
    if (!dragged) return;
    button.classList.add("dragged");
    button.classList.toggle("droppable", accepts(event.clientX, event.clientY));
    card.style.transform = `translate(${x}px, ${y}px)`;
  });
  button.addEventListener("pointerup", (event) => {
    if (press?.pointerId !== event.pointerId) return;
    release(dragged && allowed() && accepts(event.clientX, event.clientY));
  });
  button.addEventListener("pointercancel", () => release(false));
  button.addEventListener("keydown", (event) => {
    if (event.key === "Escape") release(false);
  });
  // A mouse drag ends with a click as well, which must not act a second time.
  const swallow = (/** @type {MouseEvent} */ event) => {
    if (dragged && event.detail > 0) event.stopImmediatePropagation();
  };
  button.addEventListener("click", swallow, { capture: true });
}
