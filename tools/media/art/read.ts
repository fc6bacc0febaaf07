/** Reads a game's `.art` files, which docs/art.md describes, into a palette and tiles. */
import { TILE_SIZE } from "../../../vm/registers.ts";
import { TILE_PIXELS } from "../../../vm/tiles.ts";
import { type Art, MAX_TILES } from "../../../vm/types.ts";
import type { NamedFile } from "../../io/files.ts";
import { InputError } from "../../io/problem.ts";
import { decodeText } from "../../io/encodings.ts";
import { quoted } from "../../io/wording.ts";
import { flip, type Frame, mirror, overlay, paint, recolour, shift, turnLeft, turnRight } from "./frame.ts";

export const MAX_COLOURS = 256;
/** Tile 0 is empty. */
export const MAX_PICTURE_FRAMES = MAX_TILES - 1;
/** Pictures and parts together. */
const MAX_FRAMES = 16_384;
const MAX_LINE_LENGTH = 1000;
const GRID_SIDES = [8, 16, TILE_SIZE];
const BACKDROP = [0x12, 0x13, 0x1f];

interface Place {
  file: string;
  line: number;
}

interface Picture {
  name: string;
  /** False for a part, which only serves to build other frames. */
  stored: boolean;
  frames: Frame[];
  place: Place;
}

class ArtReader {
  private readonly colours = [BACKDROP];
  private readonly symbols = new Map([[".", 0]]);
  private readonly pictures = new Map<string, Picture>();
  private picture: Picture | undefined;
  /** The rows so far of the grid being read. */
  private rows: number[][] = [];
  private place: Place = { file: "", line: 0 };
  private frameCount = 0;
  private readonly tiles: Frame[] = [];
  private readonly firstTiles = new Map<string, number>();

  readFile({ name, bytes }: NamedFile): void {
    const lines = decodeText({ name, bytes }).split("\n");
    lines.forEach((line, index) => {
      this.place = { file: name, line: index + 1 };
      this.readLine(line.trim());
    });
    this.requireWholeGrid();
    this.closePicture();
  }

  finish(): Art {
    const tiles = new Uint8Array((this.tiles.length + 1) * TILE_PIXELS);
    this.tiles.forEach((tile, index) => tiles.set(tile, (index + 1) * TILE_PIXELS));
    const names = Object.fromEntries(this.firstTiles);
    return { palette: Uint8Array.from(this.colours.flat()), tiles, names };
  }

  private fail(message: string, place = this.place): never {
    throw new InputError({ ...place, message });
  }

  private readLine(line: string): void {
    if (/^(#\s|#?$)/.test(line)) return;
    if (line.length > MAX_LINE_LENGTH) this.fail(`a line holds at most ${MAX_LINE_LENGTH} characters`);
    const [first, ...words] = line.split(/\s+/);
    if (words.length === 0 && !/^(colou?r|picture|part|copy)$/i.test(first)) return this.readRow([...first]);
    this.requireWholeGrid();
    switch (first.toLowerCase()) {
      case "colour":
      case "color":
        return this.readColour(words);
      case "picture":
        return this.openPicture(words, true);
      case "part":
        return this.openPicture(words, false);
      case "copy":
        return this.readCopy(words);
      default:
        this.fail(
          `expected colour, picture, part, copy, "# " or a row without spaces, but found ${quoted(first)}`,
        );
    }
  }

  private readColour([symbol = "", ...rest]: string[]): void {
    const hex = rest.join(" ");
    if ([...symbol].length !== 1 || !/^#[\da-f]{6}$/i.test(hex)) {
      this.fail('expected one character and a hex colour, as in "colour r #e04040"');
    }
    const rgb = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
    if (symbol === ".") {
      this.colours[0] = rgb;
      return;
    }
    if (this.symbols.has(symbol)) this.fail(`colour "${symbol}" is defined twice`);
    if (this.colours.length === MAX_COLOURS) this.fail(`a palette holds at most ${MAX_COLOURS} colours`);
    this.symbols.set(symbol, this.colours.length);
    this.colours.push(rgb);
  }

  private colourOf(symbol: string): number {
    return this.symbols.get(symbol) ?? this.fail(`colour "${symbol}" is not defined`);
  }

  private openPicture(words: string[], stored: boolean): void {
    this.closePicture();
    const name = words.join(" ");
    if (!/^[a-z][\w-]*$/i.test(name)) {
      this.fail(`expected a name: a letter, then letters, digits, "-" or "_", but found ${quoted(name)}`);
    }
    if (this.pictures.has(name)) this.fail(`${quoted(name)} is defined twice`);
    this.picture = { name, stored, frames: [], place: this.place };
    this.pictures.set(name, this.picture);
    if (stored) this.firstTiles.set(name, this.tiles.length + 1);
  }

  private closePicture(): void {
    if (this.picture?.frames.length === 0)
      this.fail(`"${this.picture.name}" has no frame`, this.picture.place);
    this.picture = undefined;
  }

  private currentPicture(): Picture {
    return this.picture ?? this.fail('a frame needs a "picture NAME" line before it');
  }

  private addFrame(frame: Frame): void {
    const { frames, stored } = this.currentPicture();
    if (++this.frameCount > MAX_FRAMES) this.fail(`pictures and parts have more than ${MAX_FRAMES} frames`);
    frames.push(frame);
    if (stored && this.tiles.push(frame) > MAX_PICTURE_FRAMES)
      this.fail(`pictures have more than ${MAX_PICTURE_FRAMES} frames`);
  }

  private readRow(symbols: string[]): void {
    this.currentPicture();
    const sides = this.rows.length > 0 ? [this.rows[0].length] : GRID_SIDES;
    const side = symbols.length;
    if (!sides.includes(side)) this.fail(`expected a row of ${sides.join(" or ")} pixels, but found ${side}`);
    if (this.rows.push(symbols.map((symbol) => this.colourOf(symbol))) < side) return;
    const rows = this.rows.splice(0);
    const scale = TILE_SIZE / side;
    this.addFrame(paint((x, y) => rows[Math.floor(y / scale)][Math.floor(x / scale)]));
  }

  private requireWholeGrid(): void {
    const { rows } = this;
    if (rows.length > 0) this.fail(`the grid above needs ${rows[0].length} rows, but has ${rows.length}`);
  }

  /** `name`, `name:2`, or `2` for a frame of the current picture. */
  private frameOf(reference: string): Frame {
    const [, name, index = "0"] =
      /^([a-z][\w-]*)(?::(\d+))?$/i.exec(reference) ??
      /^()(\d+)$/.exec(reference) ??
      this.fail(`expected a frame such as "hero", "hero:2" or "2", but found ${quoted(reference)}`);
    const picture = name ? this.pictures.get(name) : this.currentPicture();
    if (!picture) this.fail(`${quoted(name)} is not defined before this line`);
    return (
      picture.frames[Number(index)] ?? this.fail(`"${picture.name}" has no frame ${index}; they count from 0`)
    );
  }

  private readCopy(words: string[]): void {
    const ahead = words.reverse();
    const next = (): string => ahead.pop() ?? this.fail("the copy line ends too soon");
    let frame = this.frameOf(next());
    while (ahead.length > 0) frame = this.change(frame, next);
    this.addFrame(frame);
  }

  private change(frame: Frame, next: () => string): Frame {
    const step = next();
    switch (step.toLowerCase()) {
      case "mirror":
        return mirror(frame);
      case "flip":
        return flip(frame);
      case "left":
        return turnLeft(frame);
      case "right":
        return turnRight(frame);
      case "shift":
        return shift(frame, this.distance(next()), this.distance(next()));
      case "add":
        return overlay(frame, this.frameOf(next()));
      case "recolour":
      case "recolor": {
        const [from, to] = [next(), next()].map((symbols) => [...symbols].map((s) => this.colourOf(s)));
        if (from.length !== to.length) this.fail("recolour needs as many new colours as old ones");
        return recolour(frame, from, to);
      }
      default:
        this.fail(`expected mirror, flip, left, right, shift, recolour or add, but found ${quoted(step)}`);
    }
  }

  private distance(word: string): number {
    if (!/^-?\d{1,2}$/.test(word))
      this.fail(`expected a shift of -99 to 99 pixels, but found ${quoted(word)}`);
    return Number(word);
  }
}

/** Reads the files named `*.art` of each folder in turn, in name order, and ignores the others. */
export function readArt(...folders: NamedFile[][]): Art {
  const reader = new ArtReader();
  for (const files of folders) {
    const sources = files.filter(({ name }) => /\.art$/i.test(name));
    for (const file of sources.sort((a, b) => (a.name < b.name ? -1 : 1))) reader.readFile(file);
  }
  return reader.finish();
}
