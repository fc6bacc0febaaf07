/** The hint: the solver's next push, or how far to go back. */
import { computed, signal } from "@preact/signals";
import { turnDirection } from "../../../../tools/game/editing/turning.ts";
import { decodeSokobanLevel } from "../../../../tools/games/sokoban/level-data.ts";
import type { Hint } from "../../../../tools/games/sokoban/solver/hint.ts";
import { LETTERS, STEP_X, STEP_Y } from "../../../../tools/games/sokoban/solver/maze.ts";
import { counted } from "../../../../tools/io/wording.ts";
import { SCREEN_SIZE } from "../../../../vm/registers.ts";
import { DIRECTIONS } from "../../../screens/play/pointer.ts";
import type { Advice } from "../../../screens/play/types.ts";
import { isFailedLoad, RETRY } from "../../../ui/failed-load.tsx";
import { problemsOf } from "../../../ui/problems.tsx";
import { askSolver, type Job } from "../solver/client.ts";
import type { Position } from "./position.ts";

const HINT_SECONDS = 20;
const VERDICTS = {
  won: "This level is solved.",
  unsolvable: "This level has no solution.",
  timeout: `The solver found nothing in ${HINT_SECONDS} seconds. Under Tools it can search for longer.`,
};

type Push = Extract<Hint, { outcome: "push" }>;

export class Hints {
  /** The push that the solver advises. It lasts until a box moves. */
  readonly push = signal<Push | null>(null);
  /** It lasts until the hero moves. */
  private readonly remark = signal<Advice | null>(null);
  private search: { job?: Job<Hint> } | null = null;
  private known: string[] = [];

  readonly advice = computed((): Advice | null => {
    const push = this.push.value;
    if (this.remark.value || !push) return this.remark.value;
    const direction = turnDirection(push.direction, this.position.player.overview.turns.value);
    return {
      text: `Push the marked box ${DIRECTIONS[direction]}.`,
      place: `It is in column ${push.box.x + 1}, row ${push.box.y + 1}.`,
      action: { label: "Do it", run: () => this.doPush(push) },
    };
  });

  constructor(private readonly position: Position) {}

  /** Asks for a hint. Asked again, it cancels the search, or does what the hint says. */
  press(): void {
    if (!this.position.player.settle()) return;
    const action = this.advice.value?.action;
    if (action) action.run();
    else if (this.position.isReverse.value) this.say("There are hints only for playing forwards.");
    else void this.ask();
  }

  onMove(hasBoxMoved: boolean): void {
    this.dropRemark();
    if (hasBoxMoved) this.push.value = null;
    this.keepInSight();
  }

  say(text: string, action?: Advice["action"]): void {
    this.dropRemark();
    this.remark.value = { text, action };
  }

  dropRemark(): void {
    this.search?.job?.cancel();
    this.search = this.remark.value = null;
  }

  /** Shows the whole board from when the advised box is off the screen until it is pushed. */
  private keepInSight(): void {
    const { machine, overview } = this.position.player;
    const box = (overview.wanted.value = this.push.value?.box);
    if (!box) return void (overview.isNeeded.value = false);
    machine.scene();
    const { left, top, cellSize } = machine.view();
    const starts = [left + box.x * cellSize, top + box.y * cellSize];
    if (starts.some((start) => start < 0 || start > SCREEN_SIZE - cellSize)) overview.isNeeded.value = true;
  }

  private async ask(): Promise<void> {
    const { cartridge, level } = this.position.player;
    const search: typeof this.search = (this.search = {});
    const thinking = { text: "Thinking…", action: { label: "Cancel", run: () => this.dropRemark() } };
    const onProgress = (positions: number): void => {
      if (this.search === search)
        this.remark.value = { ...thinking, progress: ` ${positions.toLocaleString("en")} positions` };
    };
    this.remark.value = thinking;
    try {
      const board = decodeSokobanLevel(cartridge.levels[level - 1], `level ${level}`);
      const moves = this.position.played.value;
      search.job = askSolver<Hint>(board, cartridge.rom, { seconds: HINT_SECONDS, onProgress }, (solver) =>
        solver.hint(moves, this.known),
      );
      const hint = await search.job.result;
      if (hint && this.search === search) this.show(hint);
    } catch (error) {
      if (this.search === search)
        this.say(
          `There is no hint: ${problemsOf(error)[0].message}.`,
          isFailedLoad(error) ? RETRY : undefined,
        );
    }
  }

  private show(hint: Hint): void {
    if (hint.outcome === "push") {
      this.dropRemark();
      this.known = [hint.solution];
      this.push.value = hint;
      this.keepInSight();
    } else if (hint.outcome === "lost") {
      let left = hint.undo;
      const run = (): void => this.position.player.stepMoves(-1, () => --left <= 0);
      const moves = `${hint.solvable ? "" : "at least "}${counted(hint.undo, "move")}`;
      this.say(`This position is lost: undo ${moves}.`, { label: "Do it", run });
    } else this.say(VERDICTS[hint.outcome]);
  }

  /** The hero may have walked since the hint was given. */
  private doPush(push: Push): void {
    const { position } = this;
    const { box, direction } = push;
    if (!position.player.settle() || this.push.value !== push) return;
    const walk = position.reach.value.walkRoute({
      x: box.x - STEP_X[direction],
      y: box.y - STEP_Y[direction],
    });
    if (walk) position.follow({ moves: walk.moves + LETTERS[direction] }, true);
    else this.say("There is no way to walk there.");
  }
}
