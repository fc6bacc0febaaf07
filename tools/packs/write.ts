/** Writes a pack in any level format, or says what that format cannot hold. */
import type { WriteOptions, WrittenPack } from "../game/game.ts";
import type { Pack } from "../game/pack.ts";
import { gameOf } from "../games/index.ts";
import { InputError } from "../io/problem.ts";
import { anyOf } from "../io/wording.ts";

/** With losses there are no files, unless `lossy`. Throws InputError if the format is not one of the pack's game. */
export function writePack(pack: Pack, format: string, options: WriteOptions = {}): WrittenPack {
  const { name, formats, sideFormats = [] } = gameOf(pack);
  if (pack.levels.length === 0) throw new InputError({ message: "the pack has no levels" });
  const written = [...formats, ...sideFormats].find(({ id }) => id === format)?.write(pack, options);
  if (!written) {
    const others = anyOf(formats.map(({ id }) => `.${id}`));
    throw new InputError({
      message: `${pack.cartridge?.rom.name ?? name} levels cannot be written as .${format}; use ${others}`,
    });
  }
  if (options.lossy || written.losses.length === 0) return written;
  return { ...written, files: [], losses: written.losses.map((loss) => ({ ...loss, severity: "error" })) };
}
