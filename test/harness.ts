/** Plays levels through the real reader, cartridge and machine, in the player's verbs. */
import { gameForRules } from "../tools/games/index.ts";
import { linkPack } from "../tools/packs/link-built-in.ts";
import { openPack } from "../tools/packs/open.ts";
import { playReplay } from "../tools/replay/replay.ts";
import { verify as verifyWith } from "../tools/replay/solutions.ts";
import { stepsReplay } from "../tools/replay/steps.ts";
import { openSections } from "../vm/cartridge/container.ts";
import { encodeCartridge, encodeWithRomOf } from "../vm/cartridge/encode.ts";
import { readSections } from "../vm/cartridge/sections.ts";
import { Machine } from "../vm/machine.ts";

export function textFile(text, name = "level.txt") {
  return { name, bytes: new TextEncoder().encode(text) };
}

const fileByRom = new WeakMap();

/** The cartridge as a file. Each ROM is compressed only once, and is frozen so that its file stays true. */
export function bytesOf(cartridge) {
  const rom = Object.freeze(cartridge.rom);
  if (!fileByRom.has(rom)) fileByRom.set(rom, encodeCartridge({ ...cartridge, levels: [] }));
  return encodeWithRomOf(fileByRom.get(rom), cartridge);
}

/** From files to a cartridge's bytes, and back. All share the built-in ROM, which is then translated only once. */
export function cartridgeOf(files, options = {}) {
  const linked = linkPack(openPack(files, options).pack);
  return { ...readSections(openSections(bytesOf(linked))), rom: linked.rom };
}

/** A machine that has played `moves` (`lurd.`, a step each) on a level of a text pack. */
export function played(text, moves = "", { level = 1, ...options } = {}) {
  const machine = new Machine(linkPack(openPack([textFile(text)], options).pack));
  playReplay(machine, level, stepsReplay(moves));
  return machine;
}

/** Chip text from rows of codes separated by spaces, where `..` is floor and `##` a wall. */
export function chipText(rows, { links = [], time = 0, chips = 0, hint = "" } = {}) {
  const cells = rows.map((row) => row.trim().replaceAll("..", "FO").replaceAll("##", "WL").split(/\s+/));
  const header = `Test\n${cells[0].length},${cells.length},${time},${chips},TEST\n${hint}`;
  return [header, ...cells.map((row) => `${row.join(",")},`), ...links, ""].join("\n");
}

export function solutionsOf({ rom: { rules }, levels }, level) {
  return gameForRules(rules).moves.solutions(levels[level - 1], rules);
}

export function verify(machine, level, solution) {
  return verifyWith(gameForRules(machine.cartridge.rom.rules).moves, machine, level, solution);
}
