/** Turns files into a cartridge on the shelf. It needs every reader, so it loads only when files come. */
import { link } from "../../tools/core/link.ts";
import { type OpenedPack, openPack } from "../../tools/core/open.ts";
import type { NamedFile, Pack } from "../../tools/core/pack.ts";
import { InputError, type Problem } from "../../tools/core/problem.ts";
import { rulesOf } from "../../tools/games/index.ts";
import { encodeCartridge } from "../../vm/cartridge/sections.ts";
import type { Cartridge } from "../../vm/types.ts";
import { loadGame } from "../roms.ts";
import { addToShelf, isOwn, loadOriginal, packTitle, type ShelfPack } from "./shelf.ts";

export interface Converted {
  pack: ShelfPack;
  problems: Problem[];
  /** The files held no levels, but solutions or credits for the pack that was open. */
  joined: boolean;
}

async function cartridgeOf({ pack, cartridge }: { pack: Pack; cartridge?: Cartridge }): Promise<Cartridge> {
  return cartridge ?? pack.cartridge ?? link(pack, (await loadGame(rulesOf(pack))).rom);
}

/** Reads the files as if the pack had come with them. Gives nothing if none of them is for a pack. */
async function openBeside(target: ShelfPack, files: NamedFile[]): Promise<OpenedPack | undefined> {
  const { cartridge } = await loadOriginal(target.id);
  const opened = openPack([
    { name: `${packTitle(target)}.cart`, bytes: encodeCartridge(cartridge) },
    ...files,
  ]);
  return opened.cartridge ? undefined : opened;
}

/** Throws InputError if nothing in the files can be used. */
export async function convertFiles(files: NamedFile[], target?: ShelfPack): Promise<Converted> {
  let opened: OpenedPack | undefined;
  let joined = false;
  try {
    opened = openPack(files);
  } catch (error) {
    opened = target && error instanceof InputError ? await openBeside(target, files) : undefined;
    if (!opened) throw error;
    joined = true;
  }
  // Credits may bring a new title, but it is still the same pack.
  const id = joined && target && isOwn(target.id) ? target.id : undefined;
  return { pack: await addToShelf(await cartridgeOf(opened), id), problems: opened.problems, joined };
}
