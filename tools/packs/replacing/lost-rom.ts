/** What a cartridge has of its own beside its levels, and the file in its place lacks. */
import { listSections, openSections } from "../../../vm/cartridge/container.ts";
import { isCartridge } from "../../../vm/cartridge/sections.ts";
import type { Rom } from "../../../vm/types.ts";
import { builtInCartridge, builtInSections } from "../../game/built-in-roms.ts";
import { gameForRules } from "../../games/index.ts";
import { isSameBytes } from "../../io/bytes.ts";
import { isKnownSection } from "../cartridge-layout.ts";

const MEDIA = { art: ["PALT", "TILE"], sounds: ["SNDS"], music: ["MUSC"] };

type Sections = (tag: string) => Uint8Array | null;

/** Each release's built-in program differs a little from the last, so only one with other functions is someone's own. */
function hasOwnProgram({ program, rules }: Rom): boolean {
  const builtIn = new Set(builtInCartridge(rules).rom.program.functions.map(({ name }) => name));
  const shared = program.functions.filter(({ name }) => builtIn.has(name)).length;
  return 2 * shared < Math.max(builtIn.size, program.functions.length);
}

/** Own art that gives way to other own art is an edit. Only the built-in art in its place loses it. */
export function lostFromRom(earlier: Uint8Array, before: Rom, written: Uint8Array, after?: Rom): string[] {
  const unknown = listSections(earlier).filter(({ tag }) => !isKnownSection(tag));
  const lost = unknown.map(({ tag }) => `its ${tag} section`);
  // A game of one's own has nothing built in to be compared with.
  if ([before, after ?? before].some(({ rules }) => gameForRules(rules).rulesets.length === 0))
    return after ? lost : [...lost, "its rules and art"];

  const old: Sections = openSections(earlier);
  const next: Sections = isCartridge(written) ? openSections(written) : () => null;
  const agree = (tags: string[], one: Sections, other: Sections): boolean =>
    tags.every((tag) => isSameBytes(one(tag) ?? new Uint8Array(), other(tag) ?? new Uint8Array()));
  // Sounds change from one release to the next, so they tell nothing beside another release's program.
  const isOtherRelease = !hasOwnProgram(before) && !agree(["CODE"], old, builtInSections(before.rules));
  for (const [name, tags] of Object.entries(isOtherRelease ? { art: MEDIA.art } : MEDIA)) {
    if (!old(tags[0]) || agree(tags, old, next) || agree(tags, old, builtInSections(before.rules))) continue;
    if (!after || !next(tags[0]) || agree(tags, next, builtInSections(after.rules)))
      lost.push(`its own ${name}`);
  }
  if (hasOwnProgram(before) && !(after && hasOwnProgram(after))) lost.push("its own rules");
  return lost;
}
