/** Makes an image the player's tileset. */
import type { NamedFile } from "../../../tools/io/files.ts";
import { withErrorDialog } from "../../ui/error-dialog.ts";
import { toast } from "../../ui/toast.ts";
import { app } from "../app.ts";
import { runConverter } from "./converter.ts";

/** A picture in a folder is passed over, and one of a kind that no tileset has is told so. */
const LOOSE_IMAGE = /^[^/]*\.(bmp|png|gif|jpe?g|webp)$/i;

/** Stores the first image that is a tileset, and gives it. If none is, it throws an `InputError` that says why of each. */
export async function chooseTileset(images: NamedFile[]): Promise<NamedFile | undefined> {
  const found = await runConverter("Reading the tileset", "The art was not changed.", ({ converter }) =>
    converter.readTileset(images),
  );
  if (!found) return undefined;
  const image = images[found.index];
  app.model.tilesets.choose(found.game, image.name, found.art);
  const { name } = app.games.find(({ id }) => id === found.game)!;
  toast(`${name} is now drawn with ${image.name}. You can remove it in the settings.`);
  return image;
}

/** Takes the tileset among files that the player has brought, and gives those that are left. */
export async function takeTileset(files: NamedFile[]): Promise<NamedFile[]> {
  const images = files.filter(({ name }) => LOOSE_IMAGE.test(name));
  if (images.length === 0) return files;
  if (images.length === files.length)
    return withErrorDialog(() => chooseTileset(images), "The art was not changed").then(() => []);
  // Beside other files, an image that is no tileset is for their reader to report.
  const taken = await chooseTileset(images).catch(() => undefined);
  return files.filter((file) => file !== taken);
}
