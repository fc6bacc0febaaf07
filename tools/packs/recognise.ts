/** Tells by its content what one file is, and reads it as far as it can be read alone. */
import { decodeCartridge, isCartridge } from "../../vm/cartridge/sections.ts";
import { CartridgeError } from "../../vm/fault.ts";
import type { Cartridge } from "../../vm/types.ts";
import type { Readers } from "../game/game.ts";
import { cartridgeNumbers } from "../game/numbers.ts";
import type { Level, Pack } from "../game/pack.ts";
import type { Reading } from "../game/reading.ts";
import type { LevelFile, Source } from "../game/sources.ts";
import { gameOf, GAMES } from "../games/index.ts";
import { decodeText, peekText } from "../io/encodings.ts";
import type { NamedFile } from "../io/files.ts";
import { MAX_LINES } from "../io/limits.ts";
import { InputError } from "../io/problem.ts";
import { looksBinary, occursMoreThan } from "../io/text.ts";
import { goesOnAsXml, rootName } from "../io/xml.ts";
import { unlink } from "./link.ts";

/** Levels that were missing when the cartridge was made still leave their numbers free. */
function gapsIn(pack: Pack, { levels }: Cartridge): Pick<LevelFile, "places" | "gapCause"> {
  const numbers = cartridgeNumbers(gameOf(pack), levels);
  const last = numbers.at(-1) ?? 0;
  if (last === levels.length) return {};
  const places = Array<Level | null>(last).fill(null);
  numbers.forEach((number, index) => (places[number - 1] = pack.levels[index]));
  return { places, gapCause: "was missing or refused" };
}

function readCartridge({ name: file, bytes }: NamedFile, reading: Reading): LevelFile {
  try {
    const cartridge = decodeCartridge(bytes, reading);
    const pack = unlink(cartridge);
    return { kind: "levels", file, pack, cartridge, ...gapsIn(pack, cartridge) };
  } catch (error) {
    throw error instanceof CartridgeError ? new InputError({ file, message: error.message }) : error;
  }
}

function firstAnswer(ask: (readers: Readers) => Source | undefined): Source | undefined {
  return GAMES.reduce<Source | undefined>((found, { readers }) => found ?? ask(readers), undefined);
}

function recogniseText(text: string, reading: Reading): Source {
  const { file } = reading;
  if (text.trim() === "") return { kind: "stray", file, reason: "it is empty" };
  const root = rootName(text);
  if (root && occursMoreThan(text, /</g, MAX_LINES))
    throw new InputError({ file, message: `the file has more than ${MAX_LINES} tags` });
  const asXml = (): Source | undefined =>
    root ? firstAnswer(({ xml }) => xml?.(root, text, reading)) : undefined;
  const asText = (): Source | undefined =>
    firstAnswer((readers) => readers.text?.(text, reading)) ??
    firstAnswer(({ looseText }) => looseText?.(text, reading));
  return (
    (root && goesOnAsXml(text) ? (asXml() ?? asText()) : (asText() ?? asXml())) ?? {
      kind: "stray",
      file,
      reason: "its text has no Sokoban board and no chip text level",
    }
  );
}

/** Throws InputError for a file of a known kind of which nothing can be used. */
export function recognise(source: NamedFile, reading: Reading): Source {
  const { name: file, bytes } = source;
  const found = firstAnswer(({ binary }) => binary?.(source, reading));
  if (found) return found;
  if (isCartridge(bytes)) return readCartridge(source, reading);
  if (looksBinary(peekText(bytes, reading.encoding))) {
    return { kind: "stray", file, reason: "it is neither text, a cartridge, a DAT nor a zip" };
  }
  return recogniseText(decodeText(source, reading.encoding), reading);
}
