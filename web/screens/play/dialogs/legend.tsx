/** What a game's tiles mean, from the cartridge's own legend. */
import type { JSX } from "preact";
import type { Rom } from "../../../../vm/types.ts";
import { shownArt } from "../../../ui/shown-art.ts";
import { TilePicture } from "../../../ui/tile-picture.tsx";

export function Legend({ rom }: { rom: Rom }): JSX.Element {
  const [{ help, legend }, art] = [rom, shownArt(rom)];
  return (
    <div class="stack">
      <p>{help}</p>
      {/* It can take the focus so that the keyboard can scroll it in a dialog. */}
      <ul class="legend" tabIndex={0} aria-label="Tiles">
        {legend.map(({ pictures, name, text }, index) => (
          <li key={index}>
            <span class="legend-tiles">
              {pictures.map((picture, at) => (
                <TilePicture key={at} art={art} tiles={[art.names.floor ?? 0, art.names[picture] ?? 0]} />
              ))}
            </span>
            <b>{name}</b>
            <small>{text}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}
