/**
 * One level's recordings, as one play screen reads and adds to them. Each screen autosaves under a name of its own,
 * so two tabs on one level cannot overwrite each other.
 */
import { batch, computed, signal } from "@preact/signals";
import { goalsOf, isAsGoodByAll, type Result } from "../../tools/game/ranking.ts";
import { isStartOf, type Replay, replayLength } from "../../tools/replay/replay.ts";
import { type Attempt, compareHelp, historyOf } from "../../tools/replay/session.ts";
import { type Solution, unlessFaulty, verify } from "../../tools/replay/solutions.ts";
import { Machine } from "../../vm/machine.ts";
import type { Panel } from "../../vm/panel.ts";
import { DEBUGGER, type StoredMoves } from "../../vm/types.ts";
import { solutionDigest } from "./imports.ts";
import type { Model } from "./model.ts";
import { digest, programKey, type ShelfPack } from "./pack.ts";
import {
  contentName,
  isAutomatic,
  notationOf,
  type Origin,
  recordAttempt,
  type Recording,
  replayOf,
  type StoredRecording,
} from "./recording.ts";
import { levelGroup, withResult } from "./recordings.ts";
import { resultOf } from "./referee.ts";
import { randomName } from "./store/records.ts";

/** For each level. Tabs and imports can add up to more, and none is then dropped. */
export const MAX_SNAPSHOTS = 100;
export const MAX_AUTOMATIC_SNAPSHOTS = 10;
export const MAX_NAME_LENGTH = 80;
/** A level may carry any number of solutions, and only so many are offered. */
const MAX_SOLUTIONS = 20;

/** The moves of an attempt, without the frames that pass after the last. */
function movesIn(attempt: Attempt): Replay {
  const history = historyOf(attempt);
  const { runs } = history;
  return runs[runs.length - 2] === 0 ? { ...history, runs: runs.slice(0, -2) } : history;
}

/** Whether `whole` has all of the moves of `part`, with no more help. */
function contains(whole: Attempt, part: Attempt): boolean {
  return isStartOf(movesIn(part), historyOf(whole)) && compareHelp(whole, part) <= 0;
}

export class LevelRecordings {
  private readonly autosaveId: string;
  /** The recording that the game on the screen was resumed from. The next autosave takes its place. */
  private readonly resumed = signal<Recording>();

  readonly bests = computed(() => this.model.recordings.bests(this.pack, this.level));
  readonly toBeat = computed(() => this.model.recordings.toBeat(this.pack, this.level));

  /** Named and automatic ones in one list, latest first. Another tab's game under way is an automatic one here. */
  readonly snapshots = computed(() =>
    this.positions().filter(({ id, version }) => {
      const resumed = this.resumed.value;
      return id !== this.autosaveId && !(id === resumed?.id && version === resumed.version);
    }),
  );

  /** The attempt that was set aside last, unless the player has won the level since. */
  readonly lastAttempt = computed(() => {
    const last = this.snapshots.value.find(isAutomatic);
    const isLater = ({ origin, help, saved }: Recording): boolean =>
      origin === "played" && help !== "borrowed" && saved > last!.saved;
    return last && !this.wins().some(isLater) ? last : undefined;
  });

  /** `slot` sets a run's attempts apart from the pack's. */
  constructor(
    private readonly model: Pick<Model, "store" | "recordings">,
    readonly pack: ShelfPack,
    readonly level: number,
    private readonly slot?: string,
  ) {
    this.autosaveId = this.idFor(`autosave-${randomName()}`);
  }

  get packPoints(): number | undefined {
    return this.model.recordings.totalPoints(this.pack);
  }

  /** The game to carry on with as the level opens. */
  underWay(): Recording | undefined {
    return this.positions().find(({ origin }) => origin === "autosave");
  }

  resume(recording: Recording): void {
    this.resumed.value = recording;
  }

  /** Without an attempt there is nothing to resume. */
  autosave(attempt?: Attempt, result?: Result): void {
    const { store, recordings } = this.model;
    batch(() => {
      if (attempt && result) this.write(this.autosaveId, "autosave", attempt, result, { slot: this.slot });
      else void store.remove("position", this.autosaveId);
      if (this.resumed.value) recordings.remove(this.resumed.value);
      this.resumed.value = undefined;
    });
  }

  /**
   * Keeps an attempt that is being left as an automatic snapshot, in place of those that it goes on from. Past the
   * limit, the one with the least of the player's own work is dropped. `next` takes its place on the screen.
   */
  setAside(attempt: Attempt, result: Result, next: Attempt = attempt): void {
    const { recordings } = this.model;
    this.autosave();
    const named = this.snapshots.value.filter(({ name }) => name);
    const isSame = (snapshot: Recording): boolean =>
      contains(snapshot, attempt) && isStartOf(movesIn(snapshot), historyOf(attempt));
    // Looking through named snapshots must not push real attempts out. But each end of a level needs its last game.
    if (next.replay.options === attempt.replay.options && named.some(isSame)) return;
    const automatic = this.snapshots.value.filter(({ origin, name }) => origin === "snapshot" && !name);
    // A game that is played from both ends needs the other one.
    const otherMode = automatic.find(({ replay }) => replay.options !== attempt.replay.options);
    const work = (other: Recording): number =>
      other === otherMode ? Infinity : other.help === "borrowed" ? 0 : replayLength(historyOf(other));
    const kept = automatic
      .filter((other) => !contains(attempt, other))
      .sort((one, other) => work(other) - work(one))
      .slice(0, MAX_AUTOMATIC_SNAPSHOTS - 1);
    for (const other of automatic) if (!kept.includes(other)) recordings.remove(other);
    this.write(this.idFor(`automatic-${randomName()}`), "snapshot", attempt, result, { slot: this.slot });
  }

  get canSaveSnapshot(): boolean {
    return this.snapshots.value.filter(({ name }) => name).length < MAX_SNAPSHOTS;
  }

  get nextSnapshotName(): string {
    const numbers = this.snapshots.value.map(({ name = "" }) =>
      Number(/^Snapshot (\d{1,6})$/.exec(name)?.[1] ?? 0),
    );
    return `Snapshot ${Math.max(0, ...numbers) + 1}`;
  }

  /** Gives the name that the snapshot got. */
  saveSnapshot(typedName: string, attempt: Attempt, result: Result): string {
    const name = typedName.trim().slice(0, MAX_NAME_LENGTH) || this.nextSnapshotName;
    this.write(this.idFor(`snapshot-${randomName()}`), "snapshot", attempt, result, { name });
    return name;
  }

  /** A name makes an automatic snapshot last. A blank name, or a snapshot that another tab has deleted, changes nothing. */
  rename({ id }: Recording, typedName: string): void {
    const name = typedName.trim().slice(0, MAX_NAME_LENGTH);
    if (name)
      void this.model.store.update(
        "position",
        id,
        (stored) => stored && { ...stored, origin: "snapshot" as const, name, slot: undefined },
      );
  }

  remove(recording: Recording): void {
    this.model.recordings.remove(recording);
  }

  saveWin({ replay, help }: Attempt, result: Result): Recording {
    const { cartridge, game } = this.pack;
    const final = game.moves.hasLateScore && resultOf(game.moves, new Machine(cartridge), this.level, replay);
    this.autosave();
    return this.addWin(recordAttempt("played", { replay, help }, final || result, this.model.store.now()));
  }

  /** Whoever's they are, oldest first. */
  wins(): Recording[] {
    return this.model.recordings.wins(this.pack, this.level);
  }

  ownWins(): Recording[] {
    return this.model.recordings.ownWins(this.pack, this.level);
  }

  /** Those of another level of the pack. */
  ofLevel(level: number): LevelRecordings {
    return new LevelRecordings(this.model, this.pack, level);
  }

  /** What the optimiser has found. These are never the player's own. */
  optimised(): Recording[] {
    return this.wins().filter(({ origin }) => origin === "optimised");
  }

  /** Of the optimiser's solutions, one that is no better than another for any goal is kept only for its proof. */
  saveOptimised(solution: StoredMoves, provenFor?: string): void {
    const { cartridge, game } = this.pack;
    const moves = notationOf(solution);
    const result = resultOf(
      game.moves,
      new Machine(cartridge),
      this.level,
      replayOf(moves, game.moves, cartridge, this.level),
    );
    if (!result) return;
    const isAsGood = (one: Result, other: Result): boolean => isAsGoodByAll(goalsOf(game), one, other);
    const earlier = this.optimised();
    if (!provenFor && earlier.some((other) => isAsGood(other, result))) return;
    for (const other of earlier) if (!other.provenFor && isAsGood(result, other)) this.remove(other);
    const saved = this.model.store.now();
    this.addWin({ origin: "optimised", help: "borrowed", moves, provenFor, saved, ...result });
  }

  /**
   * The solutions to watch: the cartridge's, and then the imported. A cartridge from the command line or the editor
   * may hold moves that do not win, and those are left out.
   */
  solutions(): Pick<Solution, "title" | "replay">[] {
    // The maker of a game wants to see where a solution has stopped working.
    const isBeingMade = DEBUGGER in this.pack.cartridge.rom;
    const carried = this.carried().flatMap(({ solution, wins, isSavedGame }) =>
      isSavedGame
        ? { ...solution, title: solution.title || "Saved game" }
        : wins || isBeingMade
          ? solution
          : [],
    );
    const known = new Set(
      this.pack.cartridge.levels[this.level - 1].solutions.map(({ data }) => digest(data)),
    );
    const imported = this.wins()
      .filter(({ id, file }) => file && !known.has(solutionDigest(id)) && known.add(solutionDigest(id)))
      .slice(0, MAX_SOLUTIONS)
      .map(({ moves, replay }) => ({ title: "title" in moves ? moves.title : "", replay }));
    return [...carried, ...imported].slice(0, MAX_SOLUTIONS);
  }

  /** The unfinished games in the level's file. Nothing tells whose moves they are, so they count as borrowed. */
  savedGames(): Recording[] {
    return this.carried()
      .filter(({ isSavedGame, panel }) => isSavedGame && panel.outcome === "playing")
      .map(({ solution: { title, replay }, panel }) => {
        const stored = recordAttempt("snapshot", { replay, help: "borrowed" }, panel, 0);
        return { ...stored, id: "", version: 0, name: title || "Saved game", replay, history: undefined };
      });
  }

  /** Replays the moves that the cartridge holds for the level. */
  private carried(): { solution: Solution; wins: boolean; isSavedGame: boolean; panel: Panel }[] {
    const { cartridge, game } = this.pack;
    const machine = new Machine(cartridge);
    const solutions = game.moves.solutions(cartridge.levels[this.level - 1], cartridge.rom.rules);
    return solutions.slice(0, MAX_SNAPSHOTS).map((solution) => {
      const verdict = unlessFaulty(() => verify(game.moves, machine, this.level, solution));
      // A ROM that lacks the game's mode would show another position.
      const isLost = verdict?.outcome === "illegal" && solution.replay.options !== 0;
      const isSavedGame = !!verdict && !isLost && !!game.moves.isSavedGame?.(solution, verdict);
      return { solution, wins: verdict?.outcome === "won", isSavedGame, panel: machine.panel() };
    });
  }

  private positions(): Recording[] {
    return this.model.recordings
      .positions(this.pack, this.level)
      .filter(({ name, slot }) => name || slot === this.slot);
  }

  private idFor(name: string): string {
    return `${levelGroup(this.pack, this.level)}/${name}`;
  }

  private write(id: string, origin: Origin, attempt: Attempt, result: Result, more: object): void {
    const { store } = this.model;
    // The latest must sort first, even within one millisecond or after the clock has been set back.
    const saved = Math.max(store.now(), (this.positions()[0]?.saved ?? 0) + 1);
    void store.write("position", id, { ...recordAttempt(origin, attempt, result, saved), ...more });
  }

  private addWin(win: StoredRecording): Recording {
    const { store, recordings } = this.model;
    const id = this.idFor(contentName(win) + (win.provenFor ?? ""));
    const result = { score: win.score, counters: win.counters };
    void store.update("win", id, (stored) =>
      withResult(stored ?? win, programKey(this.pack.cartridge.rom), result),
    );
    return recordings.open(this.pack, this.level, id, store.record("win", id)!);
  }
}
