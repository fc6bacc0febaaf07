/** Sokoban's aids on one play screen. docs/sokoban-tools.md has them from the player's side. */
import { computed, effect, signal, untracked } from "@preact/signals";
import type { JSX } from "preact";
import { turnSize } from "../../../../tools/game/editing/turning.ts";
import type { Point, Size } from "../../../../tools/game/pack.ts";
import { boardRows } from "../../../../tools/games/sokoban/formats/board.ts";
import { currentBoard, lurdReplay, pushesMade } from "../../../../tools/games/sokoban/moves.ts";
import type { Route } from "../../../../tools/games/sokoban/play/reach.ts";
import { StuckBoxes } from "../../../../tools/games/sokoban/solver/deadlocks.ts";
import { counted } from "../../../../tools/io/wording.ts";
import type { Command } from "../../../model/commands.ts";
import type { Player } from "../../../model/player/player.ts";
import { display } from "../../../screens/play/devices.ts";
import type { Advice, Drag, PlayAction, PlayAids, PlayOptions } from "../../../screens/play/types.ts";
import { Ends } from "./ends.ts";
import { Hints } from "./hints.ts";
import { Marks } from "./marks.tsx";
import { Position } from "./position.ts";
import { Selection } from "./selection.ts";
import { findTwins, type Twin } from "./twins.ts";

/** On a touch screen a turn is offered for cells of fewer CSS pixels than this, if they would grow by that much. */
const SMALL_CELL = 32;
const WORTHWHILE_GROWTH = 1.15;

export class SokobanAids implements PlayAids {
  readonly position: Position;
  readonly selection: Selection;
  readonly hints: Hints;
  readonly ends: Ends;
  readonly twins = signal<Twin[]>([]);
  /** The dock shows on the board what some moves would do. */
  readonly tried = signal<Route | null>(null);
  /** Each is called as the screen closes. */
  readonly closers: (() => void)[];
  private readonly stuck = signal<Point[]>([]);
  private stuckBoxes?: StuckBoxes;

  private readonly dead = computed(() => {
    const { isReverse, reach, player } = this.position;
    void isReverse.value;
    return player.settings.value.games.deadSquares && !player.fault.value ? reach.peek().deadCells() : [];
  });

  readonly advice = computed((): Advice | null => {
    const { player } = this.position;
    const [joined, { length }] = [this.ends.joined.value, this.stuck.value];
    if (this.hints.advice.value) return this.hints.advice.value;
    if (joined) {
      const text = `The two ends meet: a solution of ${counted(joined.moves.length, "move")}.`;
      return { text, action: { label: "Join them", run: () => this.ends.play(joined) } };
    }
    if (length > 0)
      return { text: `The marked ${length > 1 ? "boxes are" : "box is"} stuck. Undo to go back.` };
    const isFresh = !player.status.value.hasBegun && !player.watching.value && !this.shortcut.value;
    return isFresh ? (this.turnOffer() ?? this.twinOffer()) : null;
  });

  readonly note = computed(() => {
    const { isReverse, mayJump, reach } = this.position;
    const chosen = this.selection.chosen.value;
    if (chosen?.kind === "place")
      return `Choose a box to go there${reach.value.walkRoute(chosen.cell) ? ", or the place again to walk" : ""}.`;
    if (isReverse.value && this.position.hasSpares)
      return "Boxes and goals differ in number, so the two ends cannot meet.";
    if (mayJump.value) return "Backwards: start on any square, and pull the boxes onto the marks.";
    return isReverse.value
      ? "Backwards: pull the boxes onto the marks, and end within reach of the ring."
      : "";
  });

  readonly shortcut = computed((): PlayAction | undefined => {
    const isReverse = this.position.isReverse.value;
    if (!isReverse && this.ends.others.value.length === 0) return undefined;
    return { label: isReverse ? "Play forwards" : "Play backwards", run: () => this.ends.swap() };
  });

  constructor(player: Player, { shelf }: Pick<PlayOptions, "shelf">) {
    const position = (this.position = new Position(player));
    this.hints = new Hints(position);
    this.selection = new Selection(position, (text) => this.hints.say(text));
    this.ends = new Ends(position);
    const outcome = computed(() => player.status.value.outcome);
    const isWarning = computed(
      () =>
        !!player.settings.value.games.deadlockWarning && !player.watching.value && !position.isReverse.value,
    );
    let boxes: unknown[] = [];
    const stop = effect(() => {
      void position.moment.value;
      const before = boxes;
      boxes = [player.timeline.value, outcome.value, isWarning.value, position.pushes.value];
      untracked(() =>
        this.onMove(
          boxes.some((part, at) => part !== before[at]),
          isWarning.value,
        ),
      );
    });
    this.closers = [stop, this.ends.close, () => this.hints.dropRemark()];
    if (shelf) void findTwins(shelf.model, position).then((twins) => (this.twins.value = twins));
  }

  readonly Marks = (): JSX.Element => (
    <Marks
      position={this.position}
      selection={this.selection}
      dead={this.dead.value}
      stuck={this.stuck.value}
      push={this.hints.push.value}
      route={this.tried.value}
    />
  );

  click(cell: Point): void {
    this.selection.click(cell);
  }

  grab(cell: Point): Drag | undefined {
    return this.selection.grab(cell);
  }

  hover(cell: Point | null): void {
    this.selection.hover(cell);
  }

  command(command: Command): void {
    this.commands[command]?.();
  }

  copy(): string {
    return `${boardRows(currentBoard(this.position.player.machine)).join("\n")}\n`;
  }

  /** The player's own win of a twin is their own here too. Anyone else's is to watch. */
  useTwin({ name, solution }: Twin): void {
    const { player } = this.position;
    const replay = lurdReplay(solution!.moves);
    if (solution!.help === "borrowed") player.watch({ title: `From ${name}`, replay });
    else player.restart({ replay, help: solution!.help });
  }

  close(): void {
    for (const close of this.closers) close();
  }

  private readonly commands: Record<Command, () => void> = {
    hint: () => this.hints.press(),
    tickBack: () => this.position.player.stepMoves(-1, () => true),
    tickForward: () => this.position.player.stepMoves(1, () => true),
    halfBack: () => this.stepPush(-1),
    halfForward: () => this.stepPush(1),
    otherEnd: () =>
      this.position.hasReverse
        ? this.ends.swap()
        : this.hints.say("This pack's rules have no reverse mode. See Tools."),
    turnView: () => this.position.player.overview.turn("turn"),
    mirrorView: () => this.position.player.overview.turn("mirror"),
  };

  private stepPush(way: 1 | -1): void {
    const { player } = this.position;
    if (!player.watching.value) player.settle();
    const before = pushesMade(player.machine);
    player.stepMoves(way, () => pushesMade(player.machine) !== before);
  }

  private onMove(hasBoxMoved: boolean, isWarning: boolean): void {
    const { machine, fault } = this.position.player;
    this.selection.clear();
    this.hints.onMove(hasBoxMoved);
    if (!hasBoxMoved) return;
    const board = isWarning && machine.playing && !fault.value && currentBoard(machine);
    this.stuck.value = board ? (this.stuckBoxes ??= new StuckBoxes(board)).in(board) : [];
  }

  private turnOffer(): Advice | undefined {
    const { start, player } = this.position;
    const room = player.overview.room.value;
    if (!room || !display.value.isTouch || player.overview.wasTurned) return undefined;
    const cellOf = ({ width, height }: Size): number => Math.min(room.width / width, room.height / height);
    const isWorthwhile =
      cellOf(start) < SMALL_CELL && cellOf(turnSize(start, ["turn"])) > cellOf(start) * WORTHWHILE_GROWTH;
    const action = { label: "Turn it", run: this.commands.turnView };
    return isWorthwhile ? { text: "This board is larger if turned.", action } : undefined;
  }

  private twinOffer(): Advice | null {
    const twins = this.twins.value;
    if (twins.length === 0 || this.position.player.recordings.bests.value.length > 0) return null;
    const isOwn = ({ solution }: Twin): boolean => !!solution && solution.help !== "borrowed";
    const twin = twins.find(isOwn) ?? twins.find(({ solution }) => solution) ?? twins[0];
    const action = {
      label: isOwn(twin) ? "Use my solution" : "Watch its solution",
      run: () => this.useTwin(twin),
    };
    return { text: `This is the same puzzle as ${twin.name}.`, action: twin.solution && action };
  }
}
