/** A Sokoban level to the bytes that its ROM reads, and back. Move records are stored as text. */
import { Header, Square } from "../../../roms/sokoban/layout.ts";
import { ByteReader } from "../../../vm/bytes.ts";
import type { CartridgeLevel } from "../../../vm/types.ts";
import type { SokobanLevel } from "./level.ts";

const ALL_SQUARES = Square.Wall | Square.Goal | Square.Box | Square.Player;

export function encodeSokobanLevel(level: SokobanLevel): CartridgeLevel {
  const data = new Uint8Array(Header.Size + level.cells.length);
  data[Header.Width] = level.width;
  data[Header.Height] = level.height;
  data[Header.OtherGrid] = level.otherGrid ? 1 : 0;
  data.set(level.cells, Header.Size);
  const solutions = level.records.map(({ title, notes, moves }) => ({
    title,
    notes,
    data: new TextEncoder().encode(moves),
  }));
  return {
    title: level.title,
    author: level.author,
    notes: level.notes,
    password: "",
    hint: "",
    data,
    solutions,
  };
}

export function decodeSokobanLevel(
  { title, author, notes, data, solutions }: CartridgeLevel,
  what: string,
): SokobanLevel {
  const input = new ByteReader(data, what);
  const [width, height, otherGrid] = input.raw(Header.Size);
  if (width === 0 || height === 0) input.fail("the board is empty");
  const cells = input.raw(width * height).map((square) => square & ALL_SQUARES);
  const records = solutions.map((stored) => ({
    title: stored.title,
    notes: stored.notes,
    moves: new TextDecoder().decode(stored.data),
  }));
  return { title, author, notes, width, height, cells, otherGrid: otherGrid !== 0, records };
}
