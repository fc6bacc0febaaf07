/** All that a play screen takes from the page around it: the clock, keys, gamepads, focus and clipboard. */
import { effect, signal } from "@preact/signals";
import { wakeAudio } from "../../audio/wake.ts";
import type { Command } from "../../model/commands.ts";
import { topDialog } from "../../ui/dialog.tsx";
import { readGamepads } from "../../ui/gamepad.ts";
import { surface } from "../../ui/surface.ts";
import { toast } from "../../ui/toast.ts";
import type { Play, PlayParts } from "./context.ts";
import { Keyboard } from "./keyboard.ts";

/** It is a new object whenever the window changes. */
export const display = signal({ pixelRatio: 1, isTouch: false });

/** Call it when a screen's room changes. */
export function measureDisplay(): void {
  display.value = { pixelRatio: devicePixelRatio, isTouch: matchMedia("(pointer: coarse)").matches };
}

export function toggleFullScreen(): void {
  // Not just the screen, so that it lasts from level to level.
  const whole = surface() === document.body ? document.documentElement : surface();
  const done = document.fullscreenElement ? document.exitFullscreen() : whole.requestFullscreen?.();
  done?.catch(() => toast("Full screen is not allowed here."));
}

/** Gives a function to call for each frame. Menus and dialogs follow the gamepad by themselves. */
function gamepadPoller({ player, command, confirm, hasFocus }: Play): () => void {
  // The button that opened this screen may still be down.
  let held: Set<Command> = readGamepads(player.settings.value);
  let wasAway = false;
  return () => {
    const before = held;
    held = readGamepads(player.settings.value, before);
    const isAway = topDialog() !== undefined || !hasFocus();
    // The press that closed a dialog has been spent there.
    const isSpent = wasAway || isAway;
    wasAway = isAway;
    for (const name of before) if (!held.has(name) || !hasFocus()) command(name, false);
    for (const name of held)
      if (!before.has(name) && !isSpent && !(name === "action" && confirm())) command(name, true);
  };
}

/** Gives the function that lets go again. */
export function connectToPage(play: Play, audio: PlayParts["audio"]): () => void {
  const { player, stage, aids } = play;
  const { embedding } = play.options;
  const keyboard = new Keyboard(play, player.settings);
  const pollGamepads = gamepadPoller(play);
  const [reducedMotion, coarsePointer] = ["(prefers-reduced-motion: reduce)", "(pointer: coarse)"].map(
    (query) => matchMedia(query),
  );
  const hasDialog = (): boolean => (embedding?.root ?? document).contains(topDialog()?.element ?? null);
  const cover = (): void => void (player.isCovered.value = hasDialog() || document.hidden);
  let hadFocus = false;
  let request = 0;

  function wakeSound(): void {
    if (play.hasFocus()) wakeAudio(audio, player.cartridge.rom.sounds);
  }

  function leave(): void {
    keyboard.releaseAll();
    player.pauseIfRunning();
    player.save();
  }

  function onFrame(now: number): void {
    request = requestAnimationFrame(onFrame);
    if (coarsePointer.matches !== display.value.isTouch) measureDisplay();
    // It is polled, since the focus is nowhere for a moment as a dialog closes.
    if (hadFocus && !play.hasFocus()) leave();
    hadFocus = play.hasFocus();
    player.advance(now);
    play.narrator.follow();
    stage.draw(now, reducedMotion.matches || embedding?.isInView() === false);
    audio.now?.followGame(player, hadFocus);
    // This comes last, since a button may close the screen.
    pollGamepads();
  }

  const listeners = Object.entries({
    keydown(event: KeyboardEvent) {
      wakeSound();
      if (topDialog()) return;
      if (event.key === "Escape" && play.narrator.leaveCursor()) return;
      if (event.key === "Escape" && player.watching.value) player.stopWatching();
      else keyboard.onKeyDown(event);
    },
    keyup: keyboard.onKeyUp,
    pointerup: wakeSound,
    gamepadconnected({ gamepad: { id, mapping } }: GamepadEvent) {
      wakeSound();
      if (play.hasFocus() && mapping !== "standard" && !player.settings.value.pads[id])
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
    resize: measureDisplay,
    copy(event: ClipboardEvent) {
      if (!aids || topDialog() || !play.hasFocus() || String(getSelection())) return;
      event.preventDefault();
      event.clipboardData?.setData("text/plain", aids.copy());
      toast("Copied the board.");
    },
    paste(event: ClipboardEvent) {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (!play.game.dock || topDialog() || !play.hasFocus() || !text.trim()) return;
      event.preventDefault();
      play.openGameDock(text);
    },
  }) as [string, EventListener][];

  // A release counts wherever it happens, but a press only inside an embedded screen.
  const targetOf = (type: string): EventTarget => (type === "keydown" && embedding?.root) || window;
  for (const [type, listener] of listeners) targetOf(type).addEventListener(type, listener);
  const stopCovering = effect(cover);
  if (navigator.userActivation?.hasBeenActive) wakeSound();
  // In a frame, the keyboard stays with the host page until the player comes to the game.
  if (embedding ? embedding.hadFocus : play.hasFocus()) play.focus();
  onFrame(performance.now());
  return () => {
    cancelAnimationFrame(request);
    stopCovering();
    audio.now?.followGame(player, false);
    for (const [type, listener] of listeners) targetOf(type).removeEventListener(type, listener);
  };
}
