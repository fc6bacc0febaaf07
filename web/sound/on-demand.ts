/** Music and the sounds of menus are not needed for a first move, so they load in an idle moment after a gesture. */

/** Until it has loaded, all goes on without it. */
export let extraSound: typeof import("./extra-sound.ts") | undefined;
let isAsked = false;

function load(): void {
  import("./extra-sound.ts").then(
    (loaded) => (extraSound = loaded).noteGesture(),
    () => (isAsked = false),
  );
}

/** Call it from each gesture. */
export function wakeExtraSound(): void {
  extraSound?.noteGesture();
  if (isAsked) return;
  isAsked = true;
  (window.requestIdleCallback ?? setTimeout)(load, { timeout: 300 });
}
