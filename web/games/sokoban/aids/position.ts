/** The Sokoban position on the screen, in the terms that the aids share. Each is worked out when it is first asked for. */
import { computed } from "@preact/signals";
import { Square } from "../../../../roms/sokoban/layout.ts";
import { indexOf, isOnMap } from "../../../../tools/game/cells.ts";
import type { Point } from "../../../../tools/game/pack.ts";
import {
  boardIn,
  currentBoard,
  isReverseReplay,
  playerCell,
  pushesMade,
  reverseInputs,
  toLurd,
} from "../../../../tools/games/sokoban/moves.ts";
import { Reach, type Route } from "../../../../tools/games/sokoban/play/reach.ts";
import type { Board } from "../../../../tools/games/sokoban/room.ts";
import { mazeOf } from "../../../../tools/games/sokoban/solver/maze.ts";
import type { Replay } from "../../../../tools/replay/replay.ts";
import { unlessFaulty } from "../../../../tools/replay/solutions.ts";
import { keyForLetter } from "../../../../tools/replay/steps.ts";
import { Machine } from "../../../../vm/machine.ts";
import type { Player } from "../../../model/player/player.ts";

export class Position {
  /** The level as it starts. */
  readonly start: Board;
  /** A cartridge keeps the rules that it was made with, and those may have no reverse mode. */
  readonly hasReverse: boolean;
  private spare?: Machine;

  /** It is a new list after each move, and for each other game. */
  readonly moment = computed(() => [this.player.counters.value, this.player.timeline.value]);
  readonly pushes = computed(() => (this.moment.value, pushesMade(this.player.machine)));
  readonly isReverse = computed(() => {
    const timeline = this.player.timeline.value;
    return this.hasReverse && !!timeline && isReverseReplay(timeline);
  });
  readonly mayJump = computed(() => this.isReverse.value && this.pushes.value === 0);
  readonly reach = computed(() => {
    void this.moment.value;
    const motion = this.isReverse.value ? "pull" : "push";
    return new Reach(currentBoard(this.player.machine), motion, this.mayJump.value);
  });
  /** The record of the moves that led here. */
  readonly played = computed(() => {
    void this.moment.value;
    const timeline = this.player.timeline.value;
    return timeline ? this.recordOf(timeline.replay()) : "";
  });

  constructor(readonly player: Player) {
    const { levels, rom } = player.cartridge;
    this.start = boardIn(levels[player.level - 1].data);
    this.hasReverse = rom.program.globals.some(({ name }) => name === "isReverse");
  }

  /** For trying moves. It is left at the end of the last replay that was asked about. */
  get machine(): Machine {
    return (this.spare ??= new Machine(this.player.cartridge));
  }

  /** In the player's room, there is not just one box for each goal. */
  get hasSpares(): boolean {
    const { boxes, goals } = mazeOf(this.start);
    return boxes.length !== goals.length;
  }

  get hero(): Point {
    return playerCell(this.player.machine);
  }

  has(cell: Point, square: Square): boolean {
    const { board } = this.reach.value;
    return isOnMap(board, cell) && (board.cells[indexOf(board, cell)] & square) !== 0;
  }

  recordOf(replay: Replay): string {
    return unlessFaulty(() => toLurd(this.machine, this.player.level, replay)) ?? "";
  }

  /** The moves of a replay, if it wins. */
  winningRecord(replay: Replay): string | undefined {
    const record = this.recordOf(replay);
    return this.machine.panel().outcome === "won" ? record : undefined;
  }

  /** Makes the moves one after another, as one action to undo. */
  follow({ jump, moves }: Route, isAssist?: boolean): void {
    const { hero } = this;
    const inputs = this.isReverse.value
      ? reverseInputs(moves, jump && { x: jump.x - hero.x, y: jump.y - hero.y })
      : Array.from(moves, keyForLetter);
    this.player.follow(inputs, isAssist);
  }
}
