/** The library's entry point. It runs in Node and in browsers. docs/library.md describes it. */
export { decodeCartridge, encodeCartridge } from "../vm/cartridge.ts";
export { CartridgeError, MachineFault } from "../vm/fault.ts";
export { Machine } from "../vm/machine.ts";
export type { Panel } from "../vm/panel.ts";
export { click, Key, SCREEN_SIZE } from "../vm/registers.ts";
export type { Cartridge } from "../vm/types.ts";
export { openPack } from "./formats/open.ts";
export { writePack } from "./formats/write.ts";
export { linkPack } from "./link/built-in.ts";
export type { NamedFile, Pack } from "./pack.ts";
export { InputError, type Problem } from "./problem.ts";
export { Cell, SokobanError } from "./sokoban/cell.ts";
export { DOWN, LEFT, RIGHT, Sokoban, UP } from "./sokoban/sokoban.ts";
