/**
 * The state of the play screen, and what each command does to it. It knows no view and no DOM.
 *
 *     const player = new Player({ recordings: progress.recordingsOf(1), settings });
 *     player.command("right", true);
 *     player.advance(now); // for each frame of the display
 *     player.status.value.outcome;
 */
import { batch, signal, type Signal } from "@preact/signals";
import { dequal } from "dequal/lite";
import { Pacer } from "../../../tools/replay/pacer.ts";
import type { Replay } from "../../../tools/replay/replay.ts";
import { type Attempt, type ChosenStart, type Help, Session } from "../../../tools/replay/session.ts";
import type { Timeline } from "../../../tools/replay/timeline.ts";
import { MachineFault } from "../../../vm/fault.ts";
import { Machine } from "../../../vm/machine.ts";
import type { Panel } from "../../../vm/panel.ts";
import { Key, Register } from "../../../vm/registers.ts";
import type { Cartridge } from "../../../vm/types.ts";
import { ACTIONS, type Command } from "../commands.ts";
import type { ModelGame } from "../game.ts";
import { type LevelRecordings, MAX_SNAPSHOTS } from "../level-recordings.ts";
import type { Recording } from "../recording.ts";
import { type Preferences, stepSpeed } from "../settings.ts";
import { Keeper, type Within } from "./keeper.ts";
import { Overview } from "./overview.ts";
import { type Showing, Watch } from "./watch.ts";

const KEYS: Partial<Record<Command, Key>> = {
  up: Key.Up,
  right: Key.Right,
  down: Key.Down,
  left: Key.Left,
  wait: Key.Wait,
  action: Key.Action,
  action2: Key.Action2,
  action3: Key.Action3,
};
/** A walk to a clicked cell goes faster than one by key. */
const ROUTE_SPEED = 2;
/** Frames rewound for each that passes. It speeds up while the key is held. */
const rewindRate = (heldFrames: number): number => Math.min(2 + (heldFrames >> 5) ** 2, 120);

const UNSTARTED = {
  outcome: "playing" as Panel["outcome"],
  reason: "",
  isOver: false,
  hasBegun: false,
  isWaiting: true,
  isRewinding: false,
  help: "none" as Help,
  canUndo: false,
  canRedo: false,
};

export interface PlayerOptions {
  /** They also say which level of which pack is played. */
  recordings: LevelRecordings;
  settings: Preferences;
  within?: Within;
  /** The seed of each new attempt at a timed game, which is otherwise left to chance. */
  seed?: number;
  /** Opens on watching this. */
  watch?: Replay;
  /** The cartridge to run, if it is not the pack's own object, such as one with the player's tileset. */
  cartridge?: Cartridge;
  /** Gets a bit for each effect that starts. */
  onSounds?: (effects: number) => void;
}

function setIfChanged<Value>(target: Signal<Value>, value: Value): void {
  if (!dequal(target.peek(), value)) target.value = value;
}

export class Player {
  readonly cartridge: Cartridge;
  /** Counts from 1. */
  readonly level: number;
  readonly game: ModelGame;
  readonly recordings: LevelRecordings;
  readonly settings: Preferences;
  readonly realtime: boolean;
  // The panel and the timeline are those on the screen, which may be a replay's.
  readonly counters = signal<Panel["counters"]>([]);
  readonly slots = signal<Panel["slots"]>([]);
  readonly hint = signal("");
  readonly timeline = signal<Timeline | undefined>();
  /** The position changes in every frame, so a component must not read it as it renders. */
  readonly position = signal(0);
  /** Where the player's own game stands. */
  readonly status = signal(UNSTARTED);
  /** How each fresh attempt starts, if the player has chosen. */
  readonly chosenStart = signal<ChosenStart | undefined>();
  readonly result: Keeper["result"];
  readonly watching = signal<Watch | null>(null);
  readonly fault = signal<Error | null>(null);
  readonly isPaused = signal(false);
  /** A dialog is open, or the tab is hidden. */
  readonly isCovered = signal(false);
  /** The inspector is open, so a pause leaves the picture in view. */
  readonly isInspected = signal(false);
  readonly overview: Overview;
  /** Counts frames whether or not the game runs, for idle animation. */
  clock = 0;
  /** A game's expert tools set these. `pace` is no assist, and `ahead` is as in `DrawOptions`. */
  tuning = { pace: 1, ahead: 0, isHelped: false };
  private readonly session: Session;
  private readonly keeper: Keeper;
  private readonly pacer = new Pacer();
  /** Frames for which rewind has been held, or null. */
  private rewinding: number | null = null;

  constructor(private readonly options: PlayerOptions) {
    const { recordings, settings, seed, watch, within } = options;
    this.recordings = recordings;
    this.settings = settings;
    this.cartridge = options.cartridge ?? recordings.pack.cartridge;
    this.level = recordings.level;
    this.game = recordings.pack.game;
    this.realtime = this.cartridge.rom.realtime;
    this.overview = new Overview(
      settings,
      this.realtime,
      this.watching,
      recordings.pack.keys[this.level - 1],
    );
    const newSeed = (): number => seed ?? Math.floor(Math.random() * 2 ** 31);
    const session = (this.session = new Session(new Machine(this.cartridge), this.level, newSeed));
    this.keeper = new Keeper(session, recordings, within);
    this.result = this.keeper.result;
    this.update(() => {
      this.keeper.open();
      // Left standing, an unassisted timed game would be a free look at the board.
      if (this.realtime && session.timeline.position > 0 && session.help === "none") {
        session.isWaiting = false;
        this.pause(true);
      }
    });
    if (watch) this.watch({ title: "Replay", replay: watch });
  }

  /** The machine on the screen. */
  get machine(): Machine {
    return (this.watching.peek()?.timeline ?? this.session).machine;
  }

  get isSettled(): boolean {
    return this.session.isSettled && this.rewinding === null;
  }

  get isHalted(): boolean {
    return this.isPaused.value || this.isCovered.value;
  }

  /** Runs the frames that have fallen due by a time in milliseconds. */
  advance(now: number): void {
    const { speed } = this;
    const frames = this.pacer.framesBy(now, speed * this.tuning.pace);
    this.keeper.advance(now);
    if (frames === 0 || this.isHalted || (this.fault.value && !this.watching.value)) return;
    this.clock += frames;
    this.update(() => {
      if (this.rewinding === null) return this.run(frames, speed);
      this.session.rewind(frames * rewindRate((this.rewinding += frames)));
      this.keeper.changed();
    });
  }

  /** Commands that are not here, such as the menu, are the play screen's. */
  command(command: Command, isDown: boolean, time?: number): void {
    // The frames before the event come first, so a tap keeps its length when the page stutters.
    if (time !== undefined) this.advance(time);
    // A button that the game lacks must not start its clock, or end a pause.
    if (ACTIONS.indexOf(command) >= (this.cartridge.rom.buttons?.length ?? 1)) return;
    const key = KEYS[command];
    this.update(() => {
      if (!isDown) {
        if (key) this.session.release(key);
        if (command === "rewind") this.endRewind();
      } else if (!this.watching.value?.command(command)) {
        if (!key) return this.actions[command]?.();
        this.isPaused.value = false;
        this.session.press(key);
      }
    });
  }

  /** Presses and releases a key, or a `click`. */
  tap(input: number): void {
    this.isPaused.value = false;
    this.session.press(input);
    this.session.release(input);
  }

  /** Taps each key in turn, until the player presses one. `isAssist` is for moves that the player did not choose. */
  follow(keys: number[], isAssist: boolean = false): void {
    this.edit(() => {
      if (isAssist) this.session.assist();
      this.session.follow(keys);
    });
  }

  pause(isPaused: boolean): void {
    this.isPaused.value = isPaused && !this.watching.value && this.session.machine.playing;
  }

  /** So that a timed game does not run on while the player looks elsewhere. */
  pauseIfRunning(): void {
    if (this.realtime && !this.session.isWaiting && !this.settings.value.stepMode) this.pause(true);
  }

  /** Plays at once the rest of any walk, and the taps that wait. False if there is then no game to go on with. */
  settle(): boolean {
    if (this.fault.value || this.watching.value) return false;
    this.edit(() => {
      this.session.hurry();
      this.session.flush();
    });
    return this.session.machine.playing && !this.fault.value;
  }

  /** Starts afresh, or from the given moves. The present attempt is set aside as an automatic snapshot. */
  restart(attempt?: Attempt): void {
    const { session } = this;
    this.edit(() => {
      this.watching.value = this.rewinding = null;
      this.keeper.replace(attempt);
      // In a timed game, going back to a position is an assist.
      if (attempt && this.realtime) session.assist();
    });
    this.save();
  }

  /** An automatic snapshot leaves the list, as it is the game under way again. */
  load(snapshot: Recording): void {
    this.settle();
    this.restart(snapshot);
  }

  /** Why the position on the screen cannot be saved as a snapshot, if it cannot. */
  get snapshotObstacle(): string | undefined {
    const timeline = this.timeline.value;
    if (this.fault.value || !this.machine.playing) return "Only a game that is still going can be saved.";
    if (!timeline?.withoutWaitingTap(timeline.position)) return "Make a move, and you can save the position.";
    if (this.recordings.canSaveSnapshot) return undefined;
    return `A level can have ${MAX_SNAPSHOTS} snapshots. Delete one to save another.`;
  }

  /** Gives the name that the snapshot got, or nothing if there is an obstacle. */
  saveSnapshot(name: string = ""): string | undefined {
    // A timed game must not run on just because it is saved.
    if (!this.realtime && !this.isPaused.value) this.settle();
    if (this.snapshotObstacle) return undefined;
    const { timeline, help } = this.session;
    const own = { replay: timeline.replay(timeline.withoutWaitingTap(timeline.position)), help };
    return this.recordings.saveSnapshot(name, this.watching.value?.attempt() ?? own, this.machine.panel());
  }

  /** A game that has begun goes on as it is, and the choice holds from its next restart. */
  chooseStart(start: ChosenStart): void {
    this.update(() => {
      this.session.chosenStart = start;
      if (this.session.timeline.length === 0) this.session.start();
      this.keeper.changed();
    });
  }

  /**
   * Stops at any frame of the replay on the screen, or else of the player's own game. `targetFrom` gets the position
   * once the waiting taps have been played. From a fault the only way is back, to a state from before it.
   */
  stepTo(targetFrom: (position: number) => number): void {
    const { session } = this;
    const watch = this.watching.value;
    if (watch) return this.update(() => watch.seek(targetFrom(watch.timeline.position)));
    if (!this.fault.value) this.edit(() => session.flush());
    if (!session.timeline) return;
    const { position } = session.timeline;
    const target = Math.max(0, targetFrom(position));
    if (target < position || (!this.fault.value && session.machine.playing && target > 0))
      this.edit(() => session.stepTo(target));
  }

  /** Goes back or forward by single moves until `isThere`, in the replay on the screen or else in the player's own game. */
  stepMoves(way: 1 | -1, isThere: () => boolean): void {
    const { session } = this;
    const watch = this.watching.value;
    const { timeline } = watch ?? session;
    function step(): void {
      if (!watch) session.flush();
      while (way < 0 ? timeline.position > 0 : timeline.position < timeline.length) {
        const position = way < 0 ? timeline.previousMove() : timeline.nextMove();
        if (watch) watch.seek(position);
        else session.travel(position);
        if (isThere()) return;
      }
    }
    if (watch) this.update(step);
    else if (this.canTravel) this.edit(step);
  }

  /** Ends a pause, and lets a timed game's clock run without a key. */
  runOn(): void {
    this.edit(() => this.realtime && this.session.runOn());
  }

  inspect(isInspected: boolean): void {
    this.update(() => (this.isInspected.value = isInspected));
  }

  /** In the replay on the screen, or else in the player's own game. */
  seek(position: number): void {
    const { value: watch } = this.watching;
    if (watch) this.update(() => watch.seek(position));
    else if (this.canTravel) this.edit(() => this.session.seek(position));
  }

  watch(showing: Showing): void {
    this.update(() => {
      this.endRewind();
      this.watching.value = new Watch(this.cartridge, this.level, showing);
      this.isPaused.value = false;
    });
  }

  stopWatching(): void {
    this.update(() => {
      this.watching.value = null;
      this.pauseIfRunning();
    });
  }

  takeOver(): void {
    const { value: watch } = this.watching;
    if (watch) this.restart(watch.attempt());
  }

  save(): void {
    this.keeper.save();
  }

  /** Does something to a machine, and brings the signals up to date. */
  private update(action: () => void): void {
    batch(() => {
      this.guard(action);
      const { session, machine } = this;
      const panel = machine.panel();
      const final =
        panel.outcome === "won" && this.game.finalCounters?.(panel, this.cartridge.levels[this.level - 1]);
      setIfChanged(this.counters, final || panel.counters);
      setIfChanged(this.slots, panel.slots);
      this.hint.value = panel.hint;
      this.timeline.value = (this.watching.value ?? session).timeline;
      this.chosenStart.value = session.chosenStart;
      // A fault at boot leaves no timeline.
      if (!session.timeline) return;
      this.position.value = this.timeline.value.position;
      const isLookingInside = this.isInspected.value && this.realtime && !this.watching.value;
      if ((this.overview.isAssist || isLookingInside) && session.help === "none" && session.machine.playing) {
        session.assist();
        this.keeper.changed();
      }
      const { outcome, reason } = machine === session.machine ? panel : session.machine.panel();
      const { isOver, isWaiting, help, canRedo } = session;
      const hasBegun = session.timeline.position > 0;
      const canUndo = hasBegun || !!this.attemptBefore;
      const isRewinding = this.rewinding !== null;
      setIfChanged(this.status, {
        outcome,
        reason,
        isOver,
        hasBegun,
        isWaiting,
        isRewinding,
        help,
        canUndo,
        canRedo,
      });
    });
  }

  /** A cartridge that goes wrong stops here, and the screen says why. */
  guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof MachineFault)) throw error;
      this.watching.value = this.rewinding = null;
      this.fault.value = error;
    }
  }

  private readonly actions: Partial<Record<Command, () => void>> = {
    undo: () => this.canGoBack && this.undo(),
    redo: () => this.canTravel && this.session.canRedo && this.edit(() => this.session.redo()),
    rewind: () => this.canGoBack && this.startRewind(),
    restart: () => this.restart(),
    pause: () => this.pause(!this.isPaused.value),
    overview: () => this.overview.toggle(),
    stepMode: () => this.realtime && this.settings.change({ stepMode: !this.settings.value.stepMode }),
    slower: () => this.realtime && this.settings.change({ speed: stepSpeed(this.settings.value.speed, -1) }),
    faster: () => this.realtime && this.settings.change({ speed: stepSpeed(this.settings.value.speed, 1) }),
    mute: () => this.settings.change({ muted: !this.settings.value.muted }),
  };

  private get speed(): number {
    if (this.watching.value) return this.watching.value.speed.value;
    if (this.session.isFollowing) return ROUTE_SPEED;
    if (!this.realtime || this.rewinding !== null) return 1;
    // Games tell a tap from a hold by counting frames, so a tap must not be given more of them.
    return Math.min(this.settings.value.speed, this.session.isTapping ? 1 : Infinity);
  }

  /** After a fault the machine's state is not to be trusted, and only a restart helps. */
  private get canTravel(): boolean {
    return !this.fault.value && this.rewinding === null;
  }

  /** A command with nothing to take back must not end a pause. */
  private get canGoBack(): boolean {
    return this.canTravel && (this.status.value.canUndo || !this.isPaused.value);
  }

  /** Before the first move after a restart, undo brings this back. */
  private get attemptBefore(): Recording | undefined {
    return this.session.timeline.length === 0 ? this.recordings.lastAttempt.peek() : undefined;
  }

  private undo(): void {
    this.edit(() => this.session.flush());
    if (this.session.canUndo) this.edit(() => this.session.undo());
    else if (this.attemptBefore) this.restart(this.attemptBefore);
  }

  private run(frames: number, speed: number): void {
    const { session, machine } = this;
    const watch = this.watching.value;
    const { help } = session;
    let effects = 0;
    session.stepMode = this.settings.value.stepMode;
    for (let frame = 0; frame < frames; frame++) {
      if (!(watch ? watch.tick() : session.tick(speed < 1 || this.tuning.isHelped))) continue;
      effects |= machine.read(Register.Sound);
      if (watch || this.result.value) continue;
      this.keeper.changed(machine.read(Register.Acted) !== 0 || !machine.playing);
    }
    if (session.help !== help) this.keeper.changed();
    this.options.onSounds?.(effects);
  }

  /** Changes the player's own game. */
  private edit(action: () => void): void {
    this.update(() => {
      this.isPaused.value = false;
      this.fault.value = null;
      action();
      this.keeper.changed();
    });
  }

  private startRewind(): void {
    this.rewinding = 0;
    this.edit(() => {
      this.session.flush();
      this.session.rewind(rewindRate(0));
    });
  }

  private endRewind(): void {
    if (this.rewinding === null) return;
    this.rewinding = null;
    this.edit(() => this.session.endRewind());
  }
}
