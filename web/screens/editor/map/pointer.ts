/** Mouse, pen and touch on the map. One pointer uses the tool; two fingers, or the middle button, move the view. */
import { isSamePoint } from "../../../../tools/game/editing/shapes.ts";
import type { Point } from "../../../../tools/game/pack.ts";
import { preventFlings } from "../../../ui/flings.ts";
import { turnWheel } from "../../board/wheel.ts";
import type { EditorContext } from "../context.ts";

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

export function listenToPointer({ tools, view }: EditorContext): void {
  const { canvas, camera } = view;
  const down = new Map<number, Point>();
  let isPanning = false;
  let last: Point | null = null;

  const placeOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: (clientX - left) * camera.density, y: (clientY - top) * camera.density };
  };

  canvas.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    canvas.focus({ preventScroll: true });
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, placeOf(event));
    last = camera.cellAt(placeOf(event));
    view.hover.value = event.pointerType === "touch" ? null : last;
    isPanning = down.size > 1 || event.button === MIDDLE_BUTTON || tools.tool.value === "pan";
    if (down.size > 1) tools.cancelStroke();
    else if (event.altKey) tools.pickAt(last);
    else if (event.button !== MIDDLE_BUTTON) tools.press(last, event.button === RIGHT_BUTTON);
  });

  canvas.addEventListener("pointermove", (event) => {
    const place = placeOf(event);
    if (isPanning && down.has(event.pointerId)) {
      camera.pinch([...down.values()], [...down.set(event.pointerId, place).values()]);
      return view.redraw();
    }
    if (down.has(event.pointerId)) down.set(event.pointerId, place);
    const cell = camera.cellAt(place);
    if (isSamePoint(cell, last)) return;
    last = cell;
    view.hover.value = event.pointerType === "touch" ? null : cell;
    if (down.size > 0 && tools.isDown) tools.drag(cell);
  });

  canvas.addEventListener("pointerup", (event) => {
    if (down.delete(event.pointerId) && tools.isDown) tools.release(camera.cellAt(placeOf(event)));
  });
  canvas.addEventListener("pointercancel", ({ pointerId }) => down.delete(pointerId) && tools.cancelStroke());
  canvas.addEventListener("pointerleave", () => (view.hover.value = last = null));
  preventFlings(canvas, () => down.size > 0);
  // A shape begun with the keyboard would otherwise undo what is typed into a field meanwhile.
  canvas.addEventListener("blur", () => tools.cancelStroke());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  // A touchpad's pinch comes as a wheel with Ctrl, and its sideways swipe has a deltaX.
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      turnWheel(camera, event, placeOf(event), event.ctrlKey || event.metaKey);
      view.redraw();
    },
    { passive: false },
  );
}
