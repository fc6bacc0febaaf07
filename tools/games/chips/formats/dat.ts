/** DAT (also named CCL): the binary level packs of Chip's Challenge. */
import type { Point } from "../../../game/pack.ts";
import { joinBytes, readU16, u16, untilZero } from "../../../io/bytes.ts";
import type { NamedFile } from "../../../io/files.ts";
import { InputError, type Problem } from "../../../io/problem.ts";
import { decodeWindows1252, encodeWindows1252 } from "../../../io/windows-1252.ts";
import { blankChipsLevel, type ChipsLevel, type ChipsPack, chipsPackOf, type Wire } from "../level.ts";
import { fourLetterPassword } from "./password.ts";

export const DAT_SIDE = 32;
export const DAT_MAX_LEVELS = 0xffff;
const FIELD_BYTES = 255;
const TRAP_WIRE_BYTES = 10;
const CLONE_WIRE_BYTES = 8;
/** The most that a level's fields hold. */
export const DAT_MAX = { text: FIELD_BYTES, trapLinks: 25, cloneLinks: 31, monsterOrder: 127 } as const;

const HEADER_BYTES = 6;
const LEVEL_HEADER_BYTES = 8;
const RUN = 0xff;
const PASSWORD_MASK = 0x99;

enum Field {
  Time = 1,
  Chips = 2,
  Title = 3,
  TrapLinks = 4,
  CloneLinks = 5,
  Password = 6,
  Hint = 7,
  Author = 9,
  MonsterOrder = 10,
}

export function isDat(bytes: Uint8Array): boolean {
  return bytes[0] === 0xac && bytes[1] === 0xaa;
}

/** Returns how many cells the layer gives. */
function readLayer(bytes: Uint8Array, start: number, end: number, cells: Uint8Array): number {
  let count = 0;
  for (let at = start; at < end && count < cells.length; at++) {
    if (bytes[at] !== RUN) cells[count++] = bytes[at];
    else if (at + 2 >= end) break;
    else {
      if (bytes[at + 2] !== 0) cells.fill(bytes[at + 2], count, count + bytes[at + 1]);
      count += bytes[at + 1];
      at += 2;
    }
  }
  return count;
}

function readWires(field: Uint8Array, size: number): Wire[] {
  const wires: Wire[] = [];
  for (let at = 0; at + size <= field.length; at += size) {
    wires.push({ from: { x: field[at], y: field[at + 2] }, to: { x: field[at + 4], y: field[at + 6] } });
  }
  return wires;
}

function readPoints(field: Uint8Array): Point[] {
  const points: Point[] = [];
  for (let at = 0; at + 2 <= field.length; at += 2) points.push({ x: field[at], y: field[at + 1] });
  return points;
}

function masked(password: Uint8Array): Uint8Array {
  const result = new Uint8Array(password.length);
  for (let at = 0; at < password.length; at++) result[at] = password[at] ^ PASSWORD_MASK;
  return result;
}

function readField(level: ChipsLevel, type: number, field: Uint8Array): void {
  if (type === Field.Title) level.title = decodeWindows1252(untilZero(field));
  else if (type === Field.Password) level.password = decodeWindows1252(untilZero(masked(untilZero(field))));
  else if (type === Field.Hint) level.hint = decodeWindows1252(untilZero(field));
  else if (type === Field.Author) level.author = decodeWindows1252(untilZero(field));
  else if (type === Field.TrapLinks) level.trapLinks = readWires(field, TRAP_WIRE_BYTES);
  else if (type === Field.CloneLinks) level.cloneLinks = readWires(field, CLONE_WIRE_BYTES);
  else if (type === Field.MonsterOrder) level.monsterOrder = readPoints(field);
  else if (type === Field.Time && field.length >= 2) level.time = readU16(field, 0);
  else if (type === Field.Chips && field.length >= 2) level.chips = readU16(field, 0);
  else if (!(type in Field)) (level.otherFields ??= []).push([type, [...field]]);
}

type Report = (severity: Problem["severity"], byte: number, message: string) => null;

function readLevel(bytes: Uint8Array, start: number, end: number, report: Report): ChipsLevel | null {
  if (end - start < LEVEL_HEADER_BYTES) return report("error", start, "the level is too short to hold a map");
  const level = blankChipsLevel(DAT_SIDE, DAT_SIDE);
  level.number = readU16(bytes, start);
  level.time = readU16(bytes, start + 2);
  level.chips = readU16(bytes, start + 4);
  if (level.number === 0) return report("error", start, "a level numbered 0 cannot be played");
  const detail = readU16(bytes, start + 6);
  if (detail > 1) return report("error", start + 6, `the map's kind is ${detail}, not 0 or 1`);

  let at = start + LEVEL_HEADER_BYTES;
  for (let layer = 0; layer < 2; layer++) {
    const name = layer === 0 ? "upper" : "lower";
    const layerEnd = at + 2 + readU16(bytes, at);
    if (layerEnd > end) return report("error", at, `the ${name} layer does not fit inside the level`);
    const count = readLayer(bytes, at + 2, layerEnd, level[name]);
    if (count < DAT_SIDE * DAT_SIDE) {
      report("warning", at, `the ${name} layer has only ${count} of 1024 cells; the rest are floor`);
    }
    at = layerEnd;
  }
  // The fields' own length is skipped: the level's length wins.
  for (at += 2; end - at >= 3; at += 2 + bytes[at + 1]) {
    readField(level, bytes[at], bytes.subarray(at + 2, Math.min(end, at + 2 + bytes[at + 1])));
  }
  if (level.password.length !== 4) return report("error", start, "the level has no four-character password");
  return level;
}

export interface DatFile {
  pack: ChipsPack;
  /** Given if a level was too broken to keep: all the levels, with null for such a one. */
  places?: (ChipsLevel | null)[];
  /** Where the last level ends. */
  end: number;
}

export function readDat({ name: file, bytes }: NamedFile, problems: Problem[]): DatFile {
  if (!isDat(bytes) || bytes[2] !== 2 || !(bytes[3] <= 1)) {
    throw new InputError({ file, byte: 0, message: "a DAT file starts with AC AA 02 00 or AC AA 02 01" });
  }
  const count = bytes.length < HEADER_BYTES ? 0 : readU16(bytes, 4);
  if (count === 0) throw new InputError({ file, byte: 4, message: "the pack has no levels" });

  const places: (ChipsLevel | null)[] = [];
  const found: Problem[] = [];
  let place = 1;
  const report: Report = (severity, byte, message) => {
    found.push({ severity, file, byte, level: place, message });
    return null;
  };
  let at = HEADER_BYTES;
  for (; place <= count; place++) {
    const end = at + 2 + readU16(bytes, at);
    if (end > bytes.length) {
      report("error", at, `the file ends early, after ${place - 1} of its ${count} levels`);
      break;
    }
    places.push(readLevel(bytes, at + 2, end, report));
    at = end;
  }
  const levels = places.filter((level) => level !== null);
  if (levels.length === 0) throw new InputError(...found.slice(0, 10));
  for (const problem of found) problems.push(problem);
  const pack = chipsPackOf(levels, bytes[3] === 1 ? "lynx" : "ms");
  return { pack, end: at, ...(levels.length < places.length && { places }) };
}

function withLength(bytes: ArrayLike<number>): Uint8Array {
  return joinBytes([u16(bytes.length), bytes]);
}

function layerBytes(cells: Uint8Array): number[] {
  const bytes: number[] = [];
  for (let at = 0; at < cells.length;) {
    const code = cells[at];
    let run = 1;
    while (run < 255 && cells[at + run] === code) run++;
    if (run > 3 || code === RUN) bytes.push(RUN, run, code);
    else for (let copy = 0; copy < run; copy++) bytes.push(code);
    at += run;
  }
  return bytes;
}

/** Text that fills its field goes without the closing zero. */
function textBytes(text: string): number[] {
  return [...encodeWindows1252(text).subarray(0, FIELD_BYTES), 0].slice(0, FIELD_BYTES);
}

function wireBytes({ from, to }: Wire): number[] {
  return [from.x, from.y, to.x, to.y].flatMap(u16);
}

function fieldBytes(level: ChipsLevel): number[] {
  const fields: [Field, number[]][] = [
    [Field.Title, textBytes(level.title)],
    [Field.Password, [...masked(encodeWindows1252(fourLetterPassword(level.password))), 0]],
    [Field.Hint, level.hint ? textBytes(level.hint) : []],
    [Field.Author, level.author ? textBytes(level.author) : []],
    [
      Field.TrapLinks,
      level.trapLinks.slice(0, DAT_MAX.trapLinks).flatMap((wire) => [...wireBytes(wire), 0, 0]),
    ],
    [Field.CloneLinks, level.cloneLinks.slice(0, DAT_MAX.cloneLinks).flatMap(wireBytes)],
    [Field.MonsterOrder, level.monsterOrder.slice(0, DAT_MAX.monsterOrder).flatMap(({ x, y }) => [x, y])],
  ];
  return [...fields.filter(([, bytes]) => bytes.length > 0), ...(level.otherFields ?? [])].flatMap(
    ([type, bytes]) => [type, bytes.length, ...bytes],
  );
}

function levelBytes(level: ChipsLevel): Uint8Array {
  if (level.width !== DAT_SIDE || level.height !== DAT_SIDE) {
    throw new RangeError(`A DAT level is 32 × 32, not ${level.width} × ${level.height}. Use writePack.`);
  }
  const header = [level.number, level.time, level.chips, 1].flatMap(u16);
  const parts = [layerBytes(level.upper), layerBytes(level.lower), fieldBytes(level)];
  return withLength(joinBytes([header, ...parts.map(withLength)]));
}

/** Takes 32 × 32 levels, and cuts what is too long for a field. `writePack` fits other levels first. */
export function writeDat(pack: ChipsPack): Uint8Array {
  const levels = pack.levels.slice(0, DAT_MAX_LEVELS);
  const header = [0xac, 0xaa, 2, pack.rules === "lynx" ? 1 : 0, ...u16(levels.length)];
  return joinBytes([header, ...levels.map(levelBytes)]);
}
