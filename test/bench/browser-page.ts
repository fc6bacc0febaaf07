/** The part of the browser benchmark that runs in Chromium, on the player's own classes. */
import { Session } from "../../tools/replay/session.ts";
import { Timeline } from "../../tools/replay/timeline.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { Machine } from "../../vm/machine.ts";
import { FRAME_RATE } from "../../vm/registers.ts";
import { Readout } from "../../web/play/readout.ts";
import { Stage } from "../../web/play/stage.ts";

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

/** Plays a stretch of a replay, a frame for each picture of the display. Gives each frame's milliseconds. */
export async function frameTimes({ bytes, replay, from, frames }) {
  const machine = machineOf(bytes);
  const stage = new Stage(machine.cartridge.rom.art.palette);
  const inputs = replay.runs.flatMap((input, at) => (at % 2 ? [] : Array(replay.runs[at + 1]).fill(input)));
  const timeline = new Timeline(machine, 1, { ...replay, runs: [] });
  const readout = new Readout(machine.cartridge.rom.art);
  document.body.append(stage.element, readout.counters, readout.slots);
  for (const input of inputs.slice(0, from)) timeline.record(input);
  const times = [];
  for (const input of inputs.slice(from, from + frames)) {
    await new Promise(requestAnimationFrame);
    times.push(
      timed(() => {
        timeline.record(input);
        stage.draw(machine, {});
        readout.show(machine.panel(), 0);
      }),
    );
  }
  document.body.replaceChildren();
  return times;
}

/** Follows the replay, then taps random arrows and rewinds after each death. Null if it cannot last an hour. */
export function hourOfPlay({ bytes, replay, from }) {
  const random = generator();
  const session = new Session(machineOf(bytes), 1, () => 0);
  session.start({ replay, assisted: false });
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
