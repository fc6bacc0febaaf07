/**
 * The payload of a share link: a version digit, then in URL-safe base64 a CRC-32 and a deflated body.
 * The body holds the rules, one level and perhaps a replay. docs/storage.md has the layout.
 */
import { deflateSync } from "fflate";
import { ByteReader, ByteWriter } from "../../vm/bytes.ts";
import { crc32 } from "../../vm/cartridge/container.ts";
import { hasMoreHints, readMoreHints, writeMoreHints } from "../../vm/cartridge/hints.ts";
import { inflateInPieces } from "../../vm/cartridge/inflate.ts";
import { CartridgeError } from "../../vm/fault.ts";
import { FRAME_RATE } from "../../vm/registers.ts";
import type { CartridgeLevel } from "../../vm/types.ts";
import { findByRules, type Game, type GameInfo } from "../game/game.ts";
import { fromBase64, toBase64 } from "../io/base64.ts";
import { joinBytes, readU32, u32 } from "../io/bytes.ts";
import { InputError } from "../io/problem.ts";
import { type Replay, replayLength } from "../replay/replay.ts";
import { readLevel, readRules, writeLevel, writeRules } from "./level-codec.ts";

export interface Shared {
  rules: string;
  level: CartridgeLevel;
  replay?: Replay;
}

/** Only a level with further hints needs it, so that other links open in older releases too. */
const HINTS_VERSION = 2;
const URL_SAFE = true;
const MAX_CHARACTERS = 1_000_000;
const MAX_BODY_BYTES = 4 << 20;
const MAX_FRAMES = 24 * 60 * 60 * FRAME_RATE;

/** The inputs come before the lengths, which deflates better than pairs. */
function writeReplay(out: ByteWriter, { seed, options, runs }: Replay): void {
  [seed, options, runs.length / 2].forEach((value) => out.unsigned(value));
  for (const first of [0, 1]) for (let at = first; at < runs.length; at += 2) out.unsigned(runs[at]);
}

function readReplay(input: ByteReader): Replay {
  const [seed, options] = [input.unsigned(), input.unsigned()];
  const inputs = input.list(MAX_FRAMES, "inputs", () => input.unsigned());
  const replay = { seed, options, runs: inputs.flatMap((held) => [held, input.unsigned()]) };
  return replayLength(replay) > MAX_FRAMES ? input.fail("the replay is longer than a day") : replay;
}

/** Throws InputError past the limits that `decodeShare` keeps. */
/** The caller names the games, so that the page can open a link without loading every file reader. */
export type SharingGame = GameInfo & Partial<Pick<Game, "decode">>;

export function encodeShare(games: SharingGame[], { rules, level, replay }: Shared): string {
  const out = new ByteWriter();
  writeRules(out, games, rules);
  writeLevel(out, level);
  const version = hasMoreHints([level]) ? HINTS_VERSION : 1;
  if (version === HINTS_VERSION) writeMoreHints(out, [level]);
  if (replay) writeReplay(out, replay);
  const body = out.finish();
  const packed = deflateSync(body, { level: 9 });
  const payload = version + toBase64(joinBytes([u32(crc32(packed)), packed]), URL_SAFE);
  const isTooLong = replay && replayLength(replay) > MAX_FRAMES;
  if (isTooLong || body.length > MAX_BODY_BYTES || payload.length > MAX_CHARACTERS)
    throw new InputError({ message: "this is too large for a link; send it as a file" });
  return payload;
}

function damaged(cause: string): InputError {
  return new InputError({ message: `this link is damaged: ${cause}` });
}

function checkedBytes(text: string): Uint8Array {
  const isBase64 = /^[\w-]{7,}$/.test(text) && text.length % 4 !== 1;
  const bytes = isBase64 ? fromBase64(text) : null;
  if (bytes && readU32(bytes, 0) === crc32(bytes.subarray(4))) return bytes.subarray(4);
  throw damaged("part of it is missing or changed. Ask for the whole link again");
}

/** Fed in pieces, so that a body past the limit is stopped early. */
function unpack(packed: Uint8Array): Uint8Array {
  const PIECE = 1024;
  const parts: Uint8Array[] = [];
  let size = 0;
  const isWhole = inflateInPieces(packed, PIECE, (part) => {
    size += part.length;
    if (size > MAX_BODY_BYTES) throw new RangeError();
    parts.push(part);
  });
  if (size > MAX_BODY_BYTES) throw damaged(`it unpacks to more than ${MAX_BODY_BYTES >> 20} MiB`);
  if (!isWhole) throw damaged("it does not unpack");
  return joinBytes(parts);
}

function readBody(games: SharingGame[], version: number, body: Uint8Array): Shared {
  const input = new ByteReader(body, "its content");
  const rules = readRules(input, games);
  const level = readLevel(input);
  if (version === HINTS_VERSION) readMoreHints(input, [level]);
  findByRules(games, rules).decode?.(level, "its level");
  return input.done ? { rules, level } : { rules, level, replay: readReplay(input) };
}

/** Passes over the line breaks and closing punctuation that mail and chat add. Throws InputError. */
export function decodeShare(games: SharingGame[], payload: string): Shared {
  if (payload.length > 2 * MAX_CHARACTERS) throw damaged("it is longer than any that Tilecart makes");
  const text = payload.replace(/\s|%(20|0A|0D)/gi, "").replace(/[.,;:!?)\]>"']{1,4}$/, "");
  if (!/^[1-9]/.test(text)) throw damaged("its beginning is missing");
  const version = Number(text[0]);
  if (version > HINTS_VERSION)
    throw new InputError({ message: "this link is damaged, or was made by a newer Tilecart" });
  try {
    return readBody(games, version, unpack(checkedBytes(text.slice(1))));
  } catch (error) {
    throw error instanceof CartridgeError ? damaged(error.message) : error;
  }
}
