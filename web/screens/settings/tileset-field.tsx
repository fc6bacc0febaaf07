/** The part of a game's settings that shows, chooses and removes its tileset. */
import type { JSX } from "preact";
import type { NamedFile } from "../../../tools/io/files.ts";
import { pickFiles } from "../../ui/read-files.ts";
import { TilePicture } from "../../ui/tile-picture.tsx";
import { Button } from "../../ui/widgets.tsx";
import { app, withTransfer } from "../app.ts";

interface TilesetFieldProps {
  game: string;
  /** What kind of image it takes. */
  about: string;
  /** The names of the pictures to show of it. */
  sample: string[];
}

export function TilesetField({ game, about, sample }: TilesetFieldProps): JSX.Element {
  const { tilesets } = app.model;
  const stored = tilesets.all.value.get(game);
  const art = stored?.art;
  const choose = (images: Promise<NamedFile[]>): unknown =>
    withTransfer(async ({ chooseTileset }) => chooseTileset(await images), "The art was not changed");
  const state = art ? "It stays in this browser." : "It is damaged, or needs a newer Tilecart.";
  return (
    <>
      {art && (
        <div class="row">
          {sample.map((name) => (
            <TilePicture art={art} tiles={[art.names.floor, art.names[name]]} />
          ))}
        </div>
      )}
      <p class="muted">{stored ? `Your tileset is ${stored.name}. ${state}` : about}</p>
      <div class="row">
        <Button label="Choose a tileset" icon="upload" run={() => pickFiles("file", choose)} />
        {stored && <Button label="Remove" icon="trash" run={() => tilesets.remove(game)} />}
      </div>
    </>
  );
}
