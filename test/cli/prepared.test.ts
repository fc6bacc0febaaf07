/** The command line has the built-in programs ready as WebAssembly, and must use that for no other program. */
import { expect, it } from "vitest";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { openSections } from "../../vm/cartridge/container.ts";
import { encodeCartridge, packSections } from "../../vm/cartridge/encode.ts";
import { Op } from "../../vm/opcodes.ts";
import { Entry } from "../../vm/program.ts";
import { scratch } from "./cli.ts";

const cartridge = builtInCartridge("ms");
const verify = (file, flags = "") => scratch({ "a.cart": file }).tilecart(`verify a.cart --level 1 ${flags}`);

function withFrameCode(change) {
  const program = structuredClone(cartridge.rom.program);
  const frame = program.functions[Entry.Frame];
  frame.code = change(frame.code);
  return encodeCartridge({ ...cartridge, rom: { ...cartridge.rom, program } });
}

it("runs a program that differs in one instruction as it is written", () => {
  expect(verify(withFrameCode((code) => code)).stdout).toContain("1 of 1 won");
  // `frame` begins by returning if the level is decided. This makes it return if it is not.
  const changed = withFrameCode((code) => code.with(code.indexOf(Op.Ne), Op.Eq));
  const { stdout } = verify(changed);
  expect(stdout).toContain("0 of 1 won");
  expect(stdout).toBe(verify(changed, "--engine interpreter").stdout);
});

it("validates such a program, even where it is not run", () => {
  const { tilecart } = scratch({ "a.cart": withFrameCode((code) => code.with(0, 255)) });
  for (const command of ["verify", "info"]) {
    expect(tilecart(`${command} a.cart`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("function frame, byte 1: unknown opcode 255"),
    });
  }
});

it("refuses damaged art beside a built-in program", () => {
  const section = openSections(encodeCartridge(cartridge));
  const tags = ["PACK", "GAME", "CODE", "PALT", "TILE", "SNDS", "LEVL", "SOLN"];
  const sections = new Map(tags.map((tag) => [tag, section(tag)]));
  sections.set("PALT", Uint8Array.of(3, 0, 0, 0));
  expect(verify(packSections(sections)).stderr).toContain("a tile uses a colour that is not in the palette");
});
