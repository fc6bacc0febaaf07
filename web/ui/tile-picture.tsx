/** A picture from a cartridge's art. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Art } from "../../vm/types.ts";
import { paintTiles } from "./paint.ts";

/** The first of `tiles` is the lowest. */
export function TilePicture({ art, tiles }: { art: Art; tiles: number[] }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => paintTiles(canvas.current as HTMLCanvasElement, art, tiles), [art, tiles.join()]);
  return <canvas ref={canvas} class="tile" aria-hidden="true" />;
}
