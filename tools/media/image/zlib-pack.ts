/** Compresses a map's pixels. The command line has tools/node/zlib-pack.ts in its place. */
export { stablePack as zlibPack } from "./png.ts";
