/** The pointer: the on-screen pad, and swipes, clicks and drags on the screen. */
import type { Point } from "../../../tools/game/pack.ts";
import type { Command } from "../../model/commands.ts";
import { preventFlings } from "../../ui/flings.ts";
import type { CellActions, Controls } from "./types.ts";

export const DIRECTIONS = ["up", "right", "down", "left"] as const;
const SWIPE_PIXELS = 22;
/** A press that strays less than this is still a click, however small the cells are. */
const DRAG_PIXELS = 8;
/** A finger that stays down this long after a swipe holds the key. */
const SWIPE_HOLD_MS = 300;
/** Of the pad's width, around its centre. */
const DEAD_ZONE = 0.1;

function directionOf(dx: number, dy: number): Command {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "right" : "left";
  return dy > 0 ? "down" : "up";
}

export interface Gesture {
  move?: (event: PointerEvent) => void;
  /** The event's type is "pointerup", unless the gesture was cut short. */
  end: (event: PointerEvent) => void;
}

/** Follows one pointer at a time, from going down on the element until it lifts anywhere. The result cuts it short. */
function track(element: HTMLElement, begin: (event: PointerEvent) => Gesture): Gesture["end"] {
  let gesture: Gesture | null = null;
  let pointer = 0;
  function end(event: PointerEvent): void {
    gesture?.end(event);
    gesture = null;
  }
  element.addEventListener("pointerdown", (event) => {
    if (gesture || event.button !== 0) return;
    element.setPointerCapture((pointer = event.pointerId));
    gesture = begin(event);
  });
  element.addEventListener("pointermove", (event) => event.pointerId === pointer && gesture?.move?.(event));
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    element.addEventListener(type, (event) => event.pointerId === pointer && end(event));
  }
  preventFlings(element, () => gesture?.move !== undefined);
  element.addEventListener("contextmenu", (event) => gesture && event.preventDefault());
  return end;
}

/** Makes a button hold a command for as long as it is pressed. */
export function followHold(button: HTMLElement, controls: Controls, command: Command): void {
  track(button, ({ timeStamp }) => {
    controls.command(command, true, timeStamp);
    return { end: (event) => controls.command(command, false, event.timeStamp) };
  });
}

/** Makes a cross that a thumb can roll over without lifting. */
export function followCross(pad: HTMLElement, controls: Controls): void {
  let held: Command | null = null;
  const hold = (command: Command | null, { timeStamp }: PointerEvent): void => {
    if (command === held) return;
    if (held) controls.command(held, false, timeStamp);
    if (command) controls.command(command, true, timeStamp);
    pad.dataset.held = (held = command) ?? "";
  };
  const move = (event: PointerEvent): void => {
    const { left, top, width } = pad.getBoundingClientRect();
    const [dx, dy] = [(event.clientX - left) / width - 0.5, (event.clientY - top) / width - 0.5];
    // Near a diagonal the thumb keeps what it has, or a wobble would be many moves.
    const isUnclear = held && Math.abs(Math.abs(dx) - Math.abs(dy)) < DEAD_ZONE / 2;
    if (Math.hypot(dx, dy) > DEAD_ZONE && !isUnclear) hold(directionOf(dx, dy), event);
  };
  track(pad, (event) => {
    move(event);
    return { move, end: (last) => hold(null, last) };
  });
}

interface Pointing extends CellActions {
  cellAt: (event: PointerEvent) => Point;
  /** Offers to move the view with a pointer, in place of a swipe. */
  pan?: (start: PointerEvent) => Gesture | undefined;
}

/** One swipe is one step. Turning the finger is another, and keeping it down walks on. */
function swiper(controls: Controls, start: PointerEvent): Required<Gesture> {
  let anchor = start;
  let direction: Command | null = null;
  let timer = 0;
  const end = (): void => {
    clearTimeout(timer);
    if (direction) controls.command(direction, false);
  };
  const move = (event: PointerEvent): void => {
    const [dx, dy] = [event.clientX - anchor.clientX, event.clientY - anchor.clientY];
    if (Math.hypot(dx, dy) < SWIPE_PIXELS) return;
    anchor = event;
    const turned = directionOf(dx, dy);
    if (turned === direction) return;
    end();
    controls.command((direction = turned), true);
    controls.command(turned, false);
    timer = window.setTimeout(() => controls.command(turned, true), SWIPE_HOLD_MS);
  };
  return { move, end };
}

/** The result cuts short the gesture under way. */
export function followPointer(canvas: HTMLElement, controls: Controls, pointing: Pointing): Gesture["end"] {
  const hover = (event: PointerEvent): unknown =>
    event.pointerType === "mouse" &&
    event.buttons === 0 &&
    pointing.hover(event.type === "pointermove" ? pointing.cellAt(event) : null);
  for (const type of ["pointermove", "pointerleave"] as const) canvas.addEventListener(type, hover);
  return track(canvas, (start) => {
    // The click that brings the focus from the page around the game makes no move.
    if (!controls.hasFocus()) return { end() {} };
    const from = pointing.cellAt(start);
    const drag = pointing.grab(from);
    const pan = drag ? undefined : pointing.pan?.(start);
    const swipe = drag || pan || start.pointerType === "mouse" ? null : swiper(controls, start);
    let hasMoved = false;
    return {
      move(event): void {
        const { x, y } = pointing.cellAt(event);
        const distance = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
        const isDragging = !!pan || (!!drag && (x !== from.x || y !== from.y));
        hasMoved ||= swipe ? distance >= SWIPE_PIXELS : isDragging && distance >= DRAG_PIXELS;
        swipe?.move(event);
        if (!hasMoved) return;
        drag?.({ x, y }, false);
        pan?.move?.(event);
      },
      end(event): void {
        const isLifted = event.type === "pointerup";
        (swipe ?? pan)?.end(event);
        if (hasMoved) drag?.(isLifted ? pointing.cellAt(event) : null, true);
        else if (isLifted) pointing.click(from);
      },
    };
  });
}
