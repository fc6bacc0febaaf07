/** The state of the play screen, and what each command does to it. */
import type { Point } from "../../tools/core/pack.ts";
import { Pacer } from "../../tools/replay/pacer.ts";
import type { Replay } from "../../tools/replay/replay.ts";
import { Session } from "../../tools/replay/session.ts";
import { Machine } from "../../vm/machine.ts";
import { click, Key, Register } from "../../vm/registers.ts";
import { pageGameFor } from "../games/index.ts";
import type { PageGame, PlayAids } from "../games/page-game.ts";
import { type Command, type Settings, stepSpeed } from "../store/settings.ts";
import { topDialog } from "../ui/dialog.tsx";
import { toast } from "../ui/toast.ts";
import { isBetter, type Win } from "../store/wins.ts";
import type { Controls } from "./keyboard.ts";
import { PlayLayout } from "./layout.ts";
import { playSounds } from "./sound.ts";
import type { Attempt, PlayOptions } from "./types.ts";
import type { Watch } from "./watch.ts";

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

function toggleFullScreen(): void {
  // The whole page, so that it lasts from level to level.
  const done = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  done?.catch(() => toast("Full screen is not allowed here."));
}

export class Player implements Controls {
  readonly game: PageGame;
  readonly layout: PlayLayout;
  readonly session: Session;
  readonly realtime: boolean;
  best: Win | undefined;
  /** The win on the screen, and the best before it. */
  result: { win: Win; best: Win | undefined } | null = null;
  watching: Watch | null = null;
  aids: PlayAids | null = null;
  fault: Error | null = null;
  isPaused = false;
  isClosed = false;
  /** Frames for which rewind has been held, or null. */
  rewinding: number | null = null;
  /** Counts frames whether or not the game runs, for idle animation. */
  clock = 0;
  /** Goes up when anything but the clock may have changed. */
  version = 0;
  private readonly pacer = new Pacer();
  private saveAt = Infinity;

  constructor(readonly options: PlayOptions) {
    const { cartridge, level } = options;
    this.best = options.best;
    this.realtime = cartridge.rom.realtime;
    this.session = new Session(new Machine(cartridge), level, () => Math.floor(Math.random() * 2 ** 31));
    this.session.stepMode = this.settings.stepMode;
    this.game = pageGameFor(cartridge.rom.rules);
    this.layout = new PlayLayout(options, this.game, this);
    this.layout.showSettings(this.settings);
    this.guard(() => {
      this.session.start(options.attempt);
      if (!this.session.machine.playing) this.changed();
    });
  }

  get settings(): Settings {
    return this.options.settings.peek();
  }

  /** The machine on the screen. */
  get machine(): Machine {
    return (this.watching?.timeline ?? this.session).machine;
  }

  private get speed(): number {
    if (this.watching) return this.watching.speed;
    if (this.session.isFollowing) return ROUTE_SPEED;
    return this.realtime && this.rewinding === null ? this.settings.speed : 1;
  }

  get isHalted(): boolean {
    return this.isPaused || document.hidden || topDialog() !== undefined;
  }

  /** Runs the frames that have fallen due. */
  advance(now: number): void {
    const { speed } = this;
    const frames = this.pacer.framesBy(now, speed);
    if (now >= this.saveAt) this.save();
    if (frames === 0 || this.isHalted || (this.fault && !this.watching)) return;
    this.clock += frames;
    this.guard(() => {
      if (this.rewinding === null) return this.run(frames, speed);
      this.session.rewind(frames * rewindRate((this.rewinding += frames)));
      this.changed();
    });
  }

  command(command: Command, isDown: boolean, time?: number): void {
    // The frames before the event come first, so a tap keeps its length when the page stutters.
    if (time !== undefined) this.advance(time);
    const key = KEYS[command];
    if (!isDown) {
      if (key) this.session.release(key);
      if (command === "rewind" && this.rewinding !== null) this.endRewind();
    } else if (!this.watching?.command(command)) {
      if (key) this.press(key);
      else this.guard(() => this.actions[command]?.());
    }
    this.version++;
  }

  confirm(): boolean {
    if (this.watching) this.watching.takeOver();
    else if (this.result && !this.session.isOver && this.options.next) this.options.next.run();
    else return this.layout.stage.pressMainButton();
    return true;
  }

  click(cell: Point): void {
    if (this.watching || this.fault) return;
    const { x, y } = this.machine.panel().player;
    const input = click(cell.x - x, cell.y - y);
    if (this.game.aids) return this.withAids((aids) => aids.click(cell));
    this.press(input);
    this.session.release(input);
  }

  pause(isPaused: boolean): void {
    this.isPaused = isPaused && !this.watching && this.session.machine.playing;
    this.version++;
  }

  /** So that a timed game does not run on while the player looks elsewhere. */
  pauseIfRunning(): void {
    this.pause(this.isPaused || (this.realtime && !this.session.isWaiting && !this.settings.stepMode));
  }

  /** Plays the taps that wait, and stops any walk. False if there is then no game to go on with. */
  settle(): boolean {
    if (!this.fault) this.guard(() => this.edit(() => this.session.flush()));
    return this.session.machine.playing && !this.fault;
  }

  /** Starts afresh, or carries on from an attempt. */
  restart(attempt?: Attempt): void {
    this.result = null;
    this.guard(() => this.edit(() => this.session.restart(attempt)));
  }

  change(changes: Partial<Settings>): void {
    this.options.onSettings(changes);
    this.session.stepMode = this.settings.stepMode;
    this.layout.showSettings(this.settings);
    this.version++;
  }

  watch(replay: Replay, title: string): void {
    this.load(import("./watch.ts"), ({ Watch }) => {
      this.watching?.close();
      this.watching = new Watch(this, replay, title);
      this.isPaused = false;
    });
  }

  exportReplay(replay: Replay): void {
    this.load(Promise.all([import("./exports.ts"), this.game.moves()]), ([{ openExport }, moves]) =>
      openExport(this, moves, replay),
    );
  }

  /** Uses a module that is loaded on demand, unless the screen has closed by then. */
  load<Module>(loading: Promise<Module>, use: (module: Module) => void): void {
    loading
      .then((module) => this.isClosed || use(module))
      .catch((error: Error) => toast(`That did not work: ${error.message}`, "error"))
      .finally(() => this.version++);
  }

  /** Only for a game that has aids. A click that comes while they are loading is not lost. */
  withAids(use: (aids: PlayAids) => void = () => {}): void {
    if (this.aids) use(this.aids);
    else if (this.game.aids) this.load(this.game.aids(), (Aids) => use((this.aids ??= new Aids(this))));
  }

  /** Hands over the attempt, if it has changed. */
  save(): void {
    if (this.saveAt === Infinity) return;
    this.saveAt = Infinity;
    const isUnderWay = this.session.timeline.position > 0 && !this.result;
    this.options.onAttempt?.(isUnderWay ? this.session.attempt() : null);
  }

  /** A cartridge that goes wrong stops here, and the screen says why. */
  guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof Error) || error.name !== "MachineFault") throw error;
      this.watching?.close();
      this.fault = error;
      this.rewinding = null;
      this.version++;
    }
  }

  private readonly actions: Partial<Record<Command, () => void>> = {
    undo: () => this.canTravel && this.edit(() => this.session.undo()),
    redo: () => this.canTravel && this.edit(() => this.session.redo()),
    rewind: () => this.canTravel && this.startRewind(),
    restart: () => this.restart(),
    pause: () => this.pause(!this.isPaused),
    menu: () =>
      this.load(
        Promise.all([import("./menu.ts"), this.game.moves()]),
        ([{ openMenu }, moves]) => topDialog() || openMenu(this, moves),
      ),
    overview: () => this.realtime || this.change({ overview: !this.settings.overview }),
    hint: () => this.withAids((aids) => aids.hint()),
    stepMode: () => this.realtime && this.change({ stepMode: !this.settings.stepMode }),
    slower: () => this.realtime && this.change({ speed: stepSpeed(this.settings.speed, -1) }),
    faster: () => this.realtime && this.change({ speed: stepSpeed(this.settings.speed, 1) }),
    mute: () => this.change({ muted: !this.settings.muted }),
    fullScreen: toggleFullScreen,
  };

  /** After a fault the machine's state is not to be trusted, and only a restart helps. */
  private get canTravel(): boolean {
    return !this.fault && this.rewinding === null;
  }

  private press(input: number): void {
    this.isPaused = false;
    this.layout.stage.focus();
    this.session.press(input);
  }

  private run(frames: number, speed: number): void {
    const { watching, session, machine } = this;
    let effects = 0;
    for (let frame = 0; frame < frames; frame++) {
      if (!(watching ? watching.tick() : session.tick(speed < 1))) continue;
      effects |= machine.read(Register.Sound);
      if (watching) this.version++;
      else this.changed(machine.read(Register.Acted) || !machine.playing ? SAVE_MOVE_MS : SAVE_TIME_MS);
    }
    playSounds(effects, this.settings);
  }

  private edit(action: () => void): void {
    this.isPaused = false;
    this.fault = null;
    action();
    this.changed();
  }

  private startRewind(): void {
    this.rewinding = 0;
    this.edit(() => {
      this.session.flush();
      this.session.rewind(rewindRate(0));
    });
  }

  private endRewind(): void {
    this.rewinding = null;
    this.guard(() => this.edit(() => this.session.endRewind()));
  }

  private changed(saveInMs: number = SAVE_MOVE_MS): void {
    const { machine } = this.session;
    this.version++;
    this.saveAt = Math.min(this.saveAt, performance.now() + saveInMs);
    if (machine.playing) this.result = null;
    else if (!this.result) this.noteOutcome();
  }

  private noteOutcome(): void {
    const { outcome, score, counters } = this.session.machine.panel();
    if (outcome !== "won") return;
    const win = { ...this.session.attempt(), score, counters };
    this.result = { win, best: this.best };
    if (isBetter(win, this.best)) this.best = win;
    this.save();
    this.options.onWin?.(win);
  }
}
