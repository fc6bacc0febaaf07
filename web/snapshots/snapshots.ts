/** A level's named positions: what saving, renaming and loading one mean. It knows no view. */
import { isStartOf, type Replay } from "../../tools/replay/replay.ts";
import { type Attempt, helpIn, historyOf } from "../../tools/replay/session.ts";
import { type MoveCodec, unlessFaulty, verify } from "../../tools/replay/solutions.ts";
import { Machine } from "../../vm/machine.ts";
import type { Player } from "../play/player.ts";
import type { SnapshotStore } from "../store/progress.ts";
import type { Snapshot } from "../store/records.ts";

/** For each level. Tabs and imports can add up to more, and none is then dropped. */
export const MAX_SNAPSHOTS = 100;
export const MAX_NAME_LENGTH = 80;

export interface Listed extends Snapshot {
  /** A game that was saved in the level's file has none, and cannot be changed. */
  id?: string;
}

const tidied = (name: string): string => name.trim().slice(0, MAX_NAME_LENGTH);

/** A game that is not timed runs on for a moment after each move. */
function withoutRest(replay: Replay): Replay {
  const { runs } = replay;
  return runs[runs.length - 2] === 0 ? { ...replay, runs: runs.slice(0, -2) } : replay;
}

/** Nothing tells whose moves they are, so they count as borrowed. */
function savedGames({ options: { cartridge, level } }: Player, moves: MoveCodec): Listed[] {
  const machine = new Machine(cartridge);
  const games: Listed[] = [];
  for (const solution of moves.solutions(cartridge.levels[level - 1], cartridge.rom.rules)) {
    const verdict = unlessFaulty(() => verify(moves, machine, level, solution));
    if (!verdict || !moves.isSavedGame?.(solution, verdict) || !machine.playing) continue;
    const [name, { counters }] = [solution.title || "Saved game", machine.panel()];
    games.push({ name, saved: 0, replay: solution.replay, assisted: true, borrowed: true, counters });
    if (games.length === MAX_SNAPSHOTS) break;
  }
  return games;
}

export class Snapshots {
  /** The unfinished games that came with the level. */
  readonly fromFile: Listed[];

  /** Without `moves`, the level's file is not read. */
  constructor(
    private readonly player: Player,
    private readonly store: SnapshotStore,
    moves?: MoveCodec,
  ) {
    this.fromFile = moves?.isSavedGame ? savedGames(player, moves) : [];
  }

  /** The latest comes first. */
  get own(): Listed[] {
    const listed = this.store.all().map(([id, snapshot]) => ({ ...snapshot, id }));
    return listed.reverse().sort((first, second) => second.saved - first.saved);
  }

  get nextName(): string {
    const numbers = this.own.map(({ name }) => Number(/^Snapshot (\d{1,6})$/.exec(name)?.[1] ?? 0));
    return `Snapshot ${numbers.reduce((most, number) => Math.max(most, number), 0) + 1}`;
  }

  /** Why the position on the screen cannot be saved, if it cannot. */
  get obstacle(): string | undefined {
    const { fault, machine, timeline } = this.player;
    if (fault.value || !machine.playing) return "Only a game that is still going can be saved.";
    if (!timeline.value?.calm(timeline.value.position)) return "Make a move, and you can save the position.";
    if (this.own.length < MAX_SNAPSHOTS) return undefined;
    return `A level can have ${MAX_SNAPSHOTS} snapshots. Delete one to save another.`;
  }

  /** Gives the name that it got, or nothing if there is an `obstacle`. */
  save(typedName: string = ""): string | undefined {
    const { player } = this;
    // A timed game must not run on just because it is saved.
    if (!player.realtime && !player.isPaused.value) player.settle();
    if (this.obstacle) return undefined;
    const { timeline, assisted, borrowed } = player.session;
    const own = { replay: timeline.replay(timeline.calm(timeline.position)), assisted, borrowed };
    const attempt = player.watching.value?.attempt() ?? own;
    const [name, saved] = [tidied(typedName) || this.nextName, Date.now()];
    const id = saved.toString(36) + Math.random().toString(36).slice(2, 10);
    this.store.write(id, { ...attempt, name, saved, counters: player.counters.value });
    return name;
  }

  /** It does nothing if the name is blank, or another tab has deleted the snapshot. */
  rename(id: string, typedName: string): void {
    const [, snapshot] = this.store.all().find(([other]) => other === id) ?? [];
    if (snapshot && tidied(typedName)) this.store.write(id, { ...snapshot, name: tidied(typedName) });
  }

  remove(id: string): void {
    this.store.write(id, null);
  }

  /** The attempt under way joins the earlier ones. In a timed game, going back to a position is an assist. */
  load({ replay, assisted, borrowed }: Snapshot): void {
    const { player } = this;
    const { session } = player;
    player.settle();
    const [earlier, present] = [session.earlier, session.timeline && session.attempt()];
    player.restart({ replay, assisted: assisted || player.realtime, borrowed });
    // Looking through snapshots would otherwise fill the list of earlier attempts, and push real ones out.
    if (present && this.isSaved(present)) player.update(() => (session.earlier = earlier));
  }

  private isSaved(attempt: Attempt): boolean {
    const played = withoutRest(historyOf(attempt));
    const helpOnLoading = (snapshot: Snapshot): number =>
      Math.max(helpIn(snapshot), Number(this.player.realtime));
    return [...this.own, ...this.fromFile].some(
      (snapshot) =>
        isStartOf(played, snapshot.replay) &&
        isStartOf(withoutRest(snapshot.replay), played) &&
        helpOnLoading(snapshot) <= helpIn(attempt),
    );
  }
}
