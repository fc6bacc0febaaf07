/** The sizes past which input is refused. The manual lists them. */

export { MAX_MAP_SIDE as MAX_SIDE } from "../../vm/registers.ts";
export { MAX_LEVELS } from "../../vm/types.ts";

const MEBIBYTE = 1024 * 1024;

/** Of a time limit, a chip count or a key count. */
export const MAX_COUNT = 0xffff;
/** Of a file, and of all that the zips in one input unpack to. */
export const MAX_BYTES = 128 * MEBIBYTE;
export const MAX_FILES = 20_000;
export const MAX_ZIP_DEPTH = 3;
/** Of one move record, with its run lengths expanded. */
export const MAX_MOVES = 10_000_000;
/** Of all the cells and moves that one input expands to. */
export const MAX_EXPANSION = 256 * MEBIBYTE;
/** Of a text file; also of the tags in an XML file. */
export const MAX_LINES = 8_000_000;
export const MAX_GROUP_DEPTH = 32;
export const MAX_XML_DEPTH = 256;
/** Of a pack's author where each level gets a copy. */
export const MAX_AUTHOR = 1000;
/** Pixels a cell, in a picture of a whole map. */
export const MAX_CELL_SIZE = 256;
export const MAX_WIRES = 65_535;
/** How many problems of one input are listed. */
export const MAX_PROBLEMS = 200;
