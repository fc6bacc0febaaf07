/** Makes an image the player's tileset. */
import type { NamedFile } from "../../tools/io/files.ts";
import { InputError } from "../../tools/io/problem.ts";
import { PAGE_GAMES } from "../games/index.ts";
import { loadGame } from "../roms.ts";
import { store } from "../store/browser.ts";
import { storedTileset } from "../store/tileset.ts";
import { withErrorDialog } from "../ui/error-dialog.ts";
import { toast } from "../ui/toast.ts";

/** Stores the first that is a tileset. If none is, it throws an `InputError` that says why of each. */
async function storeTileset(images: NamedFile[]): Promise<NamedFile> {
  const refusals: InputError[] = [];
  for (const image of images) {
    for (const { id, name, rulesets, tilesetArt } of PAGE_GAMES) {
      if (!tilesetArt) continue;
      try {
        const art = await tilesetArt(image, (await loadGame(rulesets[0].id)).rom.art);
        void store.write("tileset", id, storedTileset(image.name, art));
        toast(`${name} is now drawn with ${image.name}. You can remove it in the settings.`);
        return image;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        refusals.push(error);
      }
    }
  }
  throw new InputError(...refusals.flatMap(({ problems }) => problems));
}

export function chooseTileset(images: Promise<NamedFile[]> | NamedFile[]): Promise<void> {
  return withErrorDialog(async () => storeTileset(await images), "The art was not changed");
}

/** Gives the files that are left. Beside other files, an image that is no tileset is for their reader to report. */
export async function chooseAmong(files: NamedFile[], images: NamedFile[]): Promise<NamedFile[]> {
  if (images.length === files.length) return chooseTileset(images).then(() => []);
  const taken = await storeTileset(images).catch(() => undefined);
  return files.filter((file) => file !== taken);
}
