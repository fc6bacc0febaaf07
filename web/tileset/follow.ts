/** The little that every visit needs for tilesets: it loads the rest when one is stored or dropped. */
import { effect } from "@preact/signals";
import type { NamedFile } from "../../tools/io/files.ts";
import { store } from "../store/browser.ts";
import { withErrorDialog } from "../ui/error-dialog.ts";

/** A picture in a folder is passed over, and one of a kind that no tileset has is told so. */
const LOOSE_IMAGE = /^[^/]*\.(bmp|png|gif|jpe?g|webp)$/i;

/** The promise ends when a tileset that is stored already can be drawn with. */
export function followTilesets(): Promise<void> | undefined {
  let loading: Promise<void> | undefined;
  const load = async (): Promise<void> => (await import("./own-art.ts")).drawWithTilesets();
  effect(() => {
    if (store.idsOf("tileset").length > 0) loading ??= withErrorDialog(load, "Your tileset did not load");
  });
  return loading;
}

/** Takes the tileset among files that the player has brought, and gives those that are left. */
export async function takeTileset(files: NamedFile[]): Promise<NamedFile[]> {
  const images = files.filter(({ name }) => LOOSE_IMAGE.test(name));
  return images.length > 0 ? (await import("./choose.ts")).chooseAmong(files, images) : files;
}
