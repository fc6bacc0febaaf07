/** The rules, art and solutions that `convert` gives a pack. */
import { writeSections } from "../../../vm/cartridge/sections.ts";
import type { Cartridge, Rom } from "../../../vm/types.ts";
import { builtInCartridge } from "../../game/built-in-roms.ts";
import { cartridgeOfLevel, type Pack } from "../../game/pack.ts";
import { partsOf } from "../../game/sources.ts";
import { gameOf } from "../../games/index.ts";
import { playable } from "../../node/load.ts";
import { keepBestOffered } from "../../packs/best-offered.ts";
import { link } from "../../packs/link.ts";
import { linkPack } from "../../packs/link-built-in.ts";
import type { OpenedPack } from "../../packs/open.ts";
import { engineNamed } from "../engines.ts";
import { printProblems } from "../output.ts";

function cartridgesAmong(opened: OpenedPack): { file: string; rom: Rom }[] {
  return partsOf<Pack>(opened).flatMap(({ file, cartridge }) =>
    cartridge ? { file, rom: cartridge.rom } : [],
  );
}

export function isSameRom(one: Rom, other: Rom): boolean {
  const sections = (rom: Rom): Buffer =>
    Buffer.concat([...writeSections(cartridgeOfLevel(rom, builtInCartridge(rom.rules).levels[0])).values()]);
  return one.rules === other.rules && sections(one).equals(sections(other));
}

/**
 * A cartridge keeps its own rules, art and sounds, unless `rules` names a ruleset of its game and so asks for today's.
 * Of several that are joined, it is the first whose are not today's.
 */
export function cartridgeFor(opened: OpenedPack, rules?: string): Cartridge {
  const { pack } = opened;
  if (gameOf(pack).rulesets.some(({ id }) => id === rules)) return linkPack(pack);
  const all = cartridgesAmong(opened);
  if (opened.cartridge || all.length === 0) return playable(opened);
  const own = all.filter(({ rom }) => !isSameRom(rom, builtInCartridge(rom.rules).rom));
  const kept = own[0] ?? all[0];
  const message = `its own rules and art are left out: the output has those of ${kept.file}`;
  for (const { file, rom } of own)
    if (!isSameRom(rom, kept.rom)) printProblems([{ severity: "warning", file, message }]);
  return link(pack, kept.rom);
}

/** Replays the solutions that side files have given the pack, and drops all but each level's best. */
export function keepBestSolutions(opened: OpenedPack, linked: Cartridge, file: string): void {
  const warnings = keepBestOffered(opened, linked, { engine: engineNamed() });
  printProblems(warnings.map((warning) => ({ ...warning, file })));
}
