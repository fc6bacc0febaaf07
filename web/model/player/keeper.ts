/** Stores the player's own game as it goes: its autosave, the attempts that are left, and its wins. */
import { signal } from "@preact/signals";
import { replayLength } from "../../../tools/replay/replay.ts";
import { type Attempt, historyOf, type Session } from "../../../tools/replay/session.ts";
import type { LevelRecordings } from "../level-recordings.ts";
import { isAutomatic, type Recording } from "../recording.ts";
import type { Sequence } from "../sequence.ts";

/** How soon the attempt is autosaved: after a move, and while only time passes. */
const SAVE_MOVE_MS = 100;
const SAVE_TIME_MS = 2000;

/** The pack or run that a level is played in, and its place there. */
export interface Within {
  sequence: Sequence;
  place: number;
}

export class Keeper {
  /** The win on the screen, and the bests before it. */
  readonly result = signal<{ win: Recording; bests: Recording[] } | null>(null);
  private hasWon = false;
  private now = 0;
  private saveAt = Infinity;

  constructor(
    private readonly session: Session,
    private readonly recordings: LevelRecordings,
    private readonly within?: Within,
  ) {}

  /** Opens the level, on the game that was under way if there is one. */
  open(): void {
    const { within } = this;
    within?.sequence.enter(within.place);
    this.start(this.recordings.underWay());
    if (this.session.machine.panel().outcome === "unplayable") within?.sequence.pass(within.place, false);
    this.noteWin();
  }

  /** Sets the present attempt aside, unless it is won or has not begun, and starts another. */
  replace(attempt?: Attempt | Recording): void {
    const { session, recordings } = this;
    const panel = session.machine.panel();
    // A fault at boot leaves no timeline.
    if (session.timeline?.length > 0 && panel.outcome !== "won")
      recordings.setAside(session.attempt(), panel, attempt);
    else recordings.autosave();
    this.result.value = null;
    this.start(attempt);
  }

  /** Saves if that has fallen due by a time in milliseconds. */
  advance(now: number): void {
    this.now = now;
    if (now >= this.saveAt) this.save();
  }

  /** Call it after each change of the game. `isMove` is false if only time has passed. */
  changed(isMove: boolean = true): void {
    const { within } = this;
    if (this.session.machine.playing) this.result.value = null;
    if (this.result.value) return;
    // The win has moved the player's place on, and playing the level again moves it back.
    if (this.hasWon) within?.sequence.enter(within.place);
    this.hasWon = false;
    this.saveAt = Math.min(this.saveAt, this.now + (isMove ? SAVE_MOVE_MS : SAVE_TIME_MS));
    this.noteWin();
  }

  /** Autosaves the attempt, if it has changed. */
  save(): void {
    const { session } = this;
    if (this.saveAt === Infinity) return;
    this.saveAt = Infinity;
    const { timeline, chosenStart, machine } = session;
    if (this.result.value || !timeline) return;
    if (timeline.length === 0 && !chosenStart) this.recordings.autosave();
    else this.recordings.autosave({ ...session.attempt(), chosenStart }, machine.panel());
  }

  private start(attempt?: Attempt | Recording): void {
    this.session.start(attempt);
    if (!attempt || !("origin" in attempt) || !isAutomatic(attempt)) return;
    // Changed rules may end the level sooner. The moves that they cut off stay stored, for the rules that they fit.
    if (this.session.timeline.length === replayLength(historyOf(attempt))) this.recordings.resume(attempt);
  }

  private noteWin(): void {
    const { session, recordings, within } = this;
    const panel = session.machine.playing ? undefined : session.machine.panel();
    if (panel?.outcome !== "won") return;
    const bests = recordings.bests.peek();
    this.result.value = { win: recordings.saveWin(session.attempt(), panel), bests };
    this.hasWon = true;
    within?.sequence.pass(within.place, true);
  }
}
