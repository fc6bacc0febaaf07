/** The editor on a game's folder that `tilecart serve` is watching: its draft follows each new build. */
import { followFolder, stateAfter } from "../../../tools/editor/follow-folder.ts";
import type { Roms } from "../../../tools/editor/level-runner.ts";
import type { PackDocument } from "../../../tools/editor/pack-document.ts";
import { unlink } from "../../../tools/packs/link.ts";
import type { ShelfPack } from "../../model/pack.ts";
import { app } from "../app.ts";
import type { DraftKeeper } from "./draft-keeper.ts";

/** The folder that is being served, if the draft came from it. */
export function servedFolderOf(draft: Pick<DraftKeeper, "source" | "folder">): ShelfPack["folder"] {
  const folder = app.model.shelf.liveBuild.peek()?.pack.folder;
  return draft.folder && draft.source === folder?.id ? folder : undefined;
}

/** Gives the open pack the folder's latest rules and levels. False if it is not that folder's. */
export function takeLatestBuild(doc: PackDocument, keeper: DraftKeeper, roms: Roms): boolean {
  if (!servedFolderOf(keeper)) return false;
  const { cartridge } = app.model.shelf.liveBuild.peek()!.pack;
  const built = unlink(cartridge);
  if (built.game !== doc.pack.game) return false;
  const known = keeper.folder!;
  keeper.folder = stateAfter(built, known);
  doc.rebase({ ...roms, [cartridge.rom.rules]: cartridge.rom }, (pack) => followFolder(pack, built, known));
  return true;
}
