/** Sokoban's aids: click to walk, click or drag to push, the warning of a stuck box, and the solver's hint. */
import { Square } from "../../../roms/sokoban/layout.ts";
import type { Point } from "../../../tools/core/pack.ts";
import { counted } from "../../../tools/core/wording.ts";
import { decodeSokobanLevel } from "../../../tools/games/sokoban/level-data.ts";
import { currentBoard, movesMade, pushesMade, toLurd } from "../../../tools/games/sokoban/moves.ts";
import { stuckBoxes } from "../../../tools/games/sokoban/solver/deadlocks.ts";
import type { Hint } from "../../../tools/games/sokoban/solver/hint.ts";
import { pushRoute, walkRoute } from "../../../tools/games/sokoban/solver/routes.ts";
import { keyForLetter } from "../../../tools/replay/steps.ts";
import { Machine } from "../../../vm/machine.ts";
import { type Child, h } from "../../dom.ts";
import type { Player } from "../../play/player.ts";
import type { PlayAction } from "../../play/types.ts";
import { button } from "../../ui/button.ts";
import { icon } from "../../ui/icons.ts";
import type { PlayAids } from "../page-game.ts";
import { Clipboard } from "./clipboard.ts";
import type { Job } from "./solver/client.ts";

const HINT_SECONDS = 20;
const DIRECTIONS = ["up", "right", "down", "left"] as const;
const VERDICTS = {
  won: "This level is solved.",
  unsolvable: "This level has no solution.",
  timeout: `The solver found nothing in ${HINT_SECONDS} seconds.`,
};

type Mark = "chosen" | "target" | "stuck" | "push";

export class SokobanAids implements PlayAids {
  readonly actions: PlayAction[];
  private readonly clipboard: Clipboard;
  private chosen: Point | null = null;
  private job: Job<Hint> | null = null;
  /** The hint that is showing, as what it takes to follow it. */
  private followHint: (() => void) | null = null;
  private known: string[] = [];
  /** Tell one position, and one arrangement of the boxes, from the next. */
  private position = "";
  private boxes = "";
  private stuck: Point[] = [];

  constructor(private readonly player: Player) {
    this.clipboard = new Clipboard(player, () => this.played());
    this.actions = this.clipboard.actions;
  }

  /** Call it after every change. What was said about one position does not outlast it. */
  show(): void {
    const { machine, session, settings, watching, fault } = this.player;
    const state = `${session.starts} ${!!watching} ${machine.playing} ${settings.deadlockWarning} ${pushesMade(machine)}`;
    const position = `${state} ${movesMade(machine)}`;
    if (position === this.position || fault) return;
    this.position = position;
    const isWarning = settings.deadlockWarning && machine.playing && !watching;
    const wasStuck = this.stuck.length > 0;
    if (state !== this.boxes) this.stuck = isWarning ? stuckBoxes(currentBoard(machine)) : [];
    this.boxes = state;
    this.clear();
    this.mark("stuck", this.stuck);
    const warning = this.stuck.length > 1 ? "The marked boxes are" : "The marked box is";
    if (this.stuck.length > 0) this.advise(`${warning} stuck. Undo to go back.`, null, !wasStuck);
  }

  click(cell: Point): void {
    const { chosen } = this;
    if (!this.settle()) return;
    this.choose(null);
    if (this.hasBox(cell)) {
      if (cell.x !== chosen?.x || cell.y !== chosen.y) this.choose(cell);
    } else if (chosen) this.push(chosen, cell);
    else this.follow(walkRoute(currentBoard(this.player.machine), cell), "There is no way to walk there.");
  }

  grab(box: Point): ((cell: Point | null, isDrop: boolean) => void) | undefined {
    if (this.player.watching || !this.hasBox(box)) return undefined;
    return (cell, isDrop) => {
      this.choose(isDrop ? null : box);
      this.mark("target", cell && !isDrop ? [cell] : []);
      if (cell && isDrop && this.settle()) this.push(box, cell);
    };
  }

  /** Asks for a hint. Asked again, it cancels the search, or does what the hint says. */
  hint(): void {
    if (!this.settle()) return;
    if (this.job) return this.clear();
    if (this.followHint) return this.followHint();
    const { position, player } = this;
    const { cartridge, level } = player.options;
    player.load(import("./solver/client.ts"), ({ hintInWorker }) => {
      if (this.job || position !== this.position) return;
      const count = h("span", { class: "muted" });
      const onProgress = (positions: number): void =>
        void (count.textContent = ` ${positions.toLocaleString("en")} positions`);
      const board = decodeSokobanLevel(cartridge.levels[level - 1], `level ${level}`);
      const job = (this.job = hintInWorker(
        board,
        cartridge.rom,
        { played: this.played(), known: this.known },
        { seconds: HINT_SECONDS, onProgress },
      ));
      this.advise("Thinking…", { label: "Cancel", run: () => this.clear() }, true, count);
      job.result
        .then((hint) => hint && this.job === job && this.showHint(hint))
        .catch((error: Error) => {
          this.clear();
          this.advise(`There is no hint: ${error.message}.`);
        });
    });
  }

  close(): void {
    this.job?.cancel();
    this.clipboard.close();
  }

  private showHint(hint: Hint): void {
    this.job = null;
    if (hint.outcome === "push") {
      const direction = DIRECTIONS[hint.direction];
      this.known = [hint.solution];
      this.followHint = () => this.follow(hint.moves, "");
      this.mark("push", [hint.box], icon(direction));
      const place = h(
        "span",
        { class: "visually-hidden" },
        ` It is in column ${hint.box.x + 1}, row ${hint.box.y + 1}.`,
      );
      this.advise(`Push the marked box ${direction}.`, { label: "Do it", run: this.followHint }, true, place);
    } else if (hint.outcome === "lost") {
      this.followHint = () => {
        for (let move = 0; move < hint.undo; move++) this.player.command("undo", true);
      };
      const moves = `${hint.solvable ? "" : "at least "}${counted(hint.undo, "move")}`;
      this.advise(`This position is lost: undo ${moves}.`, { label: "Do it", run: this.followHint });
    } else this.advise(VERDICTS[hint.outcome]);
  }

  private settle(): boolean {
    const isPlaying = this.player.settle();
    this.show();
    return isPlaying;
  }

  private played(): string {
    const { options, session } = this.player;
    return toLurd(new Machine(options.cartridge), options.level, session.attempt().replay);
  }

  private hasBox({ x, y }: Point): boolean {
    const { width, cells } = currentBoard(this.player.machine);
    return x >= 0 && x < width && (cells[y * width + x] & Square.Box) !== 0;
  }

  private choose(box: Point | null): void {
    this.chosen = box;
    this.mark("chosen", box ? [box] : []);
  }

  private push(box: Point, to: Point): void {
    this.follow(pushRoute(currentBoard(this.player.machine), box, to), "That box cannot be pushed there.");
  }

  private follow(moves: string | null, excuse: string): void {
    if (moves === null) return this.advise(excuse);
    this.player.session.follow([...moves].map(keyForLetter));
  }

  private clear(): void {
    this.job?.cancel();
    this.job = this.followHint = null;
    this.choose(null);
    this.mark("push", []);
    this.advise("", null, false);
  }

  private mark(kind: Mark, cells: Point[], content?: Child): void {
    const { marks } = this.player.layout.stage;
    marks.querySelectorAll(`.${kind}`).forEach((old) => old.remove());
    for (const { x, y } of cells) {
      const { style } = marks.appendChild(h("span", { class: kind }, content));
      [style.left, style.top] = [`${100 * x}%`, `${100 * y}%`];
    }
    this.player.version++;
  }

  private advise(text: string, action: PlayAction | null = null, isSpoken = true, more?: HTMLElement): void {
    const { advice, readout, stage } = this.player.layout;
    if (advice.contains(document.activeElement)) stage.focus();
    advice.textContent = "";
    if (text) advice.append(h("p", {}, text, more));
    if (isSpoken) readout.say(advice.textContent);
    if (action) advice.append(button(action.label, action.run, { kind: "small" }));
  }
}
