/** Mouse, pen and touch on the map. One pointer uses the tool; two fingers, or the middle button, move the view. */
import type { Point } from "../../tools/core/pack.ts";
import { isSamePoint } from "../../tools/editor/shapes.ts";
import type { EditorContext } from "./context.ts";

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

function pinchOf(points: Point[]): { middle: Point; spread: number } {
  const [first, second = first] = points;
  const middle = { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
  return { middle, spread: Math.max(1, Math.hypot(first.x - second.x, first.y - second.y)) };
}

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
      const before = pinchOf([...down.values()]);
      const after = pinchOf([...down.set(event.pointerId, place).values()]);
      camera.pan(after.middle.x - before.middle.x, after.middle.y - before.middle.y);
      camera.zoom(after.spread / before.spread, after.middle);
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
  // A shape begun with the keyboard would otherwise undo what is typed into a field meanwhile.
  canvas.addEventListener("blur", () => tools.cancelStroke());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  // A touchpad's pinch comes as a wheel with Ctrl, and its sideways swipe has a deltaX.
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 40;
      const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
      if (event.ctrlKey || event.metaKey)
        camera.zoom(2 ** (-Math.max(-30, Math.min(dy, 30)) / 90), placeOf(event));
      else
        camera.pan(
          -(event.shiftKey ? dx || dy : dx) * camera.density,
          event.shiftKey ? 0 : -dy * camera.density,
        );
      view.redraw();
    },
    { passive: false },
  );
}
