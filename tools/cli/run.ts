/** `run`: plays moves with no screen. */
import type { Panel } from "../../vm/panel.ts";
import { Register } from "../../vm/registers.ts";
import type { OpenOptions } from "../core/open.ts";
import { InputError, printable } from "../core/problem.ts";
import { replayGif } from "../media/image/gif.ts";
import { encodePng } from "../media/image/png.ts";
import { isSameFile, writeWhole } from "../node/files.ts";
import { playable } from "../node/load.ts";
import { TestGame } from "../node/test-game.ts";
import { stepsReplay } from "../replay/steps.ts";
import { chosenLevels, open } from "./open.ts";
import { blaming, print, printJson, UsageError } from "./output.ts";

interface RunOptions extends OpenOptions {
  level: number;
  moves: string;
  seed: number;
  png?: string;
  overview?: boolean;
  gif?: string;
  json?: boolean;
}

function describe({ outcome, reason, player, counters, slots, hint }: Panel, frames: number): string {
  const numbers = [
    ...counters.filter(({ value }) => value >= 0).map(({ label, value }) => `${label} ${value}`),
    ...slots.filter(({ count }) => count > 0).map(({ label, count }) => `${label} ${count}`),
  ];
  const result = `${outcome}${reason && ` (${reason})`} after ${frames} frames, at ${player.x}/${player.y}`;
  return [result, numbers.join(", "), hint && `Hint: ${hint}`].filter(Boolean).map(printable).join("\n");
}

export function run(path: string, options: RunOptions): void {
  for (const picture of [options.png, options.gif]) {
    if (picture && isSameFile(path, picture))
      throw new UsageError(`${picture}: a picture cannot replace the pack`);
  }
  const cartridge = playable(open([path], options));
  const [level] = chosenLevels(path, cartridge, options.level);
  const { machine } = blaming(path, level, () =>
    new TestGame(cartridge, level, options.seed).press(options.moves),
  );
  const panel = machine.panel();
  const frames = machine.read(Register.Frame);
  const { outcome, reason, player, counters, slots, hint } = panel;
  if (outcome === "unplayable")
    throw new InputError({ file: path, level, message: `cannot be played: ${reason}` });

  if (options.png) {
    const pixels = blaming(path, level, () => machine.draw({ overview: options.overview }));
    writeWhole(options.png, encodePng(pixels, cartridge.rom.art.palette));
  }
  if (options.gif) {
    const replay = { ...stepsReplay(options.moves), seed: options.seed };
    writeWhole(
      options.gif,
      blaming(path, level, () => replayGif(machine, level, replay)),
    );
  }
  if (!options.json) return print(describe(panel, frames));
  const { title, password } = cartridge.levels[level - 1];
  const shown = {
    title,
    password,
    hint,
    counters: Object.fromEntries(counters.map(({ label, value }) => [label, value < 0 ? null : value])),
    slots: Object.fromEntries(slots.map(({ label, count }) => [label, count])),
  };
  printJson({ outcome, reason: reason || null, frames, player, panel: shown });
}
