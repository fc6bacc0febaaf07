/** A pack as the bytes of a draft: its linked levels, not deflated, so that saving is quick. */
import { ByteReader, ByteWriter } from "../../vm/bytes.ts";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { hasMoreHints, readMoreHints, writeMoreHints } from "../../vm/cartridge/hints.ts";
import { readMarks, writeMarks } from "../../vm/cartridge/marks.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { readStory, writeStory } from "../../vm/cartridge/story.ts";
import type { Cartridge, CartridgeLevel } from "../../vm/types.ts";
import type { Level, Pack } from "../game/pack.ts";
import { gameOf, GAMES, rulesOf } from "../games/index.ts";
import { joinBytes } from "../io/bytes.ts";
import { MAX_LEVELS } from "../io/limits.ts";
import { InputError } from "../io/problem.ts";
import { readLevel, readRules, writeLevel, writeRules } from "../packs/level-codec.ts";
import { unlink } from "../packs/link.ts";
import type { Roms } from "./level-runner.ts";
import type { SetAside } from "./set-aside.ts";

/** Version 1 names built-in rules. Version 2, for any other game, has its cartridge without levels there. */
const BUILT_IN_VERSION = 1;
const OWN_RULES_VERSION = 2;

/** An edit changes one level, so the bytes of the others are kept. */
const encoded = new WeakMap<Level | Cartridge, Uint8Array>();

function cached(part: Level | Cartridge, encode: () => Uint8Array): Uint8Array {
  const bytes = encoded.get(part) ?? encode();
  encoded.set(part, bytes);
  return bytes;
}

function encodeLevel(linked: CartridgeLevel): Uint8Array {
  const out = new ByteWriter();
  writeLevel(out, linked);
  out.list(linked.solutions, ({ title, notes, data }) => {
    out.text(title);
    out.text(notes);
    out.blob(data);
  });
  return out.finish();
}

export function encodeDraft(pack: Pack): Uint8Array {
  const out = new ByteWriter();
  const { cartridge } = pack;
  const { lastLevel = 0, usePasswords = false } = cartridge ?? pack;
  out.byte(cartridge ? OWN_RULES_VERSION : BUILT_IN_VERSION);
  if (cartridge) out.blob(cached(cartridge, () => encodeCartridge({ ...cartridge, levels: [] })));
  else writeRules(out, GAMES, rulesOf(pack));
  for (const text of [pack.title, pack.author, pack.notes]) out.text(text);
  out.unsigned(lastLevel);
  out.byte(usePasswords ? 1 : 0);
  out.unsigned(pack.levels.length);
  const { encode } = gameOf(pack);
  const ending = new ByteWriter();
  const hasHints = hasMoreHints(pack.levels);
  // Each part of the ending needs those before it, if only as empty lists.
  const hasMarks = hasHints || pack.levels.some((level) => level.worksUnder);
  if (hasMarks || pack.levels.some((level) => level.story)) writeStory(ending, pack.levels);
  if (hasMarks) writeMarks(ending, pack.levels);
  if (hasHints) writeMoreHints(ending, pack.levels);
  return joinBytes([
    out.finish(),
    ...pack.levels.map((level) => cached(level, () => encodeLevel(encode(level)))),
    ending.finish(),
  ]);
}

/** Throws for a draft that is damaged or too new. */
export function decodeDraft(bytes: Uint8Array, roms: Roms): Pack {
  const input = new ByteReader(bytes, "the draft");
  const version = input.byte();
  if (version !== BUILT_IN_VERSION && version !== OWN_RULES_VERSION)
    throw new InputError({ message: "the draft is from a newer Tilecart" });
  const cartridge = {
    rom: version === BUILT_IN_VERSION ? roms[readRules(input, GAMES)] : decodeCartridge(input.blob()).rom,
    title: input.text(),
    author: input.text(),
    notes: input.text(),
    lastLevel: input.unsigned(),
    usePasswords: input.byte() !== 0,
    levels: input.list(MAX_LEVELS, "levels", () => ({
      ...readLevel(input),
      solutions: input.list(MAX_LEVELS, "solutions", () => ({
        title: input.text(),
        notes: input.text(),
        data: input.blob(),
      })),
    })),
  };
  if (cartridge.levels.length === 0) input.fail("it has no level");
  if (!input.done) readStory(input, cartridge.levels);
  if (!input.done) readMarks(input, cartridge.levels);
  if (!input.done) readMoreHints(input, cartridge.levels);
  return unlink(cartridge);
}

/** Each level's part is itself the bytes of a draft. */
export function encodeSetAside(pack: Pack, setAside: SetAside): [number, Uint8Array][] {
  return setAside.map(([index, levels]) => [index, encodeDraft({ ...pack, levels })]);
}

export function decodeSetAside(stored: [number, Uint8Array][], roms: Roms): SetAside {
  return stored.map(([index, bytes]) => [index, decodeDraft(bytes, roms).levels]);
}
