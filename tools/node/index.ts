/** "tilecart/node": the part of the library that reads files. docs/library.md describes it. */
export { gameHtml } from "./html.ts";
export { loadCartridge } from "./load-cartridge.ts";
