/**
 * Everything that the player has played or brought, by level. Bests and "solved" are queries over it.
 * A win counts only on a program on which it wins, and none is ever dropped for a better one.
 */
import { batch } from "@preact/signals";
import { bestsOf, goalsOf, type Result } from "../../tools/game/ranking.ts";
import type { Replay } from "../../tools/replay/replay.ts";
import type { Cartridge, CartridgeLevel } from "../../vm/types.ts";
import { programKey, type ShelfPack } from "./pack.ts";
import { isBetter, type Recording, replayOf, type StoredRecording } from "./recording.ts";
import type { Referee } from "./referee.ts";
import type { StoreRecord } from "./store/records.ts";
import type { Store } from "./store/store.ts";

/** So many replays are unpacked and sent to the referee at a time. */
const REPLAYS_AT_ONCE = 500;
/** Results on older programs than these are forgotten, and found again if they are needed. */
const KEPT_RESULTS = 4;

type Listed = [id: string, StoreRecord<StoredRecording>][];

export function kindFor({ origin }: Pick<StoredRecording, "origin">): "win" | "position" {
  return origin === "autosave" || origin === "snapshot" ? "position" : "win";
}

/** What the ids of a level's recordings begin with. */
export function levelGroup(
  { keys, cartridge }: ShelfPack,
  level: number,
  rules = cartridge.rom.rules,
): string {
  return `${keys[level - 1]}/${rules}`;
}

export function withResult(win: StoredRecording, program: string, result: Result | null): StoredRecording {
  const others = Object.entries(win.results ?? {}).slice(1 - KEPT_RESULTS);
  return { ...win, results: Object.fromEntries([...others, [program, result]]) };
}

export class Recordings {
  private readonly opened = new WeakMap<StoreRecord, { program: string; recording: Recording }>();
  /** The latest check of each cartridge. One that failed stays, so that views do not ask for it again and again. */
  private readonly checks = new WeakMap<Cartridge, Promise<void>>();
  private lastCheck: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: Store,
    private readonly referee: Referee,
  ) {}

  /** The level's recordings that win under the pack's ROM, oldest first. One counts as it last did until it is replayed. */
  wins(pack: ShelfPack, level: number): Recording[] {
    return this.openAll(pack, level, this.winRecords(pack, level));
  }

  /** The level's autosaves and snapshots, latest first. */
  positions(pack: ShelfPack, level: number): Recording[] {
    return this.openAll(pack, level, this.store.list("position", levelGroup(pack, level))).reverse();
  }

  /** The wins that count as the player's: those played here, and then those of files that the player has claimed. */
  ownWins(pack: ShelfPack, level: number): Recording[] {
    const wins = this.wins(pack, level).filter((win) => this.isOwn(win));
    return wins.sort((one, other) => Number(other.origin === "played") - Number(one.origin === "played"));
  }

  /** Views ask this of every level of a pack, so it opens no recording. */
  hasOwnWin(pack: ShelfPack, level: number): boolean {
    return this.winRecords(pack, level).some(([, { value }]) => this.isOwn(value!));
  }

  /** The player's best win for each of the game's goals, or none. Of equals the first stays. */
  bests(pack: ShelfPack, level: number): Recording[] {
    const wins = this.ownWins(pack, level);
    if (wins.length === 0) return [];
    return goalsOf(pack.game).map((goal) =>
      wins.reduce((best, win) => (isBetter(win, best, goal) ? win : best)),
    );
  }

  /** The sum of each level's points, in a game that counts them. */
  totalPoints(pack: ShelfPack): number | undefined {
    const { points } = pack.game;
    const pointsOf = (level: CartridgeLevel, index: number): number => {
      const [best] = this.bests(pack, index + 1);
      return best ? points!(best, level) : 0;
    };
    return points && pack.cartridge.levels.reduce((sum, level, index) => sum + pointsOf(level, index), 0);
  }

  /** The best imported win, in a game that is played for time. */
  toBeat(pack: ShelfPack, level: number): Recording | undefined {
    if (!pack.game.scorePerSecond) return undefined;
    const imported = this.wins(pack, level).filter(({ origin }) => origin === "imported");
    return bestsOf(goalsOf(pack.game), imported)[0];
  }

  /** Has the pack's wins replayed that its program has not seen yet. Packs take turns. */
  check(pack: ShelfPack): Promise<void> {
    const checking = this.lastCheck.then(() => this.replayUnseen(pack));
    const done = checking.then(
      () => void this.checks.delete(pack.cartridge),
      () => {},
    );
    this.checks.set(pack.cartridge, done);
    return (this.lastCheck = done);
  }

  remove(recording: Recording): void {
    void this.store.remove(kindFor(recording), recording.id, recording.version);
  }

  /** Opens a record for the pack's program. The same record gives the same object. */
  open(pack: ShelfPack, level: number, id: string, record: StoreRecord<StoredRecording>): Recording {
    const { rom, levels } = pack.cartridge;
    const program = programKey(rom);
    const known = this.opened.get(record);
    if (known?.program === program) return known.recording;
    const { history, ...stored } = record.value!;
    const unpack = (moves: StoredRecording["moves"]): Replay =>
      replayOf(moves, pack.game.moves, pack.cartridge, level);
    const result = stored.results?.[program] ?? stored;
    let replay: Replay | undefined;
    const recording: Recording = {
      ...stored,
      score: result.score,
      counters:
        (kindFor(stored) === "win" && pack.game.finalCounters?.(result, levels[level - 1])) ||
        result.counters,
      id,
      version: record.time,
      history: history && unpack(history),
      get replay(): Replay {
        return (replay ??= unpack(stored.moves));
      },
    };
    this.opened.set(record, { program, recording });
    return recording;
  }

  private isOwn({ origin, file }: Pick<StoredRecording, "origin" | "file">): boolean {
    return origin === "played" || !!(file && this.store.read("mine", file));
  }

  private winRecords(pack: ShelfPack, level: number): Listed {
    const program = programKey(pack.cartridge.rom);
    return this.store.list("win", levelGroup(pack, level)).filter(([, { value }]) => {
      const result = value!.results?.[program];
      if (result === undefined && !this.checks.has(pack.cartridge)) void this.check(pack);
      return result !== null;
    });
  }

  private openAll(pack: ShelfPack, level: number, records: Listed): Recording[] {
    return records
      .map(([id, record]) => this.open(pack, level, id, record))
      .sort((one, other) => one.saved - other.saved);
  }

  private async replayUnseen(pack: ShelfPack): Promise<void> {
    const { rom } = pack.cartridge;
    const program = programKey(rom);
    const unseen = pack.keys.flatMap((_, index) =>
      this.store
        .list("win", levelGroup(pack, index + 1))
        .filter(([, { value }]) => value!.results?.[program] === undefined)
        .map(([id, { value }]) => ({ level: index + 1, id, moves: value!.moves })),
    );
    for (let start = 0; start < unseen.length; start += REPLAYS_AT_ONCE) {
      const some = unseen.slice(start, start + REPLAYS_AT_ONCE);
      // A worker is sent only the levels that it needs, each in its own place.
      const levels: CartridgeLevel[] = [];
      for (const { level } of some) levels[level - 1] = pack.cartridge.levels[level - 1];
      const results = await this.referee(
        { ...pack.cartridge, levels },
        some.map(({ level, moves }) => [level, replayOf(moves, pack.game.moves, pack.cartridge, level)]),
        { hasLateScore: pack.game.moves.hasLateScore },
      );
      batch(() =>
        some.forEach(({ id }, index) =>
          this.store.update("win", id, (stored) => stored && withResult(stored, program, results[index])),
        ),
      );
    }
    // More may have come in the meantime.
    if (unseen.length > 0) await this.replayUnseen(pack);
  }
}
