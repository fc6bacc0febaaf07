/** TWS: Tile World's files of Chip's Challenge solutions. */
import { joinBytes, readU16, readU32, u16, u32, untilZero } from "../../../io/bytes.ts";
import type { NamedFile } from "../../../io/files.ts";
import { InputError, type Problem } from "../../../io/problem.ts";
import { decodeWindows1252, encodeWindows1252 } from "../../../io/windows-1252.ts";
import type { ChipsRules, ChipsSolution } from "../level.ts";
import { fourLetterPassword } from "./password.ts";

export interface TwsRecord {
  number: number;
  password: string;
  /** null: the level was reached, but not solved. */
  solution: ChipsSolution | null;
}

export interface Tws {
  rules: ChipsRules;
  setName: string;
  records: TwsRecord[];
}

/** What a byte of a TWS file counts for in that: it may hold three moves, each an object. */
export const TWS_EXPANSION = 32;
const MAGIC = 0x999b3335;
const HEADER_BYTES = 8;
const END_MARKER = 0xffffffff;
const PASSWORD_ONLY_BYTES = 6;
const MOVES_OFFSET = 16;
const TICK_MASK = 0x7fffff;
const LAST_INPUT = 376;
/** The raw input of each direction index. */
const INPUTS = [1, 2, 4, 8, 3, 6, 9, 12];

export function isTws(bytes: Uint8Array): boolean {
  return readU32(bytes, 0) === MAGIC;
}

/** null if the last move is cut off. */
function readMoves(bytes: Uint8Array, start: number, end: number): number[] | null {
  const moves: number[] = [];
  let tick = -1;
  let at = start;
  while (at < end) {
    const first = bytes[at];
    const form = first & 3;
    if (form === 0) {
      for (let shift = 2; shift < 8; shift += 2) {
        tick = (tick + 4) & TICK_MASK;
        moves.push(tick, 1 << ((first >> shift) & 3));
      }
      at++;
      continue;
    }
    const raw = form === 3 && (first & 16) !== 0;
    const size = raw ? 2 + ((first >> 2) & 3) : form === 3 ? 4 : form;
    // Everything above the five bits that choose the form; what overflows is above the tick's 23 bits.
    let rest = first >> 5;
    for (let index = 1; index < size; index++) rest |= bytes[at + index] << (8 * index - 5);
    at += size;
    const input = raw ? rest & 511 : INPUTS[(first >> 2) & 7];
    tick = (tick + (raw ? rest >>> 9 : rest) + 1) & TICK_MASK;
    if (input > 0 && input <= LAST_INPUT) moves.push(tick, input);
  }
  return at === end ? moves : null;
}

function readSolution(bytes: Uint8Array, at: number, end: number, rules: ChipsRules): ChipsSolution | null {
  const moves = readMoves(bytes, at + MOVES_OFFSET, end);
  if (!moves) return null;
  const seed = readU32(bytes, at + 8) & 0x7fffffff;
  const flags = bytes[at + 7];
  return { rules, seed, stepping: (flags >> 3) & 7, slide: flags & 7, time: readU32(bytes, at + 12), moves };
}

function readRules({ name: file, bytes }: NamedFile): ChipsRules {
  if (!isTws(bytes)) throw new InputError({ file, byte: 0, message: "a TWS file starts with 35 33 9B 99" });
  if (bytes.length < HEADER_BYTES + (bytes[7] ?? 0)) {
    throw new InputError({ file, byte: bytes.length, message: "the file ends inside its header" });
  }
  if (bytes[4] === 1) return "lynx";
  if (bytes[4] === 2) return "ms";
  throw new InputError({ file, byte: 4, message: `the ruleset is ${bytes[4]}, not 1 (Lynx) or 2 (MS)` });
}

export function readTws(source: NamedFile, problems: Problem[]): Tws {
  const { name: file, bytes } = source;
  const tws: Tws = { rules: readRules(source), setName: "", records: [] };
  for (let byte = HEADER_BYTES + bytes[7], end = 0; byte < bytes.length; byte = end) {
    const length = readU32(bytes, byte);
    if (length === END_MARKER) break;
    const at = byte + 4;
    end = at + length;
    if (end > bytes.length || (length > 0 && length <= MOVES_OFFSET && length !== PASSWORD_ONLY_BYTES)) {
      const cause =
        end > bytes.length ? "the file ends inside a record" : `no record is ${length} bytes long`;
      problems.push({ severity: "error", file, byte, message: `${cause}; nothing from here on is read` });
      break;
    }
    if (length === 0) continue;
    const number = readU16(bytes, at);
    if (number === 0 && bytes[at + 2] === 0) {
      tws.setName = decodeWindows1252(untilZero(bytes.subarray(at + MOVES_OFFSET, end)));
      continue;
    }
    const password = decodeWindows1252(bytes.subarray(at + 2, at + 6));
    const solution = length === PASSWORD_ONLY_BYTES ? null : readSolution(bytes, at, end, tws.rules);
    if (solution || length === PASSWORD_ONLY_BYTES) tws.records.push({ number, password, solution });
    else problems.push({ severity: "error", file, byte, level: number, message: "the last move is cut off" });
  }
  return tws;
}

function moveBytes(input: number, gap: number): number[] {
  const index = INPUTS.indexOf(input);
  if (index >= 0 && gap < 8) return [1 | (index << 2) | (gap << 5)];
  if (index >= 0 && gap < 2048) return u16(2 | (index << 2) | (gap << 5));
  if (index >= 0 && index < 4) return u32(3 | (index << 2) | (gap << 5));
  const extra = gap < 4 ? 0 : gap < 1024 ? 1 : gap < 1 << 18 ? 2 : 3;
  return [...u16(0x13 | (extra << 2) | (input << 5) | (gap << 14)), ...u32(gap >> 2).slice(0, extra)];
}

/** The byte for three straight moves at walking pace, if those come next. */
function threeMovesByte(moves: number[], first: number, tick: number): number | null {
  let byte = 0;
  for (let step = 1; step <= 3; step++) {
    const at = first + 2 * (step - 1);
    const index = moves[at] === tick + 4 * step ? INPUTS.indexOf(moves[at + 1]) : -1;
    if (index < 0 || index > 3) return null;
    byte |= index << (2 * step);
  }
  return byte;
}

function movesBytes(moves: number[]): number[] {
  // A record with no move would count as corrupt, so it gets one that presses nothing.
  if (moves.length === 0) return moveBytes(0, 0);
  const bytes: number[] = [];
  for (let next = 0, tick = -1; next < moves.length; tick = moves[next - 2]) {
    const three = threeMovesByte(moves, next, tick);
    if (three !== null) bytes.push(three);
    else bytes.push(...moveBytes(moves[next + 1], (moves[next] - tick - 1) & TICK_MASK));
    next += three === null ? 2 : 6;
  }
  return bytes;
}

function recordBytes({ number, password, solution }: TwsRecord): Uint8Array {
  const level = [...u16(number), ...encodeWindows1252(fourLetterPassword(password))];
  if (!solution) return Uint8Array.from(level);
  const flags = (solution.slide & 7) | ((solution.stepping & 7) << 3);
  return joinBytes([level, [0, flags], u32(solution.seed), u32(solution.time), movesBytes(solution.moves)]);
}

/** A file's records under the header of another, which has the last level played and may have more. */
export function withHeaderOf(earlier: Uint8Array, written: Uint8Array): Uint8Array {
  return joinBytes([earlier.subarray(0, HEADER_BYTES + earlier[7]), written.subarray(HEADER_BYTES)]);
}

/** Tile World refuses a file whose `setName` is not that of the set it has open, so give none if unsure. */
export function writeTws(rules: ChipsRules, records: TwsRecord[], setName = ""): Uint8Array {
  const name = setName ? [joinBytes([new Uint8Array(MOVES_OFFSET), encodeWindows1252(setName), [0]])] : [];
  const body = [...name, ...records.map(recordBytes)].flatMap((record) => [u32(record.length), record]);
  return joinBytes([u32(MAGIC), [rules === "lynx" ? 1 : 2, 0, 0, 0], ...body]);
}
