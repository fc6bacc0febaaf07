/** Tells the built-in games' programs, which our own tests cover, from those that someone has changed. */
import { dequal } from "dequal";
import prepared from "games:webassembly";
import { crc32 } from "../../vm/cartridge/container.ts";
import { type Program, programBytes } from "../../vm/program.ts";
import type { Rom } from "../../vm/types.ts";
import { builtInCartridge } from "../game/built-in-roms.ts";
import { gameForRules } from "../games/index.ts";
import { toBase64 } from "../io/base64.ts";

/** The CRC-32 of each built-in program of earlier releases. One that is missing here counts as someone's own. */
const RELEASED = [0x295fdf13, 0x2416415b, 0xa3065d15];

const found = new WeakMap<Program, (typeof prepared)[number] | undefined>();

/** Validating and translating would be a quarter of a run, so the build has done both for today's programs. */
export function preparedFor(program: Program): { wasm: string } | undefined {
  if (!found.has(program)) {
    const key = toBase64(programBytes(program));
    found.set(
      program,
      prepared.find((entry) => entry.program === key),
    );
  }
  return found.get(program);
}

export function originOf(program: Program): "today" | "earlier release" | "own" {
  if (preparedFor(program)) return "today";
  return RELEASED.includes(crc32(programBytes(program))) ? "earlier release" : "own";
}

/** An earlier release's game has another program, or has today's program and art but is from before music. */
export function isOutdated({ rules, program, art, sounds, music }: Rom): boolean {
  if (originOf(program) !== "today") return originOf(program) === "earlier release";
  if (music || gameForRules(rules).rulesets.length === 0) return false;
  const today = builtInCartridge(rules).rom;
  return dequal([program, art, sounds], [today.program, today.art, today.sounds]);
}
