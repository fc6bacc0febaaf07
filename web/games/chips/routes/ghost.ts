/** Where Chip is in each frame of a replay, for drawing it beside another game. */
import { type Direction, FRAMES_PER_TICK } from "../../../../roms/chips/layout.ts";
import { directionToward } from "../../../../roms/chips/tiles.ts";
import type { Point } from "../../../../tools/game/pack.ts";
import { STEP_TICKS } from "../../../../tools/games/chips/routes/notation.ts";
import { playReplay, type Replay } from "../../../../tools/replay/replay.ts";
import { unlessFaulty } from "../../../../tools/replay/solutions.ts";
import type { Machine } from "../../../../vm/machine.ts";
import { Register } from "../../../../vm/registers.ts";

const STEP_FRAMES = STEP_TICKS * FRAMES_PER_TICK;

/** `x` and `y` may lie between two cells. */
export interface GhostPlace extends Point {
  facing: Direction;
  /** Its game is over. */
  isDone: boolean;
}

export class Ghost {
  /** Each cell in turn, with the frame in which the rules put Chip there. */
  private readonly track: (Point & { frame: number })[] = [];
  private readonly endFrame: number;

  constructor(machine: Machine, level: number, replay: Replay) {
    const note = (): void => {
      const place = { x: machine.read(Register.PlayerX), y: machine.read(Register.PlayerY) };
      const last = this.track.at(-1);
      if (place.x !== last?.x || place.y !== last.y)
        this.track.push({ ...place, frame: last ? machine.read(Register.Frame) - 1 : -Infinity });
    };
    unlessFaulty(() => machine.boot(level, replay));
    note();
    unlessFaulty(() => playReplay(machine, level, replay, note));
    this.endFrame = machine.playing ? Infinity : machine.read(Register.Frame);
  }

  /** After so many frames. It glides as the games draw Chip, unless `isCellToCell`. */
  placeAt(frames: number, isCellToCell: boolean): GhostPlace {
    const { track } = this;
    const index = track.findLastIndex(({ frame }) => frame < frames);
    const { x, y, frame } = track[index];
    const from = track[index - 1] ?? { x, y: y - 1 };
    const isTeleported = Math.abs(x - from.x) + Math.abs(y - from.y) > 1;
    const glide = Math.min(STEP_FRAMES, (track[index + 1]?.frame ?? Infinity) - frame);
    const left = isCellToCell || isTeleported ? 0 : Math.max(0, 1 - (frames - frame) / glide);
    return {
      x: x + (from.x - x) * left,
      y: y + (from.y - y) * left,
      facing: directionToward(x - from.x, y - from.y),
      isDone: frames >= this.endFrame,
    };
  }
}
