/** A game's board in words, from its tile map and its legend. It says no more than the screen shows. */
import type { Point } from "../../../tools/game/pack.ts";
import { framesOf } from "../../../tools/media/art/frames.ts";
import type { Machine } from "../../../vm/machine.ts";
import { Register, SPRITE_WORDS, TILE_SIZE } from "../../../vm/registers.ts";
import type { Rom } from "../../../vm/types.ts";

const namesByRom = new WeakMap<Rom, Map<number, string>>();

/** In the legend's order. The player, the floor and whatever else a legend leaves out have no name. */
function tileNames(rom: Rom): Map<number, string> {
  if (namesByRom.has(rom)) return namesByRom.get(rom)!;
  const { art, legend } = rom;
  const words = (picture: string): string => picture.replace(/[-_]/g, " ");
  const entries: Rom["legend"] =
    legend.length > 0
      ? legend.slice(1)
      : Object.keys(art.names).map((picture) => ({ pictures: [picture], name: words(picture), text: "" }));
  const names = new Map<number, string>();
  for (const { pictures, name, spoken = [] } of entries) {
    const named = [...pictures, ...spoken.map(({ picture }) => picture)];
    for (const picture of named.filter((one) => one !== "floor" && Number.isInteger(art.names[one]))) {
      const given = spoken.find((one) => one.picture === picture)?.names;
      const parts = given?.length ? given : [picture === pictures[0] ? name : words(picture)];
      const frames = framesOf(art, picture);
      const partOf = (frame: number): string => parts[Math.floor((frame * parts.length) / frames.length)];
      for (const [frame, tile] of frames.entries())
        if (partOf(frame)) names.set(tile, partOf(frame).replace(/ \(.*/, "").toLowerCase());
    }
  }
  namesByRom.set(rom, names);
  return names;
}

export class BoardWords {
  readonly player: Point;
  readonly width: number;
  readonly height: number;
  /** Each name that the game has, in the legend's order. */
  readonly kinds: string[];
  /** By `y * width + x`, the names of what is in each cell that is in sight and not empty, topmost first. */
  private readonly cells = new Map<number, string[]>();
  private readonly isInSight: (cell: Point) => boolean;

  /** Without `isWhole`, only what the view around the player shows at least half of is in sight. */
  constructor(machine: Machine, isWhole: boolean) {
    const { rom } = machine.cartridge;
    const names = tileNames(rom);
    const scene = machine.scene({ overview: isWhole, wide: true });
    const { layers, tileMap, sprites, mapWidth: width, mapHeight: height } = scene;
    const { left, top } = machine.view();
    const [firstX, firstY] = [left, top].map((edge) => (isWhole ? 0 : Math.ceil(-edge / TILE_SIZE - 0.5)));
    const [endX, endY] = [left, top].map((edge) =>
      isWhole ? Infinity : Math.round(-edge / TILE_SIZE) + machine.viewSide,
    );
    const player = { x: machine.read(Register.PlayerX), y: machine.read(Register.PlayerY) };
    this.player = player;
    this.width = width;
    this.height = height;
    this.kinds = [...new Set(names.values())];
    this.isInSight = ({ x, y }) => x >= firstX && y >= firstY && x < endX && y < endY;
    const add = (cell: Point, tile: number): void => {
      if (tile === 0 || !this.has(cell) || !this.isInSight(cell)) return;
      const key = cell.y * width + cell.x;
      this.cells.set(key, [...(names.has(tile) ? [names.get(tile)!] : []), ...(this.cells.get(key) ?? [])]);
    };
    for (let y = firstY; y < Math.min(height, endY); y++)
      for (let x = firstX; x < Math.min(width, endX); x++)
        for (let layer = 0; layer < layers; layer++) add({ x, y }, tileMap[(y * width + x) * layers + layer]);
    for (let at = 0; at < sprites.length; at += SPRITE_WORDS)
      add(
        { x: Math.round(sprites[at] / TILE_SIZE), y: Math.round(sprites[at + 1] / TILE_SIZE) },
        sprites[at + 2],
      );
    // Without a legend the player's own picture has a name too.
    if (rom.legend.length === 0) this.thingsAt(player).shift();
  }

  has({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** Whether there is anything to see there, if only floor. */
  isDrawn(cell: Point): boolean {
    return this.has(cell) && this.cells.has(cell.y * this.width + cell.x);
  }

  thingsAt(cell: Point): string[] {
    return (this.has(cell) && this.cells.get(cell.y * this.width + cell.x)) || [];
  }

  nameAt(cell: Point): string {
    if (!this.has(cell)) return "the edge";
    if (!this.isInSight(cell)) return "out of sight";
    return this.thingsAt(cell).join(" on ") || (this.isDrawn(cell) ? "floor" : "nothing");
  }

  /** The cells that have the thing, nearest to `from` first. */
  find(kind: string, from: Point): Point[] {
    const distance = ({ x, y }: Point): number => Math.abs(x - from.x) + Math.abs(y - from.y);
    return [...this.cells]
      .filter(([, things]) => things.includes(kind))
      .map(([key]) => ({ x: key % this.width, y: Math.floor(key / this.width) }))
      .sort((one, other) => distance(one) - distance(other));
  }
}
