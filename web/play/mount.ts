/** The play screen: connects a player to the page's clock, keyboard, pointer and gamepads. */
import "./play.css";
import { Gamepads } from "./gamepad.ts";
import { Keyboard } from "./keyboard.ts";
import { Player } from "./player.ts";
import { Presenter } from "./presenter.ts";
import { prepareSounds } from "./sound.ts";
import { followPointer } from "./touch.ts";
import type { PlayOptions, PlayScreen } from "./types.ts";

/** Gives the function that removes them. */
function listen(listeners: Record<string, (event: never) => void>): () => void {
  const entries = Object.entries(listeners) as [string, EventListener][];
  for (const [type, listener] of entries) addEventListener(type, listener);
  return () => entries.forEach(([type, listener]) => removeEventListener(type, listener));
}

function followPage(player: Player): () => void {
  const keyboard = new Keyboard(player);
  const wakeSound = (): void => void prepareSounds(player.options.cartridge.rom.sounds);
  const leave = (): void => {
    keyboard.releaseAll();
    player.pauseIfRunning();
    player.save();
  };
  if (navigator.userActivation?.hasBeenActive) wakeSound();
  return listen({
    keydown: (event: KeyboardEvent) => {
      wakeSound();
      keyboard.onKeyDown(event);
    },
    keyup: keyboard.onKeyUp,
    pointerup: wakeSound,
    gamepadconnected: wakeSound,
    blur: leave,
    pagehide: leave,
    visibilitychange: () => document.hidden && leave(),
    // The browser's own menu swallows the key's release.
    contextmenu: () => keyboard.releaseAll(),
    resize: () => player.layout.fit(),
  });
}

/** Fills `root`, which is as large as the viewport. */
export function mountPlay(root: HTMLElement, options: PlayOptions): PlayScreen {
  const player = new Player(options);
  const presenter = new Presenter(player);
  const gamepads = new Gamepads(player);
  const { element, stage } = player.layout;
  const coarsePointer = matchMedia("(pointer: coarse)");
  let request = 0;
  let layout = "";

  function onPicture(now: number): void {
    request = requestAnimationFrame(onPicture);
    gamepads.poll();
    if (player.isClosed) return;
    player.advance(now);
    presenter.present(now);
    const { touchPad } = player.settings;
    const isTouch = touchPad === "on" || (touchPad === "auto" && coarsePointer.matches);
    const controls = player.watching ? "replay" : isTouch ? "touch" : "keys";
    if (controls === layout) return;
    player.layout.flag("controls", (layout = controls));
    player.layout.fit();
  }

  root.append(element);
  stage.focus();
  followPointer(stage.canvas, player, {
    cellAt: (event) => stage.cellAt(event),
    click: (cell) => player.click(cell),
    grab: (cell) => player.aids?.grab(cell),
  });
  const stopFollowing = followPage(player);
  player.withAids();
  if (options.watch) player.watch(options.watch, "Replay");
  onPicture(performance.now());

  return {
    close(): void {
      player.isClosed = true;
      cancelAnimationFrame(request);
      stopFollowing();
      player.aids?.close();
      player.save();
      element.remove();
    },
  };
}
