/** The route of the game on the screen, and what editing, pasting and copying it do to the player. It knows no view. */
import { batch, computed, signal } from "@preact/signals";
import { dequal } from "dequal/lite";
import { FRAMES_PER_TICK, Header, RECORDED_INPUT } from "../../../../roms/chips/layout.ts";
import { headerNumber } from "../../../../tools/games/chips/info.ts";
import { chipsReplay } from "../../../../tools/games/chips/moves.ts";
import {
  isSteps,
  readMoves,
  type RouteMove,
  STEP_TICKS,
  wordsOf,
} from "../../../../tools/games/chips/routes/notation.ts";
import {
  type MadeRoute,
  playRoute,
  routeOf,
  rulesIn,
  startOf,
  winningRoute,
} from "../../../../tools/games/chips/routes/playing.ts";
import {
  type Route,
  routeFileName,
  type RouteStart,
  writeRouteFile,
} from "../../../../tools/games/chips/routes/route-file.ts";
import { readRoute, statedStart } from "../../../../tools/games/chips/routes/route-text.ts";
import { InputError, type Problem } from "../../../../tools/io/problem.ts";
import { type Replay, replayUpTo } from "../../../../tools/replay/replay.ts";
import { withAssist } from "../../../../tools/replay/session.ts";
import { unlessFaulty } from "../../../../tools/replay/solutions.ts";
import type { Timeline } from "../../../../tools/replay/timeline.ts";
import { quickestEngine } from "../../../../vm/engines/quickest.ts";
import { MachineFault } from "../../../../vm/fault.ts";
import { Machine } from "../../../../vm/machine.ts";
import type { Panel } from "../../../../vm/panel.ts";
import { FRAME_RATE, Register } from "../../../../vm/registers.ts";
import type { Player } from "../../../model/player/player.ts";
import type { Expert } from "../expert/expert.ts";
import { type Change, changeBetween, type Row, rowsOf } from "./move-list.ts";

/** A key that has to wait is taken within this long. */
const SETTLING_FRAMES = (STEP_TICKS + 1) * FRAMES_PER_TICK;
const SLIDE_FRAMES = 60 * FRAME_RATE;

/** A game that was played to its end, on the desk's own machine. */
export interface Played extends Pick<Panel, "outcome" | "reason"> {
  replay: Replay;
  route: MadeRoute;
  /** The tick of the win or the loss, or else the last that ran. */
  endTick: number;
}

/** A route that has been played, but is not yet the game on the screen. */
export interface Trial extends Played {
  /** All of its moves, also those that the game did not reach. */
  typed: RouteMove[];
}

export interface Draft {
  text: string;
  /** Some of it was pasted from elsewhere, so it may be someone else's work. */
  isBorrowed?: boolean;
}

export interface Edit extends Change {
  before: Played;
  timeline?: Timeline;
}

export function isTrial(tried: Trial | Problem | undefined): tried is Trial {
  return !!tried && "typed" in tried;
}

/** Without the time that has passed since the last key was taken, which changes no move. */
function keysIn({ runs }: Replay): number[] {
  return runs.at(-2) === 0 ? [...runs.slice(0, -1), Math.min(runs.at(-1)!, SETTLING_FRAMES)] : runs;
}

function tickAfter(moves: RouteMove[]): number {
  return moves.length > 0 ? moves.at(-1)!.tick + STEP_TICKS : 0;
}

export class RouteDesk {
  readonly player: Player;
  /** What the player has typed. Without it the text follows the game. */
  readonly draft = signal<Draft | undefined>();
  private readonly machine: Machine;
  private readonly lastEdit = signal<Edit | undefined>();
  private known?: { timeline?: Timeline; key: unknown[]; played: Played };
  private knownRows: Row[] = [];

  /** The whole history on the screen, with what can be redone. */
  readonly played = computed((): Played => {
    const timeline = this.player.timeline.value;
    // A timeline changes in place, so it is read again at each tick.
    void this.expert.ticksRun.value;
    const replay = timeline?.replay(timeline.length) ?? { seed: 0, options: 0, runs: [] };
    const key = [keysIn(replay), this.player.status.value.outcome];
    if (!this.known || timeline !== this.known.timeline || !dequal(key, this.known.key))
      this.known = { timeline, key, played: this.play(replay) };
    return this.known.played;
  });

  readonly rows = computed(() => (this.knownRows = rowsOf(this.played.value.route, this.knownRows)));

  /** The last edit, while its game is on the screen. */
  readonly edit = computed(() =>
    this.lastEdit.value?.timeline === this.player.timeline.value ? this.lastEdit.value : undefined,
  );

  /** The game as text that gives the same moves when it is read. */
  readonly gameText = computed(() => this.textOf(this.played.value.route));

  /** What the draft would do, or what is wrong with it. */
  readonly trial = computed((): Trial | Problem | undefined => {
    const text = this.draft.value?.text;
    return text === undefined ? undefined : this.attempt(() => this.tryOut(readRoute(text, this.start)));
  });

  constructor(readonly expert: Expert) {
    this.player = expert.player;
    this.machine = new Machine(this.player.recordings.pack.cartridge, { engine: quickestEngine });
  }

  /** What a search plays. A draft comes first, since it may have moves after a loss. */
  get searched(): Played {
    const trial = this.trial.value;
    return isTrial(trial) ? trial : this.played.value;
  }

  /** Stops just before a tick, where a key takes the place of that tick's move. */
  goTo(tick: number): void {
    this.player.stepTo(() => tick * FRAMES_PER_TICK);
  }

  /** Makes the draft the game on the screen. The attempt before it is kept as a snapshot. */
  applyDraft(): void {
    const trial = this.trial.value;
    if (isTrial(trial)) this.show(trial, this.draft.value!);
  }

  /** SuperCC's file replaces the game, and bare moves go on from its position. Gives what is wrong, if anything. */
  paste(text: string): Problem | undefined {
    const trial = this.attempt(() => {
      const pasted = readRoute(text, this.start);
      if (pasted.moves.length === 0) throw new InputError({ message: "there is no move in it" });
      const tick = this.player.machine.playing && !statedStart(text) ? this.expert.ticksRun.value : 0;
      const before = this.played.value.route.moves.filter((move) => move.tick < tick);
      return this.tryOut(pasted, before, tick);
    });
    if (!isTrial(trial)) return trial;
    const typing = this.draft.value;
    const isOwn = text.trim() === this.routeFile().text;
    this.show(trial, { text: this.textOf({ ...trial.route, moves: trial.typed }), isBorrowed: !isOwn });
    // The game is kept as a snapshot, but nothing else would keep what was being typed.
    this.draft.value ??= typing;
    return undefined;
  }

  /** Plays the moves of a search from a start that it found, and keeps that start for each restart. */
  takeStart(replay: Replay, isBorrowed?: boolean): void {
    batch(() => {
      // Under another seed a slide may reach the exit later than the replay ends.
      const longer = this.play({ ...replay, runs: [...replay.runs, 0, SLIDE_FRAMES] });
      this.restartWith(longer.outcome === "won" ? longer.replay : replay, isBorrowed);
      this.player.chooseStart({ seed: replay.seed, options: replay.options & ~RECORDED_INPUT });
      const trial = this.trial.value;
      if (isTrial(trial) && trial.outcome === "won") this.draft.value = undefined;
    });
  }

  /** The game as SuperCC's file. `isSpoilt` if the game wins, and the file does not. */
  routeFile(): { name: string; text: string; isSpoilt: boolean } {
    const { replay, route, outcome } = this.played.value;
    const { level } = this.player;
    const stored = this.machine.cartridge.levels[level - 1];
    const winning = outcome === "won" ? winningRoute(this.machine, level, replay) : undefined;
    return {
      name: routeFileName(headerNumber(stored, Header.Number) || level, stored.title, route.rules),
      text: writeRouteFile(winning ?? { ...route, ticks: tickAfter(route.moves) }),
      isSpoilt: outcome === "won" && !winning,
    };
  }

  /** What becomes of a replay. The game on the screen is not touched. */
  play(replay: Replay): Played {
    const { machine } = this;
    const route = unlessFaulty(() => routeOf(machine, this.player.level, replay));
    const { outcome, reason, score } = machine.panel();
    const lastTick = Math.max(0, Math.ceil(machine.read(Register.Frame) / FRAMES_PER_TICK) - 1);
    return {
      replay,
      route: route ?? { ...startOf(rulesIn(machine), replay), isTimed: true, moves: [] },
      outcome,
      reason,
      endTick: outcome === "won" ? score : lastTick,
    };
  }

  private get start(): RouteStart {
    const { seed = 0, options = 0 } = this.player.timeline.value ?? {};
    return startOf(rulesIn(this.machine), { seed, options });
  }

  /** Whole steps alone are read as steps. If those would come on other ticks, a last wait marks the text as timed. */
  private textOf(route: Route): string {
    const text = wordsOf(route.moves, route.rules)
      .map((word) => word.text)
      .join(" ");
    if (text === "" || !isSteps(text)) return text;
    const steps = this.attempt(() => this.tryOut({ ...route, ...readMoves(text, route.rules) }));
    const ticksOf = (moves: RouteMove[]): number[] => moves.map(({ tick }) => tick);
    return isTrial(steps) && dequal(ticksOf(steps.typed), ticksOf(route.moves)) ? text : `${text} -`;
  }

  private attempt(work: () => Trial): Trial | Problem {
    try {
      return work();
    } catch (error) {
      if (error instanceof MachineFault) return { severity: "error", message: error.message };
      if (error instanceof InputError) return error.problems[0];
      throw error;
    }
  }

  private tryOut(route: Route, before: RouteMove[] = [], startTick: number = 0): Trial {
    const solution = playRoute(this.machine, this.player.level, route, before, startTick);
    const typed = [...before, ...route.moves]
      .slice(0, solution.moves.length / 2)
      .map((move, index) => ({ ...move, tick: solution.moves[2 * index] }));
    const played = this.play(chipsReplay(solution));
    if (played.outcome !== "playing") return { ...played, typed };
    // An unfinished route leaves the game where the next move could be made, so that going on by key loses no time.
    const endTick = Math.max(tickAfter(typed), solution.time - STEP_TICKS);
    return { ...played, typed, endTick, replay: replayUpTo(played.replay, endTick * FRAMES_PER_TICK) };
  }

  /** The draft stays if the game is lost before all its moves are made, since the game then cannot hold them. */
  private show(trial: Trial, draft: Draft): void {
    const { outcome, typed, route, endTick } = trial;
    const before = this.played.value;
    batch(() => {
      this.restartWith(trial.replay, draft.isBorrowed);
      const change = changeBetween(before.route.moves, typed, route.moves);
      // Another way to the exit is no mistake to point out.
      if (outcome === "won") change.departure = undefined;
      const timeline = this.player.timeline.value;
      this.lastEdit.value = before.route.moves.length > 0 ? { ...change, before, timeline } : undefined;
      this.draft.value = outcome === "lost" && typed.some(({ tick }) => tick > endTick) ? draft : undefined;
    });
  }

  private restartWith(replay: Replay, isBorrowed?: boolean): void {
    const { player } = this;
    const own = player.watching.value?.attempt().help ?? player.status.value.help;
    player.restart({ replay, help: isBorrowed ? "borrowed" : withAssist(own) });
  }
}
