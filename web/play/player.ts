/**
 * The state of the play screen, and what each command does to it. It knows no view and no DOM.
 *
 *     const player = new Player({ cartridge, level: 1, settings, onSettings });
 *     player.command("right", true);
 *     player.advance(now); // for each picture
 *     player.status.value.outcome;
 */
import { batch, type Signal, signal } from "@preact/signals";
import { dequal } from "dequal/lite";
import { Pacer } from "../../tools/replay/pacer.ts";
import { type Attempt, type EarlierAttempt, Session } from "../../tools/replay/session.ts";
import type { Timeline } from "../../tools/replay/timeline.ts";
import { MachineFault } from "../../vm/fault.ts";
import { Machine } from "../../vm/machine.ts";
import type { Panel } from "../../vm/panel.ts";
import { Key, Register } from "../../vm/registers.ts";
import { type Command, type Settings, stepSpeed } from "../store/settings.ts";
import { goalsUnder, isBetter, type Win } from "../store/wins.ts";
import { attemptsAdded } from "./other-attempts.ts";
import { Overview } from "./overview.ts";
import type { PlayOptions } from "./types.ts";
import { type Showing, Watch } from "./watch.ts";

const KEYS: Partial<Record<Command, Key>> = {
  up: Key.Up,
  right: Key.Right,
  down: Key.Down,
  left: Key.Left,
  wait: Key.Wait,
  action: Key.Action,
};
/** How soon the attempt is handed over for storing: after a move, and while only time passes. */
const SAVE_MOVE_MS = 100;
const SAVE_TIME_MS = 2000;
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
  assisted: false,
  borrowed: false,
  canUndo: false,
  canRedo: false,
};

function setIfChanged<Value>(target: Signal<Value>, value: Value): void {
  if (!dequal(target.peek(), value)) target.value = value;
}

export class Player {
  readonly session: Session;
  readonly realtime: boolean;
  // The panel and the timeline are those on the screen, which may be a replay's.
  readonly counters = signal<Panel["counters"]>([]);
  readonly slots = signal<Panel["slots"]>([]);
  readonly hint = signal("");
  readonly timeline = signal<Timeline | undefined>();
  /** It changes in every frame, so a component must not read it as it renders. */
  readonly position = signal(0);
  /** Where the player's own game stands. */
  readonly status = signal(UNSTARTED);
  readonly earlier = signal<EarlierAttempt[]>([]);
  readonly bests = signal<Win[]>([]);
  /** The win on the screen, and the bests before it. */
  readonly result = signal<{ win: Win; bests: Win[] } | null>(null);
  readonly watching = signal<Watch | null>(null);
  readonly fault = signal<Error | null>(null);
  readonly isPaused = signal(false);
  /** The host sets it while a dialog is open or the tab is hidden. */
  readonly isCovered = signal(false);
  /** The inspector is open, so a pause leaves the picture in view. */
  readonly isInspected = signal(false);
  readonly overview: Overview;
  /** Counts frames whether or not the game runs, for idle animation. */
  clock = 0;
  /** A game's expert tools set these. `pace` is no assist, and `ahead` is as in `DrawOptions`. */
  tuning = { pace: 1, ahead: 0, isHelped: false };
  private readonly pacer = new Pacer();
  /** Frames for which rewind has been held, or null. */
  private rewinding: number | null = null;
  /** The attempt began from a replay or a paste. */
  private isTakenOver = false;
  /** The stored attempt as this player last saw it. */
  private seen: Attempt | undefined;
  private hasOthersAttempt = false;
  private now = 0;
  private saveAt = Infinity;

  /** `onSounds` gets a bit for each effect that starts. */
  constructor(
    readonly options: PlayOptions,
    private readonly onSounds: (effects: number) => void = () => {},
    newSeed: () => number = () => options.seed ?? Math.floor(Math.random() * 2 ** 31),
  ) {
    const { cartridge, level, attempt, bests = [], watch } = options;
    const session = (this.session = new Session(new Machine(cartridge), level, newSeed));
    this.realtime = cartridge.rom.realtime;
    this.overview = new Overview(options, this.watching);
    this.bests.value = bests;
    this.seen = attempt;
    this.update(() => {
      session.start(attempt);
      if (!session.machine.playing) this.changed();
      // Left standing, an unassisted timed game would be a free look at the board.
      else if (this.realtime && session.timeline.position > 0 && !session.assisted) {
        session.isWaiting = false;
        this.pause(true);
      }
    });
    if (watch) this.watch({ title: "Replay", replay: watch });
  }

  get settings(): Settings {
    return this.options.settings.value;
  }

  /** The machine on the screen. */
  get machine(): Machine {
    return (this.watching.peek()?.timeline ?? this.session).machine;
  }

  get isHalted(): boolean {
    return this.isPaused.value || this.isCovered.value;
  }

  /** Runs the frames that have fallen due by a time in milliseconds. */
  advance(now: number): void {
    const { speed } = this;
    const frames = this.pacer.framesBy((this.now = now), speed * this.tuning.pace);
    if (now >= this.saveAt) this.save();
    if (frames === 0 || this.isHalted || (this.fault.value && !this.watching.value)) return;
    this.clock += frames;
    this.update(() => {
      if (this.rewinding === null) return this.run(frames, speed);
      this.session.rewind(frames * rewindRate((this.rewinding += frames)));
      this.changed();
    });
  }

  /** The menu, the hint and full screen are the host's. */
  command(command: Command, isDown: boolean, time?: number): void {
    // The frames before the event come first, so a tap keeps its length when the page stutters.
    if (time !== undefined) this.advance(time);
    const key = KEYS[command];
    this.update(() => {
      if (!isDown) {
        if (key) this.session.release(key);
        if (command === "rewind") this.endRewind();
      } else if (!this.watching.value?.command(command)) {
        if (key) this.press(key);
        else this.actions[command]?.();
      }
    });
  }

  /** `input` is one key, or a `click`. */
  press(input: number): void {
    this.isPaused.value = false;
    this.session.press(input);
  }

  pause(isPaused: boolean): void {
    this.isPaused.value = isPaused && !this.watching.value && this.session.machine.playing;
  }

  /** So that a timed game does not run on while the player looks elsewhere. */
  pauseIfRunning(): void {
    if (this.realtime && !this.session.isWaiting && !this.settings.stepMode) this.pause(true);
  }

  /** Plays the taps that wait, and stops any walk. False if there is then no game to go on with. */
  settle(): boolean {
    if (this.fault.value || this.watching.value) return false;
    this.edit(() => this.session.flush());
    return this.session.machine.playing && !this.fault.value;
  }

  /** Starts afresh, or carries on from the given moves. The present attempt joins the `earlier` ones. */
  restart(attempt?: Attempt): void {
    this.replace(() => this.session.restart(attempt));
    this.isTakenOver = attempt !== undefined;
  }

  /** By default, to the latest of the `earlier` attempts. */
  goBack(attempt?: EarlierAttempt): void {
    if (this.session.earlier.length > 0) this.replace(() => this.session.goBack(attempt));
    this.isTakenOver = false;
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
      this.watching.value = new Watch(this.options, showing);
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

  /** Hands over the attempt, if it has changed. */
  save(): void {
    if (this.saveAt === Infinity) return;
    this.saveAt = Infinity;
    const { storedAttempt, onAttempt } = this.options;
    this.update(() => {
      for (const attempt of attemptsAdded(this.options, this.seen, storedAttempt?.())) {
        this.session.setAside(attempt);
        this.hasOthersAttempt = true;
      }
    });
    onAttempt?.(this.resumable());
    this.seen = storedAttempt?.();
  }

  /** Does something to a machine, and brings the signals up to date. */
  update(action: () => void): void {
    batch(() => {
      this.guard(action);
      const { session, machine } = this;
      const panel = machine.panel();
      setIfChanged(this.counters, panel.counters);
      setIfChanged(this.slots, panel.slots);
      this.hint.value = panel.hint;
      this.timeline.value = (this.watching.value ?? session).timeline;
      this.earlier.value = session.earlier;
      // A fault at boot leaves no timeline.
      if (!session.timeline) return;
      this.position.value = this.timeline.value.position;
      const isLookingInside = this.isInspected.value && this.realtime && !this.watching.value;
      if ((this.overview.isAssist || isLookingInside) && !session.assisted && session.machine.playing) {
        session.assisted = true;
        this.changed();
      }
      const { outcome, reason } = machine === session.machine ? panel : session.machine.panel();
      const { isOver, isWaiting, assisted, borrowed, canUndo, canRedo } = session;
      const [hasBegun, isRewinding] = [session.timeline.position > 0, this.rewinding !== null];
      setIfChanged(this.status, {
        outcome,
        reason,
        isOver,
        hasBegun,
        isWaiting,
        isRewinding,
        assisted,
        borrowed,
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
    undo: () => this.canTravel && this.edit(() => this.session.undo()),
    redo: () => this.canTravel && this.edit(() => this.session.redo()),
    rewind: () => this.canTravel && this.startRewind(),
    restart: () => this.restart(),
    pause: () => this.pause(!this.isPaused.value),
    overview: () => this.overview.toggle(),
    stepMode: () => this.realtime && this.options.onSettings({ stepMode: !this.settings.stepMode }),
    slower: () => this.realtime && this.options.onSettings({ speed: stepSpeed(this.settings.speed, -1) }),
    faster: () => this.realtime && this.options.onSettings({ speed: stepSpeed(this.settings.speed, 1) }),
    mute: () => this.options.onSettings({ muted: !this.settings.muted }),
  };

  private get speed(): number {
    if (this.watching.value) return this.watching.value.speed.value;
    if (this.session.isFollowing) return ROUTE_SPEED;
    if (!this.realtime || this.rewinding !== null) return 1;
    // Games tell a tap from a hold by counting frames, so a tap must not be given more of them.
    return Math.min(this.settings.speed, this.session.isTapping ? 1 : Infinity);
  }

  /** After a fault the machine's state is not to be trusted, and only a restart helps. */
  private get canTravel(): boolean {
    return !this.fault.value && this.rewinding === null;
  }

  /** A win played from the start leaves nothing to resume. Any other gives way to the attempt that it replaced. */
  private resumable(): Attempt | null {
    const { session } = this;
    if (this.result.value) {
      const isUnfinished = this.isTakenOver || session.borrowed || this.hasOthersAttempt;
      const [latest, ...earlier] = isUnfinished ? session.earlier : [];
      return latest ? { ...latest, earlier } : null;
    }
    const attempt = { ...session.attempt(), chosenStart: session.chosenStart };
    if (session.earlier.length > 0) return { ...attempt, earlier: session.earlier };
    return session.timeline.length > 0 ? attempt : null;
  }

  private run(frames: number, speed: number): void {
    const { session, machine } = this;
    const [watch, wasAssisted] = [this.watching.value, session.assisted];
    let effects = 0;
    session.stepMode = this.settings.stepMode;
    for (let frame = 0; frame < frames; frame++) {
      if (!(watch ? watch.tick() : session.tick(speed < 1 || this.tuning.isHelped))) continue;
      effects |= machine.read(Register.Sound);
      if (watch || this.result.value) continue;
      this.changed(machine.read(Register.Acted) || !machine.playing ? SAVE_MOVE_MS : SAVE_TIME_MS);
    }
    if (session.assisted !== wasAssisted) this.changed();
    this.onSounds(effects);
  }

  /** Changes the player's own game. */
  edit(action: () => void): void {
    this.update(() => {
      this.isPaused.value = false;
      this.fault.value = null;
      action();
      this.changed();
    });
  }

  private replace(action: () => void): void {
    this.edit(() => {
      this.watching.value = this.result.value = this.rewinding = null;
      action();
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

  private changed(saveInMs: number = SAVE_MOVE_MS): void {
    const { machine } = this.session;
    if (machine.playing) this.result.value = null;
    if (this.result.value) return;
    this.saveAt = Math.min(this.saveAt, this.now + saveInMs);
    if (machine.playing) return;
    const { outcome, score, counters } = machine.panel();
    if (outcome !== "won") return;
    const [win, bests] = [{ ...this.session.attempt(), score, counters }, this.bests.value];
    this.result.value = { win, bests };
    this.bests.value = goalsUnder(this.options.cartridge.rom.rules).map((goal, index) =>
      isBetter(win, bests[index], goal) ? win : bests[index],
    );
    this.save();
    this.options.onWin?.(win);
  }
}
