/** The editor's pictures of Chip's Challenge cells. The MS ROM draws them, a cell at a time. */
import { kindOf, Tile } from "../../../roms/chips/tiles.ts";
import { LevelRunner } from "../../../tools/editor/level-runner.ts";
import { indexOf, isOnMap } from "../../../tools/game/cells.ts";
import { ALL_LAYERS } from "../../../tools/game/editing/model.ts";
import { type ChipsBrush, type ChipsLayer, isFreeMonster } from "../../../tools/games/chips/editing/brush.ts";
import { aimedTiles } from "../../../tools/games/chips/editing/wires.ts";
import { blankChipsLevel, type ChipsLevel, type KeyStack } from "../../../tools/games/chips/level.ts";
import { drawInset, Pictures, type PlacedTile, tilesDrawn } from "../../screens/editor/map/pictures.ts";
import { Mark, markMonster, markTile } from "./marks.ts";

export class ChipsPictures {
  constructor(
    private readonly pictures: Pictures,
    private readonly runner: LevelRunner,
  ) {}

  /** What the ROM's legend says of the topmost picture that a tile has. */
  legendText(tile: number): string {
    const { art, legend } = this.runner.rom("ms");
    const top = this.tilesOf(tile, Tile.Floor).at(-1)?.tile ?? 0;
    const first = Math.max(...Object.values(art.names).filter((start) => start <= top));
    return legend.find(({ pictures }) => pictures.some((name) => art.names[name] === first))?.text ?? "";
  }

  ofLevel(level: ChipsLevel, layer: ChipsLayer): Int32Array {
    const looks = new Int32Array(level.upper.length);
    if (layer !== ALL_LAYERS) return looks.map((_, at) => this.look(level[layer][at], Tile.Floor, 0));
    const upper = aimedTiles(level);
    const moving = new Set(
      level.monsterOrder.flatMap((cell) => (isOnMap(level, cell) ? indexOf(level, cell) : [])),
    );
    const lookAt = (at: number, counts?: KeyStack["counts"]): number => {
      const still = isFreeMonster(level, at) && !moving.has(at) ? Mark.Still : 0;
      const frog = level.pathFrogs && kindOf(upper[at]) === Tile.Teeth ? Mark.PathFrog : 0;
      return this.look(upper[at], level.lower[at], still | frog, counts);
    };
    for (let at = 0; at < looks.length; at++) looks[at] = lookAt(at);
    for (const stack of level.keyStacks.filter((cell) => isOnMap(level, cell)))
      looks[indexOf(level, stack)] = lookAt(indexOf(level, stack), stack.counts);
    return looks;
  }

  ofBrush({ tile, machine, keys }: ChipsBrush): number {
    return this.look(tile, machine ? Tile.Cloner : Tile.Floor, 0, keys);
  }

  private tilesOf(upper: number, lower: number, counts?: KeyStack["counts"]): PlacedTile[] {
    const cell = { ...blankChipsLevel(1, 1), keyStacks: counts ? [{ x: 0, y: 0, counts }] : [] };
    [cell.upper[0], cell.lower[0]] = [upper, lower];
    return tilesDrawn(this.runner.machine(cell, "ms"));
  }

  private look(upper: number, lower: number, marks: number, counts?: KeyStack["counts"]): number {
    const tiles = Math.min(upper, Tile.Count) | (Math.min(lower, Tile.Count) << 8) | (marks << 16);
    const key = counts ? `${tiles} ${counts.map((count) => Math.min(count, 2))}` : tiles;
    const known = this.pictures.known(key);
    if (known !== undefined) return known;
    const drawn = this.tilesOf(upper, lower, counts);
    const isBuried =
      lower !== Tile.Floor &&
      JSON.stringify(drawn) === JSON.stringify(this.tilesOf(upper, Tile.Floor, counts));
    const inset = isBuried && this.pictures.canvas(this.look(lower, Tile.Floor, 0));
    return this.pictures.add(key, drawn, (pen) => {
      markTile(pen, upper);
      markMonster(pen, upper, marks);
      if (inset) drawInset(pen, inset);
    });
  }
}
