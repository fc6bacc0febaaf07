/** The pointer on the whole board: what it does on the screen, and zoom and pan. */
import type { Point } from "../../../tools/game/pack.ts";
import { preventFlings } from "../../ui/flings.ts";
import { followPointer, type Gesture } from "../play/pointer.ts";
import type { CellActions, Controls } from "../play/types.ts";
import type { Camera } from "./camera.ts";
import { turnWheel } from "./wheel.ts";

const MIDDLE_BUTTON = 1;

/** `onMoved` is called when the player has moved the camera. */
export function followGestures(
  element: HTMLElement,
  camera: Camera,
  controls: Controls,
  cells: CellActions & { onLevel: (shown: Point) => Point },
  onMoved: () => void,
): void {
  const down = new Map<number, Point>();
  /** Two fingers, or the middle button, move the view until all have lifted. */
  let isPinching = false;

  function placeOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = element.getBoundingClientRect();
    return { x: (clientX - left) * camera.density, y: (clientY - top) * camera.density };
  }

  function pan(start: PointerEvent): Gesture | undefined {
    if (camera.isFitted) return undefined;
    let last = placeOf(start);
    function move(event: PointerEvent): void {
      camera.pinch([last], [(last = placeOf(event))]);
      element.classList.add("panning");
      onMoved();
    }
    return { move, end: () => element.classList.remove("panning") };
  }

  const cutShort = followPointer(element, controls, {
    ...cells,
    cellAt: (event) => cells.onLevel(camera.cellAt(placeOf(event))),
    pan,
  });
  element.addEventListener("pointerdown", (event) => {
    if (event.button > MIDDLE_BUTTON) return;
    element.setPointerCapture(event.pointerId);
    // A first pointer ends any pinch whose lifts were missed while the view was hidden.
    if (event.isPrimary) down.clear();
    down.set(event.pointerId, placeOf(event));
    isPinching = down.size > 1 || event.button === MIDDLE_BUTTON;
    if (isPinching) cutShort(event);
  });
  element.addEventListener("pointermove", (event) => {
    if (!down.has(event.pointerId)) return;
    const before = [...down.values()];
    down.set(event.pointerId, placeOf(event));
    if (!isPinching) return;
    camera.pinch(before, [...down.values()]);
    onMoved();
  });
  for (const type of ["pointerup", "pointercancel"] as const)
    element.addEventListener(type, ({ pointerId }) => down.delete(pointerId));
  preventFlings(element, () => isPinching);
  // The middle button would start the browser's own scrolling.
  element.addEventListener("mousedown", (event) => event.button === MIDDLE_BUTTON && event.preventDefault());
  element.addEventListener(
    "wheel",
    (event) => {
      // The wheel scrolls the page around the game until the player has come to it.
      if (!controls.hasFocus()) return;
      event.preventDefault();
      turnWheel(
        camera,
        event,
        placeOf(event),
        !event.shiftKey && Math.abs(event.deltaY) > Math.abs(event.deltaX),
      );
      onMoved();
    },
    { passive: false },
  );
}
