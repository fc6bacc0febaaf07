/** Turns files into a cartridge on the shelf. It needs every reader, so it loads only when files come. */
import { link } from "../../tools/core/link.ts";
import { type OpenedPack, openPack } from "../../tools/core/open.ts";
import type { NamedFile, Pack } from "../../tools/core/pack.ts";
import { InputError, type Problem } from "../../tools/core/problem.ts";
import { rulesOf } from "../../tools/games/index.ts";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import type { Cartridge } from "../../vm/types.ts";
import { loadGame } from "../roms.ts";
import { isBackup } from "../store/backup.ts";
import { closeDialogs, openDialog } from "../ui/dialog.tsx";
import { ProblemList } from "../ui/problems.tsx";
import { toast } from "../ui/toast.ts";
import { packAddress } from "./addresses.ts";
import { importProgress } from "./import-progress.tsx";
import { currentScreen, go } from "./router.ts";
import { isOwn, loadOriginal, packTitle, type ShelfPack } from "./shelf.ts";
import { addPack, revisePack } from "./shelving.ts";

interface Converted {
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
async function convertFiles(files: NamedFile[], target?: ShelfPack): Promise<Converted> {
  let opened: OpenedPack | undefined;
  let joined = false;
  try {
    opened = openPack(files);
  } catch (error) {
    opened = target && error instanceof InputError ? await openBeside(target, files) : undefined;
    if (!opened) throw error;
    joined = true;
  }
  const cartridge = await cartridgeOf(opened);
  // Credits may bring a new title, but it is still the same pack.
  const storing =
    joined && target && isOwn(target.id) ? revisePack(target.id, cartridge) : addPack(cartridge);
  return { pack: await storing, problems: opened.problems, joined };
}

export async function addFiles(files: NamedFile[]): Promise<void> {
  if (files.length === 1 && isBackup(files[0])) return importProgress(files[0]);
  const { pack, problems, joined } = await convertFiles(files, currentScreen()?.pack);
  closeDialogs();
  await (currentScreen()?.receive?.(pack) ?? go(packAddress(pack)));
  const count = pack.keys.length;
  const summary = joined
    ? `The files were added to "${packTitle(pack)}".`
    : `"${packTitle(pack)}" is on the shelf, with ${count} ${count === 1 ? "level" : "levels"}.`;
  if (problems.length === 0) return toast(summary);
  const body = (
    <>
      <p>{summary}</p>
      <ProblemList problems={problems} />
    </>
  );
  openDialog({
    title: "Added, with problems",
    body,
    actions: [{ label: "OK", kind: "primary" }],
    wide: true,
  });
}
