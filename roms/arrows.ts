/** Two arrow keys at right angles, for the games that read them together. */
import { held, Key } from "./console.ts";

export const VERTICAL = Key.Up | Key.Down;
export const HORIZONTAL = Key.Left | Key.Right;

export function across(keys: number): number {
  return keys & VERTICAL ? HORIZONTAL : VERTICAL;
}

/** With a held key on the other axis, a key makes a diagonal. */
export function withDiagonal(keys: number): number {
  const other = held & across(keys);
  return other === across(keys) ? keys : keys | other;
}
