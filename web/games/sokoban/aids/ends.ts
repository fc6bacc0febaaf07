/** Playing from both ends. The end that is not on the screen waits among the level's snapshots. */
import { computed, effect, untracked } from "@preact/signals";
import { isReverseReplay, lurdReplay } from "../../../../tools/games/sokoban/moves.ts";
import { joinEnds } from "../../../../tools/games/sokoban/play/both-ends.ts";
import { compareHelp, type Help, historyOf } from "../../../../tools/replay/session.ts";
import { isAutomatic, type Recording } from "../../../model/recording.ts";
import type { Position } from "./position.ts";

export interface Joined {
  moves: string;
  /** The more that either end has had. */
  help: Help;
}

export class Ends {
  readonly close: () => void;
  private readonly records = new WeakMap<Recording, string>();

  /** Ends meet only where a box has just moved, so a walk need not replay the game. `joins` is by the other end's record. */
  private readonly lastPush = computed(() => {
    const { player, pushes, played } = this.position;
    void [player.timeline.value, pushes.value];
    return { record: played.peek(), joins: new Map<string, string | undefined>() };
  });

  /** The games from the other end, latest first. */
  readonly others = computed(() => {
    const { player, isReverse, hasReverse } = this.position;
    if (!hasReverse || player.watching.value) return [];
    return player.recordings.snapshots.value.filter(
      ({ replay }) => isReverseReplay(replay) !== isReverse.value,
    );
  });

  /** The game on the screen, if it is a reverse one that has got to the level's start. */
  private readonly completed = computed(() =>
    this.position.isReverse.value && !this.position.player.watching.value
      ? this.joinedWith("", "none")
      : undefined,
  );

  /** The best solution that the two ends make. Once the player has one as good, two ends that meet are no news. */
  readonly joined = computed((): Joined | undefined => {
    const { player } = this.position;
    if (this.completed.value || player.status.value.outcome !== "playing") return this.completed.value;
    const [best] = player.recordings.bests.value;
    const [joined] = this.others.value
      .flatMap((other) => this.joinedWith(this.recordOf(other), other.help) ?? [])
      .sort((one, other) => compareHelp(one, other) || one.moves.length - other.moves.length);
    const isNews = joined && (!best || (compareHelp(joined, best) || joined.moves.length - best.score) < 0);
    return isNews ? joined : undefined;
  });

  constructor(private readonly position: Position) {
    const { player } = position;
    let wasOpen: unknown;
    // The last pull wins the level. A game that was complete as it was loaded waits, or it could never be looked at.
    this.close = effect(() => {
      const [completed, timeline] = [this.completed.value, player.timeline.value];
      if (!completed) return void (wasOpen = timeline);
      void player.position.value;
      if (wasOpen === timeline && player.isSettled) untracked(() => this.play(completed));
    });
  }

  /** Goes on with the last game from the other end, or begins one. */
  swap(): void {
    const { player, isReverse } = this.position;
    const wasReverse = isReverse.value;
    player.stopWatching();
    // Behind a replay, the player's own game may be from the other end already.
    if (isReverse.value !== wasReverse) return;
    player.settle();
    const last = this.others.value.find(isAutomatic);
    player.restart(last ?? { replay: lurdReplay(isReverse.value ? "" : "[]"), help: "none" });
  }

  play({ moves, help }: Joined): void {
    this.position.player.restart({ replay: lurdReplay(moves), help });
  }

  private recordOf(snapshot: Recording): string {
    if (!this.records.has(snapshot)) this.records.set(snapshot, this.position.recordOf(historyOf(snapshot)));
    return this.records.get(snapshot)!;
  }

  private joinedWith(other: string, otherHelp: Help): Joined | undefined {
    const { position } = this;
    const { record, joins } = this.lastPush.value;
    if (!joins.has(other)) {
      const line = position.isReverse.value
        ? joinEnds(position.start, other, record)
        : joinEnds(position.start, record, other);
      joins.set(other, line && position.winningRecord(lurdReplay(line)));
    }
    const moves = joins.get(other);
    const { help } = position.player.status.value;
    return moves
      ? { moves, help: compareHelp({ help }, { help: otherHelp }) > 0 ? help : otherHelp }
      : undefined;
  }
}
