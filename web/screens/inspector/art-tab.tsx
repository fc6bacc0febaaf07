/** The palette and the tiles that the machine draws with. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../tools/io/wording.ts";
import { TILE_PIXELS } from "../../../vm/tiles.ts";
import { TilePicture } from "../../ui/tile-picture.tsx";
import { Heading, type TabProps } from "./parts.tsx";
import { tileName } from "./registers.ts";

function hexColour(palette: Uint8Array, colour: number): string {
  const parts = Array.from(palette.subarray(3 * colour, 3 * colour + 3));
  return `#${parts.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}

export function ArtTab({ inspection }: TabProps): JSX.Element {
  const { art } = inspection.player.cartridge.rom;
  const colours = Array.from({ length: art.palette.length / 3 }, (_, colour) =>
    hexColour(art.palette, colour),
  );
  const tileCount = art.tiles.length / TILE_PIXELS;
  const [picked, pick] = useState(-1);
  return (
    <>
      <Heading
        note={colours[picked] ? `colour ${picked} is ${colours[picked]}` : counted(colours.length, "colour")}
      >
        Palette
      </Heading>
      <div class="inspector-palette">
        {colours.map((hex, colour) => (
          <span
            role="img"
            aria-label={`Colour ${colour}: ${hex}`}
            class={colour === picked ? "picked" : ""}
            style={{ background: hex }}
            onPointerEnter={() => pick(colour)}
          />
        ))}
      </div>
      <Heading note={counted(tileCount, "tile")}>Tiles</Heading>
      <ol class="inspector-tiles">
        {Array.from({ length: tileCount }, (_, tile) => (
          <li>
            <TilePicture art={art} tiles={[tile]} />
            <small>{tile}</small>
            <span>{tile === 0 ? "(empty)" : tileName(art.names, tile)}</span>
          </li>
        ))}
      </ol>
    </>
  );
}
