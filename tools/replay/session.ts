/** A person playing a level: when time runs, and what undo and rewind do. It knows no game and no DOM. */
import type { Machine } from "../../vm/machine.ts";
import { FRAME_RATE, Register } from "../../vm/registers.ts";
import { Keypad } from "./keypad.ts";
import { CONTINUED, ENDING_FRAMES, type Replay, replayLength } from "./replay.ts";
import { Timeline } from "./timeline.ts";

/** How the player wants each fresh attempt to start. A fixed seed is an assist. */
export interface ChosenStart {
  options: number;
  seed?: number;
}

/**
 * From least to most. "assisted": moves were made for the player, or a timed game was slowed, stopped or taken back.
 * "borrowed": the attempt began with moves that may be someone else's.
 */
export const HELP_ORDER = ["none", "assisted", "borrowed"] as const;
export type Help = (typeof HELP_ORDER)[number];

/** One try at a level, as plain data. */
export interface Attempt {
  replay: Replay;
  help: Help;
  /** `replay` and then the moves that can be redone, if there are any. */
  history?: Replay;
  chosenStart?: ChosenStart;
}

/** Below 0 if the first had less help. */
export function compareHelp(one: { help: Help }, other: { help: Help }): number {
  return HELP_ORDER.indexOf(one.help) - HELP_ORDER.indexOf(other.help);
}

export function withAssist(help: Help): Help {
  return help === "none" ? "assisted" : help;
}

export function historyOf({ history, replay }: Attempt): Replay {
  return history ?? replay;
}

/** A rewind does not stop within a move that ends the level by itself in this time. */
const LOOK_AHEAD_FRAMES = FRAME_RATE;
/** A game that is not timed stops this long after it was last busy, so that thinking adds nothing to a replay. */
const REST_AFTER_FRAMES = FRAME_RATE / 2;
const MAX_FLUSH_FRAMES = 60 * FRAME_RATE;

export class Session {
  timeline!: Timeline;
  help: Help = "none";
  stepMode = false;
  chosenStart?: ChosenStart;
  /** A timed game stands still until the first key, and again after undo or rewind. */
  isWaiting = true;
  private readonly keypad = new Keypad();
  private readonly realtime: boolean;
  /** Keys to tap, last first. */
  private route: number[] = [];
  private idleFrames = 0;
  private endingLeft = 0;
  /** The game stands where `stepTo` left it. */
  private hasStepped = false;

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

  /** A key has gone down so lately that it may yet be a tap. */
  get isTapping(): boolean {
    return this.keypad.isTapping;
  }

  /** Every key has come up, and its move has played out. */
  get isSettled(): boolean {
    const { keypad, machine } = this;
    return (
      keypad.isIdle && !this.isFollowing && !machine.read(Register.Busy) && !machine.read(Register.KeyWaiting)
    );
  }

  get canUndo(): boolean {
    return this.timeline.position > 0;
  }

  get canRedo(): boolean {
    return this.timeline.position < this.timeline.length;
  }

  /** Begins the level afresh, or carries on with an attempt. Nothing else works before the first call. */
  start(attempt?: Attempt): void {
    const begun = attempt && historyOf(attempt).runs.length > 0 ? attempt : undefined;
    this.chosenStart = attempt?.chosenStart ?? this.chosenStart;
    // Without a clock the options are a mode of play, such as in reverse, and a restart stays in it.
    const mode = this.realtime ? 0 : ((attempt?.replay ?? this.timeline)?.options ?? 0);
    const { options = mode, seed } = this.chosenStart ?? {};
    const replay = begun?.replay ?? { seed: seed ?? (this.realtime ? this.newSeed() : 0), options, runs: [] };
    this.timeline = new Timeline(this.machine, this.level, begun?.history ?? replay);
    if (begun?.history) this.timeline.seek(replayLength(replay));
    this.help = begun?.help ?? (seed === undefined ? "none" : "assisted");
    this.stop();
  }

  assist(): void {
    this.help = withAssist(this.help);
  }

  attempt(): Attempt {
    return {
      replay: this.timeline.replay(),
      help: this.help,
      ...(this.canRedo && { history: this.timeline.replay(this.timeline.length) }),
    };
  }

  press(input: number): void {
    this.route = [];
    if (this.machine.playing) this.keypad.press(input);
  }

  release(input: number): void {
    this.keypad.release(input);
  }

  /** Taps each key when the move before it is over, as one action. A key of the player's own cancels the rest. */
  follow(keys: number[]): void {
    this.route = keys.map((key, index) => (index > 0 ? key | CONTINUED : key)).reverse();
  }

  /** Plays at once what is left to follow. */
  hurry(): void {
    while (this.isFollowing && this.machine.playing) this.tick();
  }

  /** Lets 1/60 s pass. It is false if the game stood still. `isHelped` marks a timed game that runs as assisted. */
  tick(isHelped: boolean = false): boolean {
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
    const isStopped = this.isStopped();
    // A look at a stopped board is help too, once the clock has started.
    if (this.realtime && (isStopped ? this.timeline.position > 0 : isHelped || this.stepMode)) this.assist();
    if (isStopped) return false;
    if (this.hasStepped) this.releaseOldKeys();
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
    if (this.canUndo) this.travel(this.timeline.actionAway(-1));
  }

  redo(): void {
    if (this.canRedo) this.travel(this.timeline.actionAway(1));
  }

  rewind(frames: number): void {
    if (this.timeline.position > 0) this.travel(this.timeline.position - frames);
  }

  /** Goes back or forward in the history, and stops where a rewind would. */
  seek(position: number): void {
    this.flush();
    this.travel(position);
    if (this.canRedo) this.endRewind();
  }

  /** Stops at any frame. Past the end of the history, time passes with no key down. */
  stepTo(position: number): void {
    const { machine, timeline } = this;
    this.travel(position);
    while (timeline.position < position && machine.playing) timeline.record(0);
    this.hasStepped = true;
  }

  /** Lets time pass from here without a key. As after a key, there is then nothing to redo. */
  runOn(): void {
    this.timeline.dropFuture();
    this.isWaiting = this.hasStepped = false;
  }

  /** Goes back a little more if a move is under way, which would otherwise happen again by itself. */
  endRewind(): void {
    const { timeline } = this;
    const isMoving = (): boolean => !this.realtime && this.machine.read(Register.Busy) !== 0;
    if (!isMoving()) timeline.seek(timeline.withoutWaitingTap(timeline.position));
    if (isMoving() || timeline.endsWithin(LOOK_AHEAD_FRAMES)) timeline.seek(timeline.previousMove());
  }

  /** A key that is down in the history would have to come up before it is pressed again, and so be a frame late. */
  private releaseOldKeys(): void {
    const { machine, timeline } = this;
    this.hasStepped = false;
    if (!machine.read(Register.Keypad) || machine.read(Register.Acted) || machine.read(Register.KeyWaiting))
      return;
    timeline.seek(timeline.position - 1);
    timeline.record(0);
  }

  private isStopped(): boolean {
    if (!this.realtime) return this.idleFrames > REST_AFTER_FRAMES;
    return this.isWaiting || (this.stepMode && this.idleFrames > 0);
  }

  /** Goes to a position between two moves. */
  travel(position: number): void {
    this.timeline.seek(position);
    if (this.realtime) this.assist();
    this.stop();
  }

  private stop(): void {
    this.keypad.clear();
    this.route = [];
    this.isWaiting = true;
    this.idleFrames = this.timeline.position > 0 ? 0 : REST_AFTER_FRAMES;
    this.endingLeft = 0;
    this.hasStepped = false;
  }
}
