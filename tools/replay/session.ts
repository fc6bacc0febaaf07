/** A person playing a level: when time runs, and what undo, rewind and restart do. It knows no game and no DOM. */
import type { Machine } from "../../vm/machine.ts";
import { FRAME_RATE, Register } from "../../vm/registers.ts";
import { Keypad } from "./keypad.ts";
import { ENDING_FRAMES, type Replay } from "./replay.ts";
import { Timeline } from "./timeline.ts";

/** A game under way. It is plain data, so it can be stored. */
export interface Attempt {
  replay: Replay;
  /** Undo, rewind, step mode or a slower speed was used in a timed game. */
  assisted: boolean;
}

/** A game that is not timed stops this long after it was last busy, so that thinking adds nothing to a replay. */
const REST_AFTER_FRAMES = FRAME_RATE / 2;
const MAX_FLUSH_FRAMES = 60 * FRAME_RATE;

export class Session {
  timeline!: Timeline;
  /** How many times it has been started. */
  starts = 0;
  assisted = false;
  stepMode = false;
  /** A timed game stands still until the first key, and again after undo or rewind. */
  isWaiting = true;
  private readonly keypad = new Keypad();
  private readonly realtime: boolean;
  /** Keys to tap, last first. */
  private route: number[] = [];
  private idleFrames = 0;
  private endingLeft = 0;
  /** What a restart threw away. */
  private abandoned: Attempt | null = null;

  constructor(
    readonly machine: Machine,
    private readonly level: number,
    private readonly newSeed: () => number,
  ) {
    this.realtime = machine.cartridge.rom.realtime;
  }

  /** The level is decided, and its ending has been shown. */
  get isOver(): boolean {
    return !this.machine.playing && this.endingLeft === 0;
  }

  get isFollowing(): boolean {
    return this.route.length > 0;
  }

  get canUndo(): boolean {
    return this.timeline.position > 0 || this.abandoned !== null;
  }

  get canRedo(): boolean {
    return this.timeline.position < this.timeline.length;
  }

  /** Call it first. It begins the level afresh, or carries on with an attempt. */
  start(attempt?: Attempt): void {
    const replay = attempt?.replay ?? { seed: this.realtime ? this.newSeed() : 0, options: 0, runs: [] };
    this.timeline = new Timeline(this.machine, this.level, replay);
    this.assisted = attempt?.assisted ?? false;
    this.starts++;
    this.stand();
  }

  /** Starts again, or from another attempt. Undo at the very start brings the old one back. */
  restart(attempt?: Attempt): void {
    // A fault at boot leaves no timeline.
    if (this.timeline?.position > 0) this.abandoned = this.attempt();
    this.start(attempt);
  }

  attempt(): Attempt {
    return { replay: this.timeline.replay(), assisted: this.assisted };
  }

  press(input: number): void {
    this.route = [];
    if (this.machine.playing) this.keypad.press(input);
  }

  release(input: number): void {
    this.keypad.release(input);
  }

  /** Taps each key when the move before it is over. A key of the player's own cancels the rest. */
  follow(keys: number[]): void {
    this.route = keys.slice().reverse();
  }

  /** Lets 1/60 s pass. It is false if the game stood still. */
  tick(isSlow: boolean = false): boolean {
    const { machine, keypad } = this;
    if (!machine.playing) {
      if (this.endingLeft === 0) return false;
      this.endingLeft--;
      this.timeline.record(0);
      return true;
    }
    const isBusy = machine.read(Register.Busy) !== 0;
    if (this.route.length > 0 && !isBusy && !keypad.hasQueue) {
      const key = this.route.pop()!;
      keypad.press(key);
      keypad.release(key);
    }
    if (!keypad.isIdle) this.isWaiting = false;
    this.idleFrames = isBusy || !keypad.isIdle ? 0 : this.idleFrames + 1;
    if (this.isStanding()) return false;
    if (this.realtime && (isSlow || this.stepMode)) this.assisted = true;
    this.timeline.record(keypad.sample(machine));
    if (!machine.playing) this.endingLeft = ENDING_FRAMES;
    return true;
  }

  /** Plays at once the taps that still wait, so that what comes next applies to all that was typed. */
  flush(): void {
    const { machine, keypad } = this;
    const isPending = (): boolean =>
      keypad.hasQueue || (!this.isWaiting && !!machine.read(Register.KeyWaiting));
    this.route = [];
    for (let left = MAX_FLUSH_FRAMES; left > 0 && machine.playing && isPending(); left--) this.tick();
  }

  undo(): void {
    this.flush();
    if (this.timeline.position > 0) this.travel(this.timeline.previousMove());
    else if (this.abandoned) {
      this.start(this.abandoned);
      this.abandoned = null;
      this.assisted ||= this.realtime;
    }
  }

  redo(): void {
    if (this.canRedo) this.travel(this.timeline.nextMove());
  }

  rewind(frames: number): void {
    if (this.timeline.position > 0) this.travel(this.timeline.position - frames);
  }

  /** Goes back a little more if a move is under way, which would otherwise happen again by itself. */
  endRewind(): void {
    const { timeline } = this;
    const isMoving = !this.realtime && this.machine.read(Register.Busy) !== 0;
    timeline.seek(isMoving ? timeline.previousMove() : timeline.calm(timeline.position));
  }

  private isStanding(): boolean {
    if (!this.realtime) return this.idleFrames > REST_AFTER_FRAMES;
    return this.isWaiting || (this.stepMode && this.idleFrames > 0);
  }

  private travel(position: number): void {
    this.timeline.seek(position);
    this.assisted ||= this.realtime;
    this.stand();
  }

  private stand(): void {
    this.keypad.clear();
    this.route = [];
    this.isWaiting = true;
    this.idleFrames = this.timeline.position > 0 ? 0 : REST_AFTER_FRAMES;
    this.endingLeft = 0;
  }
}
