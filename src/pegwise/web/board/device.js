/** Making a phone behave as a board should. */

/** @import { Screen } from "../shared/screen.js" */

const DOUBLE_TAP = { ms: 350, px: 16 };

/* eslint-disable baseline/use-baseline -- a browser without a wake lock only sleeps */

/** A browser lets go when the page is hidden, and Safari asks for a tap first. @param {Screen} screen */
export function stayAwake(screen) {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let held;
  const hold = () => {
    held = Promise.resolve(held).then((lock) => {
      if (lock?.released === false || screen.signal.aborted) return lock;
      return navigator.wakeLock?.request().catch(() => undefined);
    });
  };
  hold();
  screen.on(document, "visibilitychange", hold);
  screen.on(document, "click", hold);
  screen.onLeave(async () => (await held)?.release());
}

/** The second half of a double tap must not press whatever the first has put under the finger.
 * @param {Screen} screen
 */
export function forgiveDoubleTaps(screen) {
  /** @type {{ button: Element, event: MouseEvent } | undefined} */
  let last;
  /** @param {MouseEvent} event */
  const check = (event) => {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button || !event.detail) return; // a key's press has no place
    const { clientX, clientY, timeStamp } = last?.event ?? event;
    const near = Math.hypot(event.clientX - clientX, event.clientY - clientY) < DOUBLE_TAP.px;
    const soon = event.timeStamp - timeStamp < DOUBLE_TAP.ms;
    if (last && last.button !== button && near && soon) event.stopPropagation();
    else last = { button, event };
  };
  screen.on(document, "click", check, { capture: true });
}
