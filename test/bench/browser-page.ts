/** The part of the browser benchmark that runs in Chromium, on the player's own classes. */
import "../../web/ui/theme.css";
import { options } from "preact";
import { Keypad } from "../../tools/replay/keypad.ts";
import { Session } from "../../tools/replay/session.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { Machine } from "../../vm/machine.ts";
import { FRAME_RATE } from "../../vm/registers.ts";
import { playParts } from "../../web/entries/parts.ts";
import { PAGE_GAMES } from "../../web/games/index.ts";
import { Model } from "../../web/model/model.ts";
import { describePack } from "../../web/model/pack.ts";
import { Progress } from "../../web/model/progress.ts";
import { Store } from "../../web/model/store/store.ts";
import { storageBackend } from "../../web/model/store/web-storage.ts";
import { mountPlay } from "../../web/screens/play/mount.ts";

const HOUR = 3600 * FRAME_RATE;
const MAX_DEATHS = 5000;

const machineOf = (bytes) => new Machine(decodeCartridge(Uint8Array.from(bytes)));

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The same numbers in every run. */
function generator() {
  let state = 1;
  return (below) => (state = (state * 48271) % 0x7fffffff) % below;
}

/**
 * Plays a stretch of a replay on the real play screen, in the place of the keypad. Gives each picture's milliseconds,
 * with any rendering that it causes, and counts the pictures that rendered a component though no text changed.
 */
export async function frameTimes({ bytes, replay, from, frames }) {
  const inputs = replay.runs.flatMap((input, at) => (at % 2 ? [] : Array(replay.runs[at + 1]).fill(input)));
  const runs = inputs.slice(0, from).flatMap((input) => [input, 1]);
  const [{ sample }, request] = [Keypad.prototype, requestAnimationFrame];
  let [frame, needless, hasRendered, onPicture] = [from, 0, false];
  Keypad.prototype.sample = () => inputs[frame++] ?? 0;
  window.requestAnimationFrame = (callback) => void (onPicture = callback);
  const { diffed } = options;
  options.diffed = (node) => ((hasRendered = true), diffed?.(node));
  const model = new Model(new Store(storageBackend()), PAGE_GAMES);
  const progress = new Progress(model, describePack(PAGE_GAMES, machineOf(bytes).cartridge));
  model.settings.change({ muted: true });
  progress
    .recordingsOf(1)
    .autosave({ replay: { ...replay, runs }, help: "none" }, { score: 0, counters: [] });
  const shown = { recordings: progress.recordingsOf(1), settings: model.settings };
  const screen = mountPlay(document.body, PAGE_GAMES, playParts(), shown);
  for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code: "Space" }));
  const times = [];
  for (let picture = 0; picture < frames; picture++) {
    const [now, text] = [await new Promise(request), document.body.textContent];
    hasRendered = false;
    const start = performance.now();
    onPicture(now);
    // Preact renders in a microtask.
    await Promise.resolve();
    times.push(performance.now() - start);
    if (hasRendered && text === document.body.textContent) needless++;
  }
  screen.close();
  [Keypad.prototype.sample, window.requestAnimationFrame, options.diffed] = [sample, request, diffed];
  if (frame - from < frames * 0.9) throw new Error("the game did not run");
  return { times, needless };
}

/** Follows the replay, then taps random arrows and rewinds after each death. Null if it cannot last an hour. */
export function hourOfPlay({ bytes, replay, from }) {
  const random = generator();
  const session = new Session(machineOf(bytes), 1, () => 0);
  session.start({ replay, help: "none" });
  const { timeline, machine } = session;
  timeline.seek(from);
  for (let deaths = 0; timeline.position < HOUR;) {
    const key = 1 << random(4);
    session.press(key);
    session.release(key);
    for (let frame = 0; frame < 12; frame++) session.tick();
    if (machine.playing) continue;
    if (++deaths > MAX_DEATHS) return null;
    session.rewind(30 + random(300));
    session.endRewind();
  }
  const seeks = Array.from({ length: 500 }, () => timed(() => timeline.seek(random(HOUR))));
  return { historyBytes: timeline.bytes, seeks };
}
