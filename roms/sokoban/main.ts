/** Sokoban. */
export { draw } from "./draw.ts";
export { boot, frame } from "./play.ts";
