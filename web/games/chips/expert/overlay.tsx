/** What lies over the map: the wires, the monsters' order and the slip list. Its units are the map's pixels. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { isOnMap } from "../../../../tools/game/cells.ts";
import type { Point } from "../../../../tools/game/pack.ts";
import { type ListedWire, wiresOf } from "../../../../tools/games/chips/editing/wires.ts";
import { decodeChipsLevel } from "../../../../tools/games/chips/level-data.ts";
import { moversOf } from "../../../../tools/games/chips/movers.ts";
import { SCREEN_TILES, TILE_SIZE } from "../../../../vm/registers.ts";
import type { CartridgeLevel } from "../../../../vm/types.ts";
import type { Player } from "../../../model/player/player.ts";
import { WIRE_COLOURS, wireStart } from "../wire-look.ts";
import type { Expert } from "./expert.ts";

type LabelKind = "monster" | "slider";

/** Of each kind. */
const MOST_MARKS = 1000;
const DIGIT_WIDTH = 5.5;
const LABEL_HEIGHT = 10;

/** Changed rules may keep their levels in a layout of their own, and then there are none. */
function wiresIn(stored: CartridgeLevel): ListedWire[] {
  try {
    const level = decodeChipsLevel({ ...stored, solutions: [] }, "the level");
    return wiresOf(level).filter(({ from, to }) => isOnMap(level, from) && isOnMap(level, to));
  } catch {
    return [];
  }
}

function arrow(wire: ListedWire): JSX.Element {
  const from = wireStart(wire);
  const [dx, dy] = [wire.to.x - from.x, wire.to.y - from.y];
  const path = `M-1 0a1 1 0 1 0 2 0 1 1 0 1 0-2 0H${Math.hypot(dx, dy) * TILE_SIZE - 4}m-4-3 4 3-4 3`;
  const turn = (Math.atan2(dy, dx) * 180) / Math.PI;
  return (
    <g transform={`translate(${(from.x + 0.5) * TILE_SIZE} ${(from.y + 0.5) * TILE_SIZE}) rotate(${turn})`}>
      <path class="rim" d={path} />
      <path stroke={WIRE_COLOURS[wire.kind]} d={path} />
    </g>
  );
}

/** A monster's number is at the bottom left, as in the editor. A slider has a frame, and its number opposite. */
function label(kind: LabelKind, { x, y }: Point, index: number): JSX.Element {
  const width = DIGIT_WIDTH * String(index + 1).length + 3;
  const [left, top] = kind === "monster" ? [0, TILE_SIZE - LABEL_HEIGHT] : [TILE_SIZE - width, 0];
  return (
    <g class={`expert-${kind}`} transform={`translate(${x * TILE_SIZE} ${y * TILE_SIZE})`}>
      {kind === "slider" && <rect class="frame" x={1} y={1} width={TILE_SIZE - 2} height={TILE_SIZE - 2} />}
      <rect x={left} y={top} width={width} height={LABEL_HEIGHT} rx={2} />
      <text x={left + width / 2} y={top + LABEL_HEIGHT - 2}>
        {index + 1}
      </text>
    </g>
  );
}

/** Whether a place may be on the screen, which follows the player as far as the map's edge. Labels are slow to draw. */
function viewTest({ machine, cartridge, level, overview }: Player): (place: Point) => boolean {
  if (overview.isShown.value) return () => true;
  const [width, height] = cartridge.levels[level - 1].data;
  const { player } = machine.panel();
  const half = SCREEN_TILES >> 1;
  const isNear = (cell: number, hero: number, cells: number): boolean =>
    Math.abs(cell - Math.max(half, Math.min(hero, cells - 1 - half))) < half + 2;
  return ({ x, y }) => isNear(x, player.x, width) && isNear(y, player.y, height);
}

export function Overlay({ expert }: { expert: Expert }): JSX.Element {
  const { player } = expert;
  const { cartridge, level } = player;
  const wires = useMemo(
    () => (
      <g class="expert-wires">
        {wiresIn(cartridge.levels[level - 1])
          .slice(0, MOST_MARKS)
          .map(arrow)}
      </g>
    ),
    [],
  );
  // Under Lynx the monsters walk on during a level's ending, which is not on the timeline.
  const endings = [player.status.value.isOver, player.watching.value?.isPlaying.value];
  const movers = useMemo(
    () => moversOf(player.machine),
    [player.timeline.value, expert.ticksRun.value, ...endings],
  );
  const isInView = viewTest(player);
  const labels = (kind: LabelKind, places: Point[] = []): JSX.Element[] =>
    places.flatMap((place, index) => (isInView(place) ? label(kind, place, index) : [])).slice(0, MOST_MARKS);
  return (
    <svg class="expert-overlay" viewBox={`0 0 ${TILE_SIZE} ${TILE_SIZE}`} aria-hidden="true">
      {wires}
      <g>{labels("slider", movers?.sliders)}</g>
      <g>{labels("monster", movers?.monsters)}</g>
    </svg>
  );
}
