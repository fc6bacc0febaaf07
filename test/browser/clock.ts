/**
 * The fake clock of every page under test, so that no test depends on how fast the computer is.
 *
 * - Game time runs by itself, at up to four times real time. A busy computer slows it, and never makes it jump.
 * - It stands still while a key, button or finger is down, so a press is a tap unless the test calls `advance`.
 * - Half a second passes before each click, so that two clicks are no double click by accident.
 * - A timer of over a second, such as a toast's or a timeout, fires only in `skipWaits`. Shorter ones are real.
 *
 * Playwright's own clock either follows real time or stops every timer, and so does none of this.
 */

/** How long a step waits, in real time, before its test fails. While writing a test, a shorter wait is handier. */
export const PATIENCE_MS = Number(process.env.TILECART_PATIENCE_MS ?? 60_000);

/** Runs in each page before its own scripts. */
export function installClock() {
  const { setTimeout, clearTimeout, requestAnimationFrame } = window;
  const [frameRequests, waits, pressed] = [new Map(), new Map(), new Set()];
  let now = 0;
  let lastId = 1e9;
  let nextTick;

  function call(callback, ...given) {
    try {
      callback(...given);
    } catch (error) {
      reportError(error);
    }
  }

  /** Calls those of the callbacks that are there now, unless an earlier one cancels them. */
  function callAll(callbacks) {
    for (const [id, callback] of Array.from(callbacks)) if (callbacks.delete(id)) call(callback, now);
  }

  window.clock = {
    isStopped: false,
    realAnimationFrame: requestAnimationFrame.bind(window),
    frame(ms) {
      now += ms;
      callAll(frameRequests);
    },
    skipWaits: () => callAll(waits),
  };

  /** Six game frames in one animation frame save most of the drawing. */
  function tick() {
    nextTick = undefined;
    window.clock.frame(window.clock.isStopped || pressed.size > 0 ? 0 : 100);
  }

  performance.now = () => now;
  window.requestAnimationFrame = (callback) => {
    nextTick ??= setTimeout(tick, 25);
    frameRequests.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => void frameRequests.delete(id);
  window.setTimeout = (callback, ms, ...given) =>
    ms > 1000 ? (waits.set(++lastId, () => callback(...given)), lastId) : setTimeout(callback, ms, ...given);
  window.clearTimeout = (id) => void (waits.delete(id) || clearTimeout(id));

  const stamps = new WeakMap();
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      if (!stamps.has(this)) stamps.set(this, now);
      return stamps.get(this);
    },
  });
  function track({ type, isTrusted, code, pointerId }) {
    if (!isTrusted) return;
    if (type === "pointerdown" && pressed.size === 0 && !window.clock.isStopped) now += 500;
    pressed[type.endsWith("down") ? "add" : "delete"](code ?? pointerId);
  }
  for (const type of ["keydown", "keyup", "pointerdown", "pointerup", "pointercancel"])
    addEventListener(type, track, true);
  // The release of a key that moves the focus to another frame arrives there.
  addEventListener("blur", ({ isTrusted }) => isTrusted && pressed.clear());
}

/** From now on, time passes only in `advance`. As an `init`, it stops the clock from the start. */
export function stopClock() {
  window.clock.isStopped = true;
}

/** Lets exactly so much game time pass, on a display of `hertz`, even while a key is down. */
export function advance(page, seconds, hertz = 60) {
  return page.evaluate(
    ([count, ms]) => {
      for (let frame = 0; frame < count; frame++) window.clock.frame(ms);
    },
    [Math.round(seconds * hertz), 1000 / hertz],
  );
}

/** Fires the timers of over a second that are set now. */
export function skipWaits(page) {
  return page.evaluate(() => window.clock.skipWaits());
}

/** No time passes between the two halves. */
export async function doubleClick(locator) {
  const page = locator.page();
  await locator.waitFor();
  await advance(page, 0.6, 10);
  await page.evaluate(stopClock);
  await locator.dblclick({ delay: 40 });
  await page.evaluate(() => (window.clock.isStopped = false));
}
