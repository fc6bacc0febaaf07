/**
 * The history of one attempt at a level, for any game: every frame's input, and keyframes to seek from.
 * A position is a number of frames since boot.
 *
 *     const timeline = new Timeline(machine, 1, { seed: 0, options: 0, runs: [] });
 *     timeline.record(Key.Right);
 *     timeline.seek(timeline.previousMove());
 */
import type { Machine } from "../../vm/machine.ts";
import { FRAME_RATE, inputKeys, Key, Register } from "../../vm/registers.ts";
import { Keyframes } from "./keyframes.ts";
import { appendInput, CONTINUED, type Replay, replayLength } from "./replay.ts";

// An entry of the log is a frame's input, and above it what came of that frame.
const INPUT = (1 << 28) - 1;
const ACTED = 1 << 28;
const PRESSED = 1 << 29;
const KEY_WAITING = 1 << 30;

const KEYFRAME_SPACING = 10 * FRAME_RATE;
/** Taking keyframes is most of the work of opening a replay. */
const MAX_KEYFRAMES_AT_OPENING = 128;
/** A replay is read no further than this. */
const MAX_REPLAY_FRAMES = 12 * 3600 * FRAME_RATE;

export class Timeline {
  position = 0;
  length = 0;
  readonly seed: number;
  readonly options: number;
  private log = new Int32Array(1024);
  /** The inputs of frames that the machine has run past `position`. Until one makes a move, redo still works. */
  private tentative: number[] = [];
  /** In a game that does not report its moves, each key press counts as one. */
  private moveMark = PRESSED;
  private readonly keyframes: Keyframes;

  /** Boots the level and plays `replay`, until that ends or the level is decided. */
  constructor(
    readonly machine: Machine,
    level: number,
    replay: Replay,
  ) {
    const frames = Math.min(replayLength(replay) || 0, MAX_REPLAY_FRAMES);
    ({ seed: this.seed, options: this.options } = replay);
    machine.boot(level, replay);
    const spacing = Math.max(KEYFRAME_SPACING, Math.ceil(frames / MAX_KEYFRAMES_AT_OPENING));
    this.keyframes = new Keyframes(machine, spacing);
    for (let index = 0; index < replay.runs.length; index += 2) {
      const end = Math.min(frames, this.length + replay.runs[index + 1]);
      while (this.length < end && machine.playing) this.append(replay.runs[index] & INPUT);
    }
  }

  get bytes(): number {
    return this.log.byteLength + this.keyframes.bytes;
  }

  /** Runs a frame of live play. Once the level is decided, frames only animate its ending and are not kept. */
  record(input: number): void {
    const { machine } = this;
    // Without a clock, a key may make no move at all, as against a wall.
    const mayBeIdle = input === 0 || (this.moveMark === ACTED && !machine.cartridge.rom.realtime);
    if (machine.playing && (!mayBeIdle || this.position === this.length)) {
      this.dropFuture();
      this.append(input);
      return;
    }
    const wasPlaying = machine.playing;
    this.tentative.push(input);
    machine.frame(input);
    const hasMoved = machine.read(Register.Acted) !== 0 && this.tentative.some(Boolean);
    if (wasPlaying && (hasMoved || !machine.playing)) this.dropFuture();
  }

  seek(position: number): void {
    const target = Math.max(0, Math.min(position, this.length));
    const keyframe = this.keyframes.latest(target);
    if (this.tentative.length > 0 || target < this.position || keyframe > this.position) {
      this.keyframes.restore(keyframe);
      this.position = keyframe;
      this.tentative = [];
    }
    while (this.position < target) this.machine.frame(this.log[this.position++] & INPUT);
  }

  /** Whether the move under way decides the level within so many frames, with no more input. */
  endsWithin(frames: number): boolean {
    const { machine } = this;
    while (this.tentative.length < frames && machine.playing && machine.read(Register.Busy)) {
      this.tentative.push(0);
      machine.frame();
    }
    const isDecided = !machine.playing;
    this.seek(this.position);
    return isDecided;
  }

  /** The last position up to this one where the game holds no tap that would still take effect. */
  withoutWaitingTap(position: number): number {
    while (position > 0 && this.log[position - 1] & KEY_WAITING) position--;
    return position;
  }

  /** Just before the key press of the last move. */
  previousMove(from: number = this.position): number {
    let frame = from - 1;
    while (frame > 0 && !(this.log[frame] & this.moveMark)) frame--;
    return this.withoutWaitingTap(Math.max(frame, 0));
  }

  /** Past the next move, and just before the one after it. */
  nextMove(from: number = this.position): number {
    let next = -1;
    for (let frame = from; frame < this.length; frame++) {
      if (!(this.log[frame] & this.moveMark)) continue;
      if (next < 0) next = frame;
      else if (this.withoutWaitingTap(frame) > next) return this.withoutWaitingTap(frame);
    }
    return this.length;
  }

  /** Where undo and redo go: over one move, or over all that one action made. */
  actionAway(way: 1 | -1): number {
    let { position } = this;
    do position = way < 0 ? this.previousMove(position) : this.nextMove(position);
    while (
      position > 0 &&
      position < this.length &&
      (this.log[position] & (CONTINUED | Key.Click)) === CONTINUED
    );
    return position;
  }

  /** From boot up to a position. */
  replay(end: number = this.position): Replay {
    const runs: number[] = [];
    for (let frame = 0; frame < end; frame++) appendInput(runs, this.log[frame] & INPUT, 1);
    return { seed: this.seed, options: this.options, runs };
  }

  /** Makes the present the end of history. */
  dropFuture(): void {
    const { tentative } = this;
    if (tentative.length > 0) this.seek(this.position);
    this.length = this.position;
    this.keyframes.forgetAfter(this.position);
    for (const input of tentative) this.append(input);
  }

  private append(input: number): void {
    const { machine } = this;
    if (this.length === this.log.length) {
      const log = new Int32Array(2 * this.length);
      log.set(this.log);
      this.log = log;
    }
    const pressed = inputKeys(input) & ~machine.read(Register.Keypad);
    machine.frame(input);
    const acted = machine.read(Register.Acted);
    const waiting = machine.read(Register.KeyWaiting);
    if (acted) this.moveMark = ACTED;
    this.log[this.length] = input | (acted && ACTED) | (pressed && PRESSED) | (waiting && KEY_WAITING);
    this.position = ++this.length;
    this.keyframes.offer(this.position);
  }
}
