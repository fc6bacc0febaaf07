/** Random numbers from the seed. Their place in the sequence is in RAM, so undo and replays repeat them. */
import { io, Register } from "../console.ts";

let randomDraws = 0;

/** Each bit of the result depends on every bit of the value. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** A whole number from 0 to `count` − 1. It changes the game's state, so `draw` cannot call it. */
export function random(count: number): number {
  randomDraws++;
  return (scramble(scramble(io[Register.Seed]) + Math.imul(randomDraws, 0x9e3779b9)) >>> 1) % (count | 0);
}
