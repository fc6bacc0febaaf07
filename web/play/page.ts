/** All that a play screen takes from the page around it: the clock, keys, gamepads, focus and clipboard. */
import { effect, signal } from "@preact/signals";
import type { Command } from "../store/settings.ts";
import { topDialog } from "../ui/dialog.tsx";
import { readGamepads } from "../ui/gamepad.ts";
import { toast } from "../ui/toast.ts";
import type { Play } from "./context.ts";
import { Keyboard } from "./keyboard.ts";
import { prepareSounds } from "./sound.ts";

/** It is a new object whenever the window changes. */
export const display = signal(readDisplay());
export const canFillScreen = document.fullscreenEnabled;

function readDisplay(): { pixelRatio: number; isTouch: boolean } {
  return { pixelRatio: devicePixelRatio, isTouch: matchMedia("(pointer: coarse)").matches };
}

export function toggleFullScreen(): void {
  // The whole page, so that it lasts from level to level.
  const done = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  done?.catch(() => toast("Full screen is not allowed here."));
}

/** Gives a function to call for each picture. Menus and dialogs follow the gamepad by themselves. */
function gamepadPoller({ player, command, confirm }: Play): () => void {
  // The button that opened this screen may still be down.
  let held: Set<Command> = readGamepads(player.settings);
  let hadDialog = false;
  return () => {
    const before = held;
    held = readGamepads(player.settings, before);
    // The press that closed a dialog has been spent there.
    const isSpent = hadDialog || topDialog() !== undefined;
    hadDialog = topDialog() !== undefined;
    for (const name of before) if (!held.has(name)) command(name, false);
    for (const name of held)
      if (!before.has(name) && !isSpent && !(name === "action" && confirm())) command(name, true);
  };
}

/** Gives the function that lets go again. */
export function connectToPage(play: Play): () => void {
  const { player, stage, aids } = play;
  const keyboard = new Keyboard(play, player.options.settings);
  const pollGamepads = gamepadPoller(play);
  const [reducedMotion, coarsePointer] = ["(prefers-reduced-motion: reduce)", "(pointer: coarse)"].map(
    (query) => matchMedia(query),
  );
  const cover = (): void => void (player.isCovered.value = topDialog() !== undefined || document.hidden);
  const wakeSound = (): void => void prepareSounds(player.options.cartridge.rom.sounds);
  const measure = (): void => void (display.value = readDisplay());
  let request = 0;

  function leave(): void {
    keyboard.releaseAll();
    player.pauseIfRunning();
    player.save();
  }

  function onPicture(now: number): void {
    request = requestAnimationFrame(onPicture);
    if (coarsePointer.matches !== display.value.isTouch) measure();
    player.advance(now);
    stage.draw(now, reducedMotion.matches);
    // This comes last, since a button may close the screen.
    pollGamepads();
  }

  const listeners = Object.entries({
    keydown(event: KeyboardEvent) {
      wakeSound();
      if (topDialog()) return;
      if (event.key !== "Escape" || !player.watching.value) keyboard.onKeyDown(event);
      else player.stopWatching();
    },
    keyup: keyboard.onKeyUp,
    pointerup: wakeSound,
    gamepadconnected({ gamepad: { id, mapping } }: GamepadEvent) {
      wakeSound();
      if (mapping !== "standard" && !player.settings.pads[id])
        toast("To use this gamepad, set it up in the settings.");
    },
    blur: leave,
    pagehide: leave,
    visibilitychange() {
      cover();
      if (document.hidden) leave();
    },
    // The browser's own menu swallows the key's release.
    contextmenu: () => keyboard.releaseAll(),
    resize: measure,
    copy(event: ClipboardEvent) {
      if (!aids.value || topDialog() || String(getSelection())) return;
      event.preventDefault();
      event.clipboardData?.setData("text/plain", aids.value.copy());
      toast("Copied the board.");
    },
    paste(event: ClipboardEvent) {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (!aids.value || topDialog() || !text.trim()) return;
      event.preventDefault();
      aids.value.paste(text);
    },
  }) as [string, EventListener][];

  for (const [type, listener] of listeners) addEventListener(type, listener);
  const stopCovering = effect(cover);
  if (navigator.userActivation?.hasBeenActive) wakeSound();
  // In a frame, the keyboard stays with the host page until the player comes to the game.
  if (window.parent === window || document.hasFocus()) play.focus();
  measure();
  onPicture(performance.now());
  return () => {
    cancelAnimationFrame(request);
    stopCovering();
    for (const [type, listener] of listeners) removeEventListener(type, listener);
  };
}
