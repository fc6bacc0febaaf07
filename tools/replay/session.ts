/** A person playing a level: when time runs, and what undo, rewind and restart do. It knows no game and no DOM. */
import type { Machine } from "../../vm/machine.ts";
import type { Panel } from "../../vm/panel.ts";
import { FRAME_RATE, Register } from "../../vm/registers.ts";
import { Keypad } from "./keypad.ts";
import { ENDING_FRAMES, isStartOf, type Replay, replayLength } from "./replay.ts";
import { Timeline } from "./timeline.ts";

/** How the player wants each fresh attempt to start. A fixed seed is an assist. */
export interface ChosenStart {
  options: number;
  seed?: number;
}

/** A game under way. It is plain data, so it can be stored. */
export interface Attempt {
  replay: Replay;
  /** The player had help: moves were made for them, or a timed game was slowed, stopped or taken back. */
  assisted: boolean;
  /** It began with moves that may be someone else's. Such an attempt is also assisted. */
  borrowed?: boolean;
  /** `replay` and then the moves that can be redone, if there are any. */
  history?: Replay;
  /** What restarts have set aside, the latest first. */
  earlier?: EarlierAttempt[];
  chosenStart?: ChosenStart;
}

export interface EarlierAttempt extends Attempt {
  /** They tell one attempt from another in a list. */
  counters: Panel["counters"];
}

/** 0 for none, 1 for an assist, and 2 for someone else's moves. */
export function helpIn({ assisted, borrowed }: Attempt): number {
  return borrowed ? 2 : Number(assisted);
}

export function historyOf({ history, replay }: Attempt): Replay {
  return history ?? replay;
}

const MAX_EARLIER = 5;
/** A rewind does not stop within a move that ends the level by itself in this time. */
const LOOK_AHEAD_FRAMES = FRAME_RATE;
/** A game that is not timed stops this long after it was last busy, so that thinking adds nothing to a replay. */
const REST_AFTER_FRAMES = FRAME_RATE / 2;
const MAX_FLUSH_FRAMES = 60 * FRAME_RATE;

export class Session {
  timeline!: Timeline;
  earlier: EarlierAttempt[] = [];
  assisted = false;
  borrowed = false;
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

  get canUndo(): boolean {
    return this.timeline.position > 0 || (this.timeline.length === 0 && this.earlier.length > 0);
  }

  get canRedo(): boolean {
    return this.timeline.position < this.timeline.length;
  }

  /** Call it first. It begins the level afresh, or carries on with an attempt. */
  start(attempt?: Attempt): void {
    const begun = attempt && historyOf(attempt).runs.length > 0 ? attempt : undefined;
    this.chosenStart = attempt?.chosenStart ?? this.chosenStart;
    const { options = 0, seed } = this.chosenStart ?? {};
    const replay = begun?.replay ?? { seed: seed ?? (this.realtime ? this.newSeed() : 0), options, runs: [] };
    this.earlier = attempt?.earlier ?? this.earlier;
    this.timeline = new Timeline(this.machine, this.level, begun?.history ?? replay);
    if (begun?.history) this.timeline.seek(replayLength(replay));
    this.assisted = begun?.assisted ?? seed !== undefined;
    this.borrowed = begun?.borrowed ?? false;
    this.stand();
  }

  /** Starts again, or from another attempt. The present one is set aside, unless it is won. */
  restart(attempt?: Attempt): void {
    const { outcome, counters } = this.machine.panel();
    // A fault at boot leaves no timeline.
    if (this.timeline?.length > 0 && outcome !== "won") this.setAside({ ...this.attempt(), counters });
    this.start(attempt);
  }

  /**
   * It replaces the `earlier` attempts that it goes on from. When there are still too many, the one with the least
   * of the player's own work goes.
   */
  setAside(attempt: EarlierAttempt): void {
    const isOutgrown = (other: Attempt): boolean =>
      isStartOf(historyOf(other), historyOf(attempt)) && helpIn(attempt) <= helpIn(other);
    const others = this.earlier.filter((other) => !isOutgrown(other));
    const work = (other: Attempt): number => (other.borrowed ? 0 : replayLength(historyOf(other)));
    const least = [...others].sort((a, b) => work(b) - work(a))[MAX_EARLIER - 1];
    this.earlier = [attempt, ...others.filter((other) => other !== least)];
  }

  /** Changes places with one of the `earlier` attempts. */
  goBack(attempt: EarlierAttempt = this.earlier[0]): void {
    this.earlier = this.earlier.filter((other) => other !== attempt);
    this.restart(attempt);
    this.assisted ||= this.realtime;
  }

  attempt(): Attempt {
    return {
      replay: this.timeline.replay(),
      assisted: this.assisted,
      ...(this.borrowed && { borrowed: true }),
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

  /** Taps each key when the move before it is over. A key of the player's own cancels the rest. */
  follow(keys: number[]): void {
    this.route = keys.slice().reverse();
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
    const isStanding = this.isStanding();
    // A look at a stopped board is help too, once the clock has started.
    if (this.realtime && (isStanding ? this.timeline.position > 0 : isHelped || this.stepMode))
      this.assisted = true;
    if (isStanding) return false;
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

  /** Before the first move after a restart, it brings the old attempt back. */
  undo(): void {
    this.flush();
    if (this.timeline.position > 0) this.travel(this.timeline.previousMove());
    else if (this.canUndo) this.goBack();
  }

  redo(): void {
    if (this.canRedo) this.travel(this.timeline.nextMove());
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
    if (!isMoving()) timeline.seek(timeline.calm(timeline.position));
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
    this.hasStepped = false;
  }
}
