/** The picture of each distinct cell. The ROMs draw them, so the editor has no table from tiles to art. */
import { kindOf, Tile } from "../../roms/chips/tiles.ts";
import { Square } from "../../roms/sokoban/layout.ts";
import { isOnMap } from "../../tools/core/cells.ts";
import type { ChipsLevel, KeyStack, SokobanLevel } from "../../tools/core/pack.ts";
import type { Brush, Layer } from "../../tools/editor/brush.ts";
import type { Referee } from "../../tools/editor/level-runner.ts";
import { isChips, type Level } from "../../tools/editor/level.ts";
import { isFreeMonster } from "../../tools/games/chips/editing/brush.ts";
import { aimedTiles } from "../../tools/games/chips/editing/wires.ts";
import { blankChipsLevel } from "../../tools/games/chips/level.ts";
import { indexOf } from "../../tools/games/chips/map.ts";
import type { Machine } from "../../vm/machine.ts";
import { MAP_LAYERS, SPRITE_WORDS, TILE_SIZE, Video } from "../../vm/registers.ts";
import { h } from "../dom.ts";
import { INK, Mark, markMonster, markTile } from "../games/chips/marks.ts";
import { tileCanvas } from "../ui/paint.ts";

/** A tile of the ROM's art, and how far right of the cell it is drawn. */
type Stroke = { tile: number; x: number };
type Pen = CanvasRenderingContext2D;

function strokesOf(machine: Machine): Stroke[] {
  machine.boot(1);
  machine.draw({ overview: true, clock: 0 });
  const sprites = machine.symbol("sprites");
  const layers = [...machine.symbol("tileMap").subarray(0, MAP_LAYERS)].map((tile) => ({ tile, x: 0 }));
  const above = Array.from({ length: machine.symbol("video")[Video.SpriteCount] }, (_, sprite) => ({
    tile: sprites[sprite * SPRITE_WORDS + 2],
    x: sprites[sprite * SPRITE_WORDS],
  }));
  return [...layers, ...above].filter(({ tile }) => tile !== 0);
}

/** Shows, small and in a corner, what the cell's own picture hides. */
function drawInset(pen: Pen, picture: HTMLCanvasElement): void {
  pen.fillStyle = INK;
  pen.fillRect(15, 15, 17, 17);
  pen.drawImage(picture, 16, 16, 16, 16);
}

/** A picture is known by a number, its look. */
export class Pictures {
  private readonly referee: Referee;
  private readonly looks = new Map<number | string, number>();
  private readonly images: ImageData[] = [];
  private readonly tiles = new Map<string, HTMLCanvasElement>();
  private readonly pen = h("canvas", { width: TILE_SIZE, height: TILE_SIZE }).getContext("2d", {
    willReadFrequently: true,
  }) as Pen;

  constructor(referee: Referee) {
    this.referee = referee;
  }

  image(look: number): ImageData {
    return this.images[look];
  }

  canvas(look: number): HTMLCanvasElement {
    const canvas = h("canvas", { width: TILE_SIZE, height: TILE_SIZE, "aria-hidden": "true" });
    canvas.getContext("2d")?.putImageData(this.images[look], 0, 0);
    return canvas;
  }

  /** The look of each cell, in reading order. */
  ofLevel(level: Level, layer: Layer): Int32Array {
    return isChips(level) ? this.ofChips(level, layer) : this.ofSokoban(level);
  }

  ofBrush(level: Level, { tile, machine, keys }: Brush): number {
    if (isChips(level)) return this.chipsLook(tile, machine ? Tile.Cloner : Tile.Floor, 0, keys);
    return this.ofSokoban({ ...level, width: 1, height: 1, cells: Uint8Array.of(tile), records: [] })[0];
  }

  /** What the ROM's legend says of the topmost picture that a Chip's Challenge tile has. */
  legendText(tile: number): string {
    const { art, legend } = this.referee.roms.ms;
    const top = this.chipsStrokes(tile, Tile.Floor).at(-1)?.tile ?? 0;
    const first = Math.max(...Object.values(art.names).filter((start) => start <= top));
    return legend.find(({ pictures }) => pictures.some((name) => art.names[name] === first))?.text ?? "";
  }

  private remember(key: number | string, draw: (pen: Pen) => void): number {
    const { pen } = this;
    pen.clearRect(0, 0, TILE_SIZE, TILE_SIZE);
    draw(pen);
    this.looks.set(key, this.images.length);
    return this.images.push(pen.getImageData(0, 0, TILE_SIZE, TILE_SIZE)) - 1;
  }

  private drawStrokes(rules: "ms" | "sokoban", strokes: Stroke[]): void {
    for (const { tile, x } of strokes) {
      const canvas = this.tiles.get(rules + tile) ?? tileCanvas(this.referee.roms[rules].art, tile);
      this.tiles.set(rules + tile, canvas);
      this.pen.drawImage(canvas, x, 0);
    }
  }

  private chipsStrokes(upper: number, lower: number, counts?: KeyStack["counts"]): Stroke[] {
    const cell = { ...blankChipsLevel(1, 1), keyStacks: counts ? [{ x: 0, y: 0, counts }] : [] };
    [cell.upper[0], cell.lower[0]] = [upper, lower];
    return strokesOf(this.referee.machine("ms", cell));
  }

  private chipsLook(upper: number, lower: number, marks: number, counts?: KeyStack["counts"]): number {
    const tiles = Math.min(upper, Tile.Count) | (Math.min(lower, Tile.Count) << 8) | (marks << 16);
    const key = counts ? `${tiles} ${counts.map((count) => Math.min(count, 2))}` : tiles;
    const known = this.looks.get(key);
    if (known !== undefined) return known;
    const strokes = this.chipsStrokes(upper, lower, counts);
    const isBuried =
      lower !== Tile.Floor &&
      JSON.stringify(strokes) === JSON.stringify(this.chipsStrokes(upper, Tile.Floor, counts));
    const inset = isBuried && this.canvas(this.chipsLook(lower, Tile.Floor, 0));
    return this.remember(key, (pen) => {
      this.drawStrokes("ms", strokes);
      markTile(pen, upper);
      markMonster(pen, upper, marks);
      if (inset) drawInset(pen, inset);
    });
  }

  private ofChips(level: ChipsLevel, layer: Layer): Int32Array {
    const looks = new Int32Array(level.upper.length);
    if (layer !== "both") return looks.map((_, at) => this.chipsLook(level[layer][at], Tile.Floor, 0));
    const upper = aimedTiles(level);
    const moving = new Set(
      level.monsterOrder.flatMap((cell) => (isOnMap(level, cell) ? indexOf(level, cell) : [])),
    );
    const lookAt = (at: number, counts?: KeyStack["counts"]): number => {
      const still = isFreeMonster(level, at) && !moving.has(at) ? Mark.Still : 0;
      const frog = level.pathFrogs && kindOf(upper[at]) === Tile.Teeth ? Mark.PathFrog : 0;
      return this.chipsLook(upper[at], level.lower[at], still | frog, counts);
    };
    for (let at = 0; at < looks.length; at++) looks[at] = lookAt(at);
    for (const stack of level.keyStacks.filter((cell) => isOnMap(level, cell)))
      looks[indexOf(level, stack)] = lookAt(indexOf(level, stack), stack.counts);
    return looks;
  }

  private drawSquare(layers: number[], player: number, square: number): void {
    const draw = (tiles: number[]): void =>
      this.drawStrokes(
        "sokoban",
        tiles.map((tile) => ({ tile, x: 0 })),
      );
    draw([...layers, player]);
    if (player && square & Square.Goal)
      drawInset(
        this.pen,
        tileCanvas(this.referee.roms.sokoban.art, ...layers.filter((tile) => tile !== player)),
      );
  }

  /** Walls join and the outside is dark, so here the ROM draws the whole board. Its keys are negative. */
  private ofSokoban(level: SokobanLevel): Int32Array {
    const machine = this.referee.machine("sokoban", { ...level, records: [] });
    const player = strokesOf(machine).at(-1)?.tile ?? 0;
    const map = machine.symbol("tileMap");
    const looks = new Int32Array(level.cells.length);
    for (let at = 0, from = 0; at < looks.length; at++, from += MAP_LAYERS) {
      const isPlayer = (level.cells[at] & Square.Player) !== 0;
      const key = ~(map[from] | (map[from + 1] << 8) | (map[from + 2] << 16) | (Number(isPlayer) << 24));
      looks[at] =
        this.looks.get(key) ??
        this.remember(key, () =>
          this.drawSquare([...map.subarray(from, from + MAP_LAYERS)], isPlayer ? player : 0, level.cells[at]),
        );
    }
    return looks;
  }
}
