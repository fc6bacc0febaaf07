/** The library's entry point. It runs in Node and in browsers. docs/library.md describes it. */
export { encodeCartridge } from "../vm/cartridge/encode.ts";
export { decodeCartridge } from "../vm/cartridge/sections.ts";
export { CartridgeError, MachineFault } from "../vm/fault.ts";
export { Machine } from "../vm/machine.ts";
export type { Panel } from "../vm/panel.ts";
export { click, Key, Register, SCREEN_SIZE } from "../vm/registers.ts";
export type { Cartridge } from "../vm/types.ts";
export { openPack } from "./packs/open.ts";
export { writePack } from "./packs/write.ts";
export { linkPack } from "./packs/link-built-in.ts";
export type { NamedFile } from "./io/files.ts";
export type { GamePack as Pack } from "./games/index.ts";
export { InputError, type Problem } from "./io/problem.ts";
export { mapPng } from "./media/image/map.ts";
export { screenPng } from "./media/image/png.ts";
export { Cell, SokobanError } from "./games/sokoban/cell.ts";
export { DOWN, LEFT, RIGHT, Sokoban, UP } from "./games/sokoban/sokoban.ts";
