/** What the aids draw on the board. One unit is a cell. */
import "./marks.css";
import type { JSX } from "preact";
import { pointAt } from "../../../../tools/game/cells.ts";
import { isSamePoint } from "../../../../tools/game/editing/shapes.ts";
import type { Point } from "../../../../tools/game/pack.ts";
import type { Route } from "../../../../tools/games/sokoban/play/reach.ts";
import { directionOf, movesBox } from "../../../../tools/games/sokoban/play/record.ts";
import { playerIn } from "../../../../tools/games/sokoban/room.ts";
import { STEP_X, STEP_Y } from "../../../../tools/games/sokoban/solver/maze.ts";
import { DIRECTIONS } from "../../../screens/play/pointer.ts";
import { Icon } from "../../../ui/widgets.tsx";
import type { Position } from "./position.ts";
import type { Selection } from "./selection.ts";

interface MarksProps {
  position: Position;
  selection: Selection;
  dead: Point[];
  stuck: Point[];
  push: { box: Point; direction: number } | null;
  /** Moves to show, other than the selection's. */
  route: Route | null;
}

/** One path for many cells, since there may be thousands. `shape` starts at a cell's middle. */
function Cells({ kind, cells, shape }: { kind: string; cells: Point[]; shape: string }): JSX.Element | null {
  return cells.length > 0 ? (
    <path class={kind} d={cells.map(({ x, y }) => `M${x} ${y}${shape}`).join("")} />
  ) : null;
}

function Trail({ position, route: { jump, moves } }: { position: Position; route: Route }): JSX.Element {
  const reach = position.isReverse.value ? -1 : 1;
  let { x, y } = jump ?? position.hero;
  let walk = `M${x} ${y}h0`;
  let haul = "";
  let box: Point | undefined;
  for (const letter of moves) {
    const [dx, dy] = [STEP_X[directionOf(letter)], STEP_Y[directionOf(letter)]];
    if (movesBox(letter)) haul += `M${x + reach * dx} ${y + reach * dy}l${dx} ${dy}`;
    [x, y] = [x + dx, y + dy];
    if (movesBox(letter)) box = { x: x + reach * dx, y: y + reach * dy };
    walk += `l${dx} ${dy}`;
  }
  return (
    <g class="trail">
      <path class="walk" d={walk} />
      <path class="haul-edge" d={haul} />
      <path class="haul" d={haul} />
      {box && <rect x={box.x - 0.36} y={box.y - 0.36} width={0.72} height={0.72} rx={0.1} />}
    </g>
  );
}

export function Marks({ position, selection, dead, stuck, push, route }: MarksProps): JSX.Element {
  const chosen = selection.chosen.value;
  const options = selection.options.value;
  const shown = selection.preview.value ?? route;
  const { start } = position;
  const home = position.isReverse.value ? [pointAt(start, playerIn(start))] : [];
  const dots = chosen?.kind === "place" ? [] : options.filter((cell) => !isSamePoint(cell, chosen!.cell));
  const frame = (kind: string, { x, y }: Point, content?: JSX.Element): JSX.Element => (
    <span class={kind} style={{ left: `${100 * x}%`, top: `${100 * y}%` }}>
      {content}
    </span>
  );
  return (
    <>
      {(shown || dead.length + home.length + dots.length > 0) && (
        <svg class={`sokoban-marks ${chosen?.kind ?? ""}`} viewBox="-.5 -.5 1 1" aria-hidden="true">
          <Cells kind="dead" cells={dead} shape="m-.5-.5h1v1h-1z" />
          <Cells kind="home" cells={home} shape="m-.38 0a.38.38 0 1 0 .76 0a.38.38 0 1 0-.76 0" />
          <Cells kind="dot-edge" cells={dots} shape="h0" />
          <Cells kind="dot" cells={dots} shape="h0" />
          {shown && <Trail position={position} route={shown} />}
        </svg>
      )}
      {stuck.map((cell) => frame("stuck", cell))}
      {chosen?.kind === "place" && options.map((cell) => frame("option", cell))}
      {chosen && frame("chosen", chosen.cell)}
      {push && frame("push", push.box, <Icon name={DIRECTIONS[push.direction]} />)}
    </>
  );
}
