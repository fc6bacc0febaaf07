/**
 * A Chip's Challenge 2 level to the bytes that its ROM reads, and back. The level's kept sections follow the planes,
 * where the ROM does not look.
 */
import { Flag, MAX_CELLS } from "../../../roms/cc2/layout.ts";
import { ByteReader, ByteWriter } from "../../../vm/bytes.ts";
import type { CartridgeLevel, StoredMoves } from "../../../vm/types.ts";
import { u16 } from "../../io/bytes.ts";
import type { Cc2Level } from "./level.ts";
import { MAX_SECTIONS } from "./limits.ts";

function encodeData(level: Cc2Level): Uint8Array {
  const { modifiers } = level;
  const flags =
    (level.hasWideView ? Flag.WideView : 0) |
    (level.hasHiddenWires ? Flag.HiddenWires : 0) |
    (level.hasCc1Boots ? Flag.Cc1Boots : 0);
  const numbers = [level.time, level.jetPeriod, level.number].flatMap(u16);
  const out = new ByteWriter();
  out.raw(Uint8Array.of(level.width, level.height, flags, level.blobMode, ...numbers));
  const low = new Uint8Array(modifiers);
  const high = new Uint8Array(modifiers.map((modifier) => modifier >> 8));
  for (const plane of [level.terrain, low, high, level.items, level.covers, level.actors, level.stances])
    out.raw(plane);
  out.list(level.keptSections, ({ tag, bytes }) => {
    out.text(tag);
    out.blob(bytes);
  });
  return out.finish();
}

export function storedReplay(data: Uint8Array): StoredMoves {
  return { title: "Replay", notes: "", data };
}

export function encodeCc2Level(level: Cc2Level): CartridgeLevel {
  const { title, author, notes, hint, moreHints, story } = level;
  return {
    title,
    author,
    notes,
    password: "",
    hint,
    data: encodeData(level),
    solutions: level.replays.map(storedReplay),
    ...(moreHints.length > 0 && { moreHints }),
    ...(story && { story }),
  };
}

export function decodeCc2Level(stored: CartridgeLevel, what: string): Cc2Level {
  const { title, author, notes, hint, moreHints = [], story } = stored;
  const input = new ByteReader(stored.data, what);
  const [width, height, flags, blobMode] = input.raw(4);
  const cells = width * height;
  if (cells === 0) input.fail("the map is empty");
  if (cells > MAX_CELLS) input.fail(`the map has more than ${MAX_CELLS} cells`);
  const number = (): number => input.byte() | (input.byte() << 8);
  const plane = (): Uint8Array => new Uint8Array(input.raw(cells));
  function widePlane(): Uint16Array {
    const low = new Uint16Array(input.raw(cells));
    const high = input.raw(cells);
    return low.map((byte, at) => byte | (high[at] << 8));
  }
  // The properties are read in the order of the layout.
  return {
    title,
    author,
    notes,
    hint,
    moreHints,
    width,
    height,
    hasWideView: (flags & Flag.WideView) !== 0,
    hasHiddenWires: (flags & Flag.HiddenWires) !== 0,
    hasCc1Boots: (flags & Flag.Cc1Boots) !== 0,
    blobMode,
    time: number(),
    jetPeriod: number(),
    number: number(),
    terrain: plane(),
    modifiers: widePlane(),
    items: plane(),
    covers: plane(),
    actors: plane(),
    stances: plane(),
    keptSections: input.list(MAX_SECTIONS, "sections", () => ({ tag: input.text(), bytes: input.blob() })),
    replays: stored.solutions.map(({ data }) => data),
    ...(story && { story }),
  };
}
