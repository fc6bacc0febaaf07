/** Of the windows that are in view, only the one that the player used last has music. */
import { signal } from "@preact/signals";

/** Another window is playing, and was used later than this one. */
export const isOthersTurn = signal(false);

let channel: BroadcastChannel | undefined;
let usedAt = 0;
let isSounding = false;

function announce(): void {
  // oxlint-disable-next-line unicorn/require-post-message-target-origin
  if (isSounding) channel?.postMessage(usedAt);
}

/** Gives the function that stops it. */
export function listenToOtherTabs(): () => void {
  if (typeof BroadcastChannel === "function") channel = new BroadcastChannel("tilecart-music");
  channel?.addEventListener("message", ({ data }: MessageEvent<number>) => {
    if (data >= usedAt) isOthersTurn.value = true;
    else announce();
  });
  announce();
  return () => {
    channel?.close();
    channel = undefined;
  };
}

/** Call it from each gesture. */
export function takeTurn(): void {
  usedAt = Date.now();
  isOthersTurn.value = false;
}

export function reportSounding(isNow: boolean): void {
  if (isNow === isSounding) return;
  isSounding = isNow;
  announce();
}
