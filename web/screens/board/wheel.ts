/** A mouse wheel or a touchpad on a map. */
import { clamp } from "../../../tools/game/editing/shapes.ts";
import type { Point } from "../../../tools/game/pack.ts";
import type { Camera } from "./camera.ts";

/** It zooms about `place`, or pans: sideways with Shift. */
export function turnWheel(camera: Camera, event: WheelEvent, place: Point, isZoom: boolean): void {
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 40;
  const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
  if (isZoom) camera.zoom(2 ** (-clamp(dy, -30, 30) / 90), place);
  else if (event.shiftKey) camera.pan(-(dx || dy) * camera.density, 0);
  else camera.pan(-dx * camera.density, -dy * camera.density);
}
