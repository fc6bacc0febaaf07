/** The part of a game's settings that shows, chooses and removes its tileset. */
import type { JSX } from "preact";
import { store } from "../store/browser.ts";
import { pickFiles } from "../ui/read-files.ts";
import { TilePicture } from "../ui/tile-picture.tsx";
import { Button } from "../ui/widgets.tsx";
import { chooseTileset } from "./choose.ts";
import { tilesets } from "./own-art.ts";

export interface TilesetFieldProps {
  game: string;
  /** What kind of image it takes. */
  about: string;
  /** The names of the pictures to show of it. */
  sample: string[];
}

export function TilesetField({ game, about, sample }: TilesetFieldProps): JSX.Element {
  const stored = store.read("tileset", game);
  const art = tilesets.value.get(game);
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
        <Button label="Choose a tileset" icon="upload" run={() => pickFiles("file", chooseTileset)} />
        {stored && <Button label="Remove" icon="trash" run={() => store.write("tileset", game, null)} />}
      </div>
    </>
  );
}
