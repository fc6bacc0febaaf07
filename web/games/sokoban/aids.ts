/** Sokoban's aids: click to walk, click or drag to push, the warning of a stuck box, the hint, and shortening. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { Square } from "../../../roms/sokoban/layout.ts";
import type { Point } from "../../../tools/game/pack.ts";
import { decodeSokobanLevel } from "../../../tools/games/sokoban/level-data.ts";
import { currentBoard, pushesMade } from "../../../tools/games/sokoban/moves.ts";
import { StuckBoxes } from "../../../tools/games/sokoban/solver/deadlocks.ts";
import type { Hint } from "../../../tools/games/sokoban/solver/hint.ts";
import { STEP_X, STEP_Y } from "../../../tools/games/sokoban/solver/maze.ts";
import { pushRoute } from "../../../tools/games/sokoban/solver/push-route.ts";
import { walkRoute } from "../../../tools/games/sokoban/solver/walk-route.ts";
import { counted } from "../../../tools/io/wording.ts";
import { keyForLetter, STEP_LETTERS } from "../../../tools/replay/steps.ts";
import { SCREEN_SIZE } from "../../../vm/registers.ts";
import type { Player } from "../../model/player/player.ts";
import type { Advice, Drag, Mark, PlayAction, PlayAids, PlayOptions } from "../../screens/play/types.ts";
import { withErrorDialog } from "../../ui/error-dialog.ts";
import { isFailedLoad, RETRY } from "../../ui/failed-load.tsx";
import { problemsOf } from "../../ui/problems.tsx";
import { boardText, copy, played } from "./clipboard.tsx";
import { openPasteDialog, paste } from "./paste.ts";
import { openShortenDialog } from "./shorten-dialog.tsx";
import { shortenInPlayer } from "./shorten-in-player.ts";
import { askSolver, type Job } from "./solver/client.ts";

const HINT_SECONDS = 20;
const DIRECTIONS = ["up", "right", "down", "left"] as const;
const VERDICTS = {
  won: "This level is solved.",
  unsolvable: "This level has no solution.",
  timeout: `The solver found nothing in ${HINT_SECONDS} seconds.`,
};

type Push = Extract<Hint, { outcome: "push" }>;

export class SokobanAids implements PlayAids {
  private readonly chosen = signal<Point | null>(null);
  private readonly target = signal<Point | null>(null);
  private readonly stuck = signal<Point[]>([]);
  /** The push that the solver advises. It lasts until a box moves. */
  private readonly push = signal<Push | null>(null);
  /** It lasts until the hero moves. */
  private readonly remark = signal<Advice | null>(null);
  private search: { job?: Job<Hint> } | null = null;
  private stuckBoxes?: StuckBoxes;
  private known: string[] = [];
  /** Tells one arrangement of the boxes from the next. */
  private boxes: unknown[] = [];
  private readonly stop: () => void;

  readonly marks = computed(() => {
    const marked = (kind: string, ...cells: (Point | null)[]): Mark[] =>
      cells.flatMap((cell) => (cell ? { ...cell, kind } : []));
    const push = this.push.value;
    return [
      ...marked("stuck", ...this.stuck.value),
      ...marked("chosen", this.chosen.value),
      ...marked("target", this.target.value),
      ...(push ? [{ ...push.box, kind: "push", icon: DIRECTIONS[push.direction] }] : []),
    ];
  });

  readonly advice = computed((): Advice | null => {
    const [push, { length }] = [this.push.value, this.stuck.value];
    if (this.remark.value) return this.remark.value;
    if (!push)
      return length > 0
        ? { text: `The marked ${length > 1 ? "boxes are" : "box is"} stuck. Undo to go back.` }
        : null;
    return {
      text: `Push the marked box ${DIRECTIONS[push.direction]}.`,
      place: `It is in column ${push.box.x + 1}, row ${push.box.y + 1}.`,
      action: { label: "Do it", run: () => this.doPush(push) },
    };
  });

  constructor(
    private readonly player: Player,
    private readonly options: PlayOptions,
  ) {
    const isWarning = computed(() => !!player.settings.value.games.deadlockWarning && !player.watching.value);
    const outcome = computed(() => player.status.value.outcome);
    this.stop = effect(() => {
      // The counters change with every move.
      void player.counters.value;
      const boxes = [player.timeline.value, outcome.value, isWarning.value, pushesMade(player.machine)];
      untracked(() => this.onMove(boxes, isWarning.value));
    });
  }

  click(cell: Point): void {
    const chosen = this.chosen.value;
    if (!this.player.settle()) return;
    const isBox = this.hasBox(cell);
    this.chosen.value = isBox && (cell.x !== chosen?.x || cell.y !== chosen.y) ? cell : null;
    if (isBox) return;
    if (chosen) this.pushTo(chosen, cell);
    else this.follow(walkRoute(currentBoard(this.player.machine), cell), "There is no way to walk there.");
  }

  grab(box: Point): Drag | undefined {
    if (this.player.watching.value || !this.hasBox(box)) return undefined;
    return (cell, isDrop) => {
      this.chosen.value = isDrop ? null : box;
      this.target.value = isDrop ? null : cell;
      if (cell && isDrop && this.player.settle()) this.pushTo(box, cell);
    };
  }

  /** Asks for a hint. Asked again, it cancels the search, or does what the hint says. */
  hint(): void {
    if (!this.player.settle()) return;
    const action = this.advice.value?.action;
    if (action) action.run();
    else void this.ask();
  }

  copy(): string {
    return boardText(this.player);
  }

  paste(text: string): void {
    paste(this.player, text, this.options.onBoard);
  }

  actions(): PlayAction[] {
    const { player, options } = this;
    const hasWon = !options.isTrial && player.recordings.bests.value.length > 0;
    return [
      ...(hasWon ? [{ label: "Shorten my solution", run: () => this.shorten() }] : []),
      { label: "Copy the board", run: () => void copy("board", boardText(player)) },
      { label: "Copy the moves", run: () => void copy("moves", played(player)) },
      { label: "Paste…", run: () => openPasteDialog(player, options.onBoard) },
    ];
  }

  close(): void {
    this.stop();
    this.dropRemark();
  }

  private shorten(): void {
    // A hint's worker would take as much memory again.
    this.dropRemark();
    void withErrorDialog(async () => openShortenDialog(shortenInPlayer(this.player)));
  }

  private onMove(boxes: unknown[], isWarning: boolean): void {
    const { machine, fault } = this.player;
    this.dropRemark();
    this.chosen.value = null;
    if (boxes.some((part, at) => part !== this.boxes[at])) {
      this.boxes = boxes;
      this.push.value = null;
      const board = isWarning && machine.playing && !fault.value && currentBoard(machine);
      this.stuck.value = board ? (this.stuckBoxes ??= new StuckBoxes(board)).in(board) : [];
    }
    this.keepInSight();
  }

  /** Shows the whole board from when the advised box is off the screen until it is pushed. */
  private keepInSight(): void {
    const { machine, overview } = this.player;
    const box = (overview.wanted.value = this.push.value?.box);
    if (!box) return void (overview.isNeeded.value = false);
    machine.scene();
    const { left, top, cellSize } = machine.view();
    const starts = [left + box.x * cellSize, top + box.y * cellSize];
    if (starts.some((start) => start < 0 || start > SCREEN_SIZE - cellSize)) overview.isNeeded.value = true;
  }

  private async ask(): Promise<void> {
    const { cartridge, level } = this.player;
    const search: typeof this.search = (this.search = {});
    const thinking = { text: "Thinking…", action: { label: "Cancel", run: () => this.dropRemark() } };
    const onProgress = (positions: number): void => {
      if (this.search === search)
        this.remark.value = { ...thinking, progress: ` ${positions.toLocaleString("en")} positions` };
    };
    this.remark.value = thinking;
    try {
      const board = decodeSokobanLevel(cartridge.levels[level - 1], `level ${level}`);
      const moves = played(this.player);
      search.job = askSolver<Hint>(board, cartridge.rom, { seconds: HINT_SECONDS, onProgress }, (solver) =>
        solver.hint(moves, this.known),
      );
      const hint = await search.job.result;
      if (hint && this.search === search) this.show(hint);
    } catch (error) {
      if (this.search === search)
        this.remark.value = {
          text: `There is no hint: ${problemsOf(error)[0].message}.`,
          action: isFailedLoad(error) ? RETRY : undefined,
        };
    }
  }

  private show(hint: Hint): void {
    this.dropRemark();
    if (hint.outcome === "push") {
      this.known = [hint.solution];
      this.push.value = hint;
      this.keepInSight();
    } else if (hint.outcome === "lost") {
      const run = (): void => {
        for (let move = 0; move < hint.undo; move++) this.player.command("undo", true);
      };
      const moves = `${hint.solvable ? "" : "at least "}${counted(hint.undo, "move")}`;
      this.remark.value = { text: `This position is lost: undo ${moves}.`, action: { label: "Do it", run } };
    } else this.remark.value = { text: VERDICTS[hint.outcome] };
  }

  /** The hero may have walked since the hint was given. */
  private doPush(push: Push): void {
    const { box, direction } = push;
    if (!this.player.settle() || this.push.value !== push) return;
    const behind = { x: box.x - STEP_X[direction], y: box.y - STEP_Y[direction] };
    const walk = walkRoute(currentBoard(this.player.machine), behind);
    this.follow(
      walk === null ? null : walk + STEP_LETTERS[direction],
      "There is no way to walk there.",
      true,
    );
  }

  private hasBox({ x, y }: Point): boolean {
    const { width, cells } = currentBoard(this.player.machine);
    return x >= 0 && x < width && (cells[y * width + x] & Square.Box) !== 0;
  }

  private pushTo(box: Point, to: Point): void {
    this.follow(pushRoute(currentBoard(this.player.machine), box, to), "That box cannot be pushed there.");
  }

  private follow(moves: string | null, excuse: string, isAssist?: boolean): void {
    if (moves !== null) return this.player.follow([...moves].map(keyForLetter), isAssist);
    this.dropRemark();
    this.remark.value = { text: excuse };
  }

  private dropRemark(): void {
    this.search?.job?.cancel();
    this.search = this.remark.value = null;
  }
}
