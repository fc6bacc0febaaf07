/** Moves the focus around menus and dialogs with the arrow keys or a gamepad. */
import { type AudioPart, wakeAudio } from "../audio/wake.ts";
import type { Command } from "../model/commands.ts";
import type { Preferences } from "../model/settings.ts";
import { topDialog } from "./dialog.tsx";
import { connectedPads, readGamepads } from "./gamepad.ts";
import type { Late } from "./late.ts";
import { focusedElement, surface } from "./surface.ts";

type Direction = [x: number, y: number];

const ARROWS: Record<string, Direction> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};
/** The key that each of a gamepad's commands stands for. */
const PAD_KEYS: Partial<Record<Command, string>> = {
  action: "Enter",
  undo: "Escape",
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
};
const REPEAT_AFTER_MS = 400;
const REPEAT_EVERY_MS = 110;
const CONTROLS = "a[href], button:enabled, input:enabled, select, textarea, summary";

/** How far `to` is in a direction. Straying sideways counts for more than going on. */
function distance(from: DOMRect, to: DOMRect, [x, y]: Direction): number {
  const along = x
    ? x > 0
      ? to.left - from.right
      : from.left - to.right
    : y > 0
      ? to.top - from.bottom
      : from.top - to.bottom;
  const aside = x
    ? Math.max(to.top - from.bottom, from.top - to.bottom)
    : Math.max(to.left - from.right, from.left - to.right);
  const offset = Math.abs(x ? to.top - from.top : to.left - from.left);
  return to.width === 0 || along < -8 ? Infinity : along + (x ? 4 : 0.5) * Math.max(0, aside) + offset / 100;
}

function moveFocus(within: HTMLElement, direction: Direction): void {
  const controls = Array.from(within.querySelectorAll<HTMLElement>(CONTROLS));
  const focused = focusedElement() ?? within;
  if (focused === within || !within.contains(focused))
    return (within.querySelector<HTMLElement>("[data-start]") ?? controls[0])?.focus();
  const from = focused.getBoundingClientRect();
  const distances = controls.map((control) =>
    control === focused ? Infinity : distance(from, control.getBoundingClientRect(), direction),
  );
  const nearest = Math.min(...distances);
  if (nearest < Infinity) controls[distances.indexOf(nearest)].focus();
  else (within === document.body ? window : within).scrollBy(0, direction[1] * 80);
}

/** Left and right work a slider or a list, as they do on a keyboard. */
function adjust(control: Element | null, by: number): boolean {
  if (control instanceof HTMLSelectElement)
    control.selectedIndex = (control.selectedIndex + by + control.length) % control.length;
  else if (control instanceof HTMLInputElement && control.type === "range") control.stepUp(by);
  else return false;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

function act(key: string, within: HTMLElement): void {
  const focused = focusedElement() ?? within;
  const dialog = topDialog();
  if (key === "Escape")
    return dialog ? dialog.close() : within.querySelector<HTMLElement>(".back-link")?.click();
  if (key === "Enter")
    return (
      focused.matches(CONTROLS) ? focused : within.querySelector<HTMLElement>("[data-start], .primary")
    )?.click();
  if (!ARROWS[key][0] || !adjust(focused, ARROWS[key][0])) moveFocus(within, ARROWS[key]);
}

function onKey(event: KeyboardEvent, within?: HTMLElement): void {
  const { key } = event;
  const target = event.target as HTMLElement;
  if (
    !within ||
    !Object.values(PAD_KEYS).includes(key) ||
    event.defaultPrevented ||
    event.altKey ||
    event.ctrlKey ||
    event.metaKey
  )
    return;
  // The browser knows these already.
  if (key === "Enter" && target.matches(CONTROLS)) return;
  if (key === "Escape" && topDialog()) return;
  const isSideways = key === "ArrowLeft" || key === "ArrowRight";
  const ownsArrows = `textarea, select, [type=number], [type=radio], .legend${isSideways ? ", input:not([type=checkbox])" : ""}`;
  if (key in ARROWS && target.matches(ownsArrows)) return;
  event.preventDefault();
  // A key still held from the last screen must not act on this one.
  if (key in ARROWS || !event.repeat) act(key, within);
}

/**
 * Listens for keys on `target`. With no dialog open it steers the whole page, while `isMenu` says so. It gives the
 * function that stops it.
 */
export function steerMenus(
  target: EventTarget,
  settings: Preferences,
  audio: Late<AudioPart>,
  isMenu: () => boolean = () => false,
): () => void {
  const scope = (): HTMLElement | undefined => topDialog()?.element ?? (isMenu() ? document.body : undefined);
  /** When each held button next acts. */
  const due = new Map<string, number>();
  let lastScope: HTMLElement | undefined;
  let held = new Set<Command>();
  let [request, timer] = [0, 0];

  function withSound(key: string, action: () => void): void {
    const [isInMenu, hadDialog, before] = [scope(), topDialog(), focusedElement()];
    action();
    if (!isInMenu) return;
    wakeAudio(audio);
    if (key === "Escape" && hadDialog) audio.now?.playMenuSound("back", settings.value);
    else if ((key in ARROWS && focusedElement() !== before) || key === "Tab")
      audio.now?.playMenuSound("move", settings.value);
  }

  function onClick({ target }: Event): void {
    const control = scope() && (target as Element).closest?.(CONTROLS);
    if (!control) return;
    wakeAudio(audio);
    audio.now?.playMenuSound(control.matches(".back-link") ? "back" : "choose", settings.value);
  }

  function pollGamepads(): void {
    // This comes first, since a button may stop the steering.
    if (connectedPads().length > 0) request = requestAnimationFrame(pollGamepads);
    else timer = window.setTimeout(pollGamepads, 250);
    held = readGamepads(settings.value, held);
    const pressed = [...held].flatMap((command) => PAD_KEYS[command] ?? []);
    const within = focusedElement()?.matches("[data-takes-gamepad]") ? undefined : scope();
    const now = performance.now();
    for (const key of due.keys()) if (!pressed.includes(key)) due.delete(key);
    for (const key of pressed) {
      // The press that led here from a game has been spent there.
      if (!within || within !== lastScope) due.set(key, Infinity);
      else if (now >= (due.get(key) ?? 0)) {
        due.set(key, key in ARROWS ? now + (due.has(key) ? REPEAT_EVERY_MS : REPEAT_AFTER_MS) : Infinity);
        surface().classList.add("using-gamepad");
        withSound(key, () => act(key, within));
      }
    }
    lastScope = within;
  }

  const listeners = Object.entries({
    keydown: (event: KeyboardEvent) => withSound(event.key, () => onKey(event, scope())),
    pointerdown: () => surface().classList.remove("using-gamepad"),
  }) as [string, EventListener][];
  for (const [type, listener] of listeners) target.addEventListener(type, listener);
  // It is captured, since a button may close its dialog.
  target.addEventListener("click", onClick, true);
  pollGamepads();
  return () => {
    cancelAnimationFrame(request);
    clearTimeout(timer);
    target.removeEventListener("click", onClick, true);
    for (const [type, listener] of listeners) target.removeEventListener(type, listener);
  };
}
