/** It is apart from dat.ts, which the page would otherwise load in order to read a stored solution. */
import { decodeWindows1252, encodeWindows1252 } from "../../../io/windows-1252.ts";

/** The nearest password that DAT and TWS files can hold: four characters, none of which masks to zero. */
export function fourLetterPassword(password: string): string {
  if (/^[A-Z]{4}$/.test(password)) return password;
  return decodeWindows1252(encodeWindows1252(password)).replaceAll("™", "?").padEnd(4, "X").slice(0, 4);
}
