/** The play screen. */
import { Keypad } from "../../tools/play/keypad.ts";
import { appendInput, type Replay } from "../../tools/play/replay.ts";
import { Machine } from "../../vm/machine.ts";
import { SCREEN_SIZE } from "../../vm/registers.ts";
import { h } from "../dom.ts";
import { COMMAND_NAMES } from "./settings.ts";
import type { PlayOptions, PlayScreen } from "./types.ts";

export function mountPlay(root: HTMLElement, options: PlayOptions): PlayScreen {
  const { cartridge, level, settings, next, back } = options;
  const machine = new Machine(cartridge);
  const keypad = new Keypad();
  const replay: Replay = { seed: 0, options: 0, runs: [] };
  const canvas = h("canvas", { width: SCREEN_SIZE, height: SCREEN_SIZE, class: "play-canvas" });
  const screen = h(
    "main",
    { class: "play" },
    back && h("button", { onclick: back.run }, back.label),
    h("h1", {}, cartridge.levels[level - 1].title),
    canvas,
  );
  const image = new ImageData(SCREEN_SIZE, SCREEN_SIZE);
  const onKey = (event: KeyboardEvent): void => {
    if (event.code === "Enter" && event.type === "keydown" && machine.panel().outcome === "won") next?.run();
    const index = COMMAND_NAMES.findIndex((name) => settings.keys[name].includes(event.code));
    if (index < 0 || index > 5 || event.repeat) return;
    if (event.type === "keydown") keypad.press(1 << index);
    else keypad.release(1 << index);
  };
  machine.boot(level);
  const timer = setInterval(() => {
    if (machine.playing && (replay.runs.length > 0 || !keypad.isIdle)) {
      const input = keypad.sample(machine);
      appendInput(replay.runs, input, 1);
      machine.frame(input);
      const { outcome, score, counters } = machine.panel();
      screen.dataset.outcome = outcome;
      if (outcome === "won") {
        options.onWin?.({ replay, assisted: false, score, counters });
        if (next) screen.append(h("button", { onclick: next.run }, next.label));
      }
    }
    const { palette } = cartridge.rom.art;
    machine.draw().forEach((colour, at) => {
      for (let part = 0; part < 4; part++)
        image.data[4 * at + part] = part < 3 ? palette[3 * colour + part] : 255;
    });
    canvas.getContext("2d")?.putImageData(image, 0, 0);
  }, 1000 / 60);
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
  screen.dataset.outcome = "playing";
  root.append(screen);
  return {
    close(): void {
      clearInterval(timer);
      removeEventListener("keydown", onKey);
      removeEventListener("keyup", onKey);
      screen.remove();
    },
  };
}
