/** The pointer on the board: choosing the player, a box or a place, seeing what it allows, and doing it. */
import { computed, signal } from "@preact/signals";
import { Square } from "../../../../roms/sokoban/layout.ts";
import { isSamePoint } from "../../../../tools/game/editing/shapes.ts";
import type { Point } from "../../../../tools/game/pack.ts";
import type { Route } from "../../../../tools/games/sokoban/play/reach.ts";
import type { Drag } from "../../../screens/play/types.ts";
import type { Position } from "./position.ts";

interface Chosen {
  /** A place is a cell that wants a box. */
  kind: "player" | "box" | "place";
  cell: Point;
}

export class Selection {
  readonly chosen = signal<Chosen | null>(null);
  private readonly pointed = signal<Point | null>(null);

  /** Where the player or the box can go, or the boxes that can come to the place. */
  readonly options = computed((): Point[] => {
    const chosen = this.chosen.value;
    if (!chosen) return [];
    const reach = this.position.reach.value;
    if (chosen.kind === "player") return reach.walkable();
    return chosen.kind === "box" ? reach.placesFor(chosen.cell) : reach.boxesFor(chosen.cell);
  });

  /** What a click under the pointer would do. */
  readonly preview = computed((): Route | null => {
    const [chosen, cell] = [this.chosen.value, this.pointed.value];
    return chosen && cell && this.isOption(cell) ? this.routeFor(chosen, cell) : null;
  });

  /** `excuse` gets the reason why nothing happens. */
  constructor(
    private readonly position: Position,
    private readonly excuse: (text: string) => void,
  ) {}

  click(cell: Point): void {
    const { position } = this;
    if (!position.player.settle()) return;
    const chosen = this.chosen.value;
    const isAgain = !!chosen && isSamePoint(chosen.cell, cell);
    if (isAgain && chosen.kind !== "place") return this.clear();
    const isBox = position.has(cell, Square.Box);
    if (chosen?.kind === "box" ? !isBox : chosen && this.isOption(cell)) return this.act(chosen!, cell);
    if (isBox) return this.choose("box", cell);
    if (isSamePoint(cell, position.hero)) return this.choose("player", cell);
    // A second click on a goal walks there.
    if (!isAgain && (position.has(cell, Square.Goal) || !position.reach.value.walkRoute(cell))) {
      this.choose("place", cell);
      if (this.options.value.length > 0) return;
    }
    this.act({ kind: "player", cell: position.hero }, cell);
  }

  grab(box: Point): Drag | undefined {
    const { player } = this.position;
    if (player.watching.value || player.fault.value || !this.position.has(box, Square.Box)) return undefined;
    const chosen: Chosen = { kind: "box", cell: box };
    return (cell, isDrop) => {
      // A walk that is still under way would move the board from under the drag.
      if (this.chosen.value !== chosen && !player.settle()) return;
      this.chosen.value = isDrop ? null : chosen;
      this.hover(cell);
      if (cell && isDrop) this.act(chosen, cell);
    };
  }

  hover(cell: Point | null): void {
    if (!isSamePoint(cell, this.pointed.value)) this.pointed.value = cell;
  }

  clear(): void {
    this.chosen.value = null;
  }

  private choose(kind: Chosen["kind"], cell: Point): void {
    this.pointed.value = null;
    this.chosen.value = { kind, cell };
  }

  private isOption(cell: Point): boolean {
    return this.options.value.some((option) => isSamePoint(option, cell));
  }

  private routeFor({ kind, cell }: Chosen, other: Point): Route | null {
    const reach = this.position.reach.value;
    if (kind === "player") return reach.walkRoute(other);
    return kind === "box" ? reach.boxRoute(cell, other) : reach.boxRoute(other, cell);
  }

  private act(chosen: Chosen, other: Point): void {
    const route = this.routeFor(chosen, other);
    const moved = this.position.isReverse.value ? "pulled" : "pushed";
    this.clear();
    if (route) this.position.follow(route);
    else
      this.excuse(
        chosen.kind === "player" ? "There is no way to walk there." : `That box cannot be ${moved} there.`,
      );
  }
}
