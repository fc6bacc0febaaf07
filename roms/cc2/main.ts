/** Chip's Challenge 2: what happens in one sub-tick, in order. A frame is a sub-tick. */
import { isPlaying } from "../console.ts";
import { readControls, reportPace } from "./controls.ts";
import { showPanel } from "./panel.ts";
import { actors, HEAD, is, NOBODY, putToSleep, State } from "./rules/actors.ts";
import { applyPresses } from "./rules/buttons.ts";
import { startSubtick } from "./rules/clock.ts";
import { decide } from "./rules/deciding.ts";
import { liveJets, runDevices } from "./rules/devices.ts";
import { ageRemains, checkEnding } from "./rules/endings.ts";
import { isRemains, Kind } from "./rules/kinds.ts";
import { takeTurn } from "./rules/movement.ts";
import { settlePower } from "./rules/power.ts";
import { isDormant } from "./rules/resting.ts";
import { startLevel } from "./rules/start.ts";

export { draw } from "./draw/draw.ts";

function decideAll(): void {
  let later = HEAD;
  for (let slot = actors[later].earlier; slot !== NOBODY; slot = actors[later].earlier) {
    const { kind } = actors[slot];
    if (isRemains(kind)) ageRemains(slot);
    else if (kind === Kind.None || !is(slot, State.Moving)) {
      if (isDormant(slot)) {
        putToSleep(slot, later);
        continue;
      }
      decide(slot);
    }
    later = slot;
  }
}

function moveAll(): void {
  for (let slot = actors[HEAD].earlier; slot !== NOBODY; slot = actors[slot].earlier) {
    const { kind } = actors[slot];
    if (kind !== Kind.None && !isRemains(kind)) takeTurn(slot);
  }
}

export function boot(): void {
  startLevel();
  showPanel();
}

export function frame(): void {
  if (!isPlaying()) return;
  startSubtick();
  readControls();
  liveJets();
  runDevices();
  decideAll();
  moveAll();
  settlePower();
  checkEnding();
  applyPresses();
  showPanel();
  reportPace();
}
