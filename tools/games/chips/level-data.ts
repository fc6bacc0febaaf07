/** A Chip's Challenge level to the bytes that its ROMs read, and back. */
import { Flag, UNSET } from "../../../roms/chips/layout.ts";
import { ByteReader, ByteWriter } from "../../../vm/bytes.ts";
import type { CartridgeLevel, StoredMoves } from "../../../vm/types.ts";
import type { Point } from "../../game/pack.ts";
import { readTws, writeTws } from "./formats/tws.ts";
import type { ChipsLevel, ChipsSolution, KeyStack, TeleportWire, Wire } from "./level.ts";

const WIRE_LISTS = ["trapLinks", "cloneLinks", "tankLinks", "cloneExits"] as const;

/** A solution is stored as a TWS file of one record. */
function storeSolution(solution: ChipsSolution): StoredMoves {
  const data = writeTws(solution.rules, [{ number: 1, password: "AAAA", solution }]);
  return { title: solution.rules === "ms" ? "MS solution" : "Lynx solution", notes: "", data };
}

export function storedSolutions({ solutions }: Pick<CartridgeLevel, "solutions">): ChipsSolution[] {
  const records = solutions.flatMap(({ title, data }) => readTws({ name: title, bytes: data }, []).records);
  return records.flatMap(({ solution }) => solution ?? []);
}

function encodeData(level: ChipsLevel): Uint8Array {
  const out = new ByteWriter();
  const number = (value: number): void => {
    out.byte(value);
    out.byte(value >> 8);
  };
  const place = (point: Point | null): void =>
    number(point ? point.x | (point.y << 8) : UNSET | (UNSET << 8));
  function list<T>(entries: T[], write: (entry: T) => void): void {
    number(entries.length);
    for (const entry of entries) write(entry);
  }
  out.byte(level.width);
  out.byte(level.height);
  out.byte((level.textRules ? Flag.TextRules : 0) | (level.pathFrogs ? Flag.PathFrogs : 0));
  [level.time, level.chips, level.number].forEach(number);
  out.raw(level.upper);
  out.raw(level.lower);
  list(level.monsterOrder, place);
  for (const name of WIRE_LISTS) list(level[name], ({ from, to }) => [from, to].forEach(place));
  list(level.teleportLinks, ({ from, targets }) => [from, ...targets].forEach(place));
  list(level.keyStacks, (stack) => {
    place(stack);
    stack.counts.forEach(number);
  });
  return out.finish();
}

export function encodeChipsLevel(level: ChipsLevel): CartridgeLevel {
  const { title, author, notes, password, hint } = level;
  return {
    title,
    author,
    notes,
    password,
    hint,
    data: encodeData(level),
    solutions: level.solutions.map(storeSolution),
    ...(level.story && { story: level.story }),
    ...(level.worksUnder && { worksUnder: level.worksUnder }),
  };
}

export function decodeChipsLevel(stored: CartridgeLevel, what: string): ChipsLevel {
  const { title, author, notes, password, hint, data } = stored;
  const input = new ByteReader(data, what);
  const number = (): number => input.byte() | (input.byte() << 8);
  const place = (): Point => ({ x: input.byte(), y: input.byte() });
  const target = (): Point | null => [place()].find(({ x, y }) => x !== UNSET || y !== UNSET) ?? null;
  const wire = (): Wire => ({ from: place(), to: place() });
  const list = <T>(read: () => T): T[] => Array.from({ length: number() }, read);
  const [width, height, flags] = input.raw(3);
  if (width === 0 || height === 0) input.fail("the map is empty");
  // The properties are read in the order of the layout.
  return {
    title,
    author,
    notes,
    password,
    hint,
    width,
    height,
    textRules: (flags & Flag.TextRules) !== 0,
    pathFrogs: (flags & Flag.PathFrogs) !== 0,
    time: number(),
    chips: number(),
    number: number(),
    upper: input.raw(width * height).slice(),
    lower: input.raw(width * height).slice(),
    monsterOrder: list(place),
    trapLinks: list(wire),
    cloneLinks: list(wire),
    tankLinks: list(wire),
    cloneExits: list(wire),
    teleportLinks: list((): TeleportWire => ({
      from: place(),
      targets: [target(), target(), target(), target()],
    })),
    keyStacks: list((): KeyStack => ({ ...place(), counts: [number(), number(), number(), number()] })),
    solutions: storedSolutions(stored),
    ...(stored.story && { story: stored.story }),
    ...(stored.worksUnder && { worksUnder: stored.worksUnder }),
  };
}
