/** A pack as the bytes of a draft: its linked levels with no ROM, and not deflated, so that saving is quick. */
import { ByteReader, ByteWriter } from "../../vm/bytes.ts";
import { joinBytes } from "../core/bytes.ts";
import { readBareLevel, readRules, STORED_RULES, writeBareLevel } from "../core/level-codec.ts";
import { MAX_LEVELS } from "../core/limits.ts";
import { rulesOf } from "../core/link.ts";
import { InputError } from "../core/problem.ts";
import { unlink } from "../core/unlink.ts";
import { linkChipsLevel } from "../games/chips/level-data.ts";
import { linkSokobanLevel } from "../games/sokoban/level-data.ts";
import type { Roms } from "./level-runner.ts";
import { type EditablePack, isChips, type Level } from "./level.ts";

const VERSION = 1;

/** An edit changes one level, so the bytes of the others are kept. */
const encoded = new WeakMap<Level, Uint8Array>();

function encodeLevel(level: Level): Uint8Array {
  const known = encoded.get(level);
  if (known) return known;
  const linked = isChips(level) ? linkChipsLevel(level) : linkSokobanLevel(level);
  const out = new ByteWriter();
  writeBareLevel(out, linked);
  out.list(linked.solutions, ({ title, notes, data }) => {
    out.text(title);
    out.text(notes);
    out.blob(data);
  });
  const bytes = out.finish();
  encoded.set(level, bytes);
  return bytes;
}

export function encodeDraft(pack: EditablePack): Uint8Array {
  const out = new ByteWriter();
  out.byte(VERSION);
  out.byte(STORED_RULES.indexOf(rulesOf(pack)));
  for (const text of [pack.title, pack.author, pack.notes]) out.text(text);
  out.unsigned(pack.game === "chips" ? pack.lastLevel : 0);
  out.byte(pack.game === "chips" && pack.usePasswords ? 1 : 0);
  out.unsigned(pack.levels.length);
  return joinBytes([out.finish(), ...pack.levels.map(encodeLevel)]);
}

/** Throws for a draft that is damaged or too new. */
export function decodeDraft(bytes: Uint8Array, roms: Roms): EditablePack {
  const input = new ByteReader(bytes, "the draft");
  if (input.byte() !== VERSION) throw new InputError({ message: "the draft is from a newer Tilecart" });
  const cartridge = {
    rom: roms[readRules(input)],
    title: input.text(),
    author: input.text(),
    notes: input.text(),
    lastLevel: input.unsigned(),
    usePasswords: input.byte() !== 0,
    levels: input.list(MAX_LEVELS, "levels", () => ({
      ...readBareLevel(input),
      solutions: input.list(MAX_LEVELS, "solutions", () => ({
        title: input.text(),
        notes: input.text(),
        data: input.blob(),
      })),
    })),
  };
  if (cartridge.levels.length === 0) input.fail("it has no level");
  return unlink(cartridge) as EditablePack;
}
