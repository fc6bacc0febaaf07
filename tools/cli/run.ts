/** `run`: plays moves with no screen. */
import type { Panel } from "../../vm/panel.ts";
import { Register } from "../../vm/registers.ts";
import type { Rom } from "../../vm/types.ts";
import type { OpenOptions } from "../core/open.ts";
import { InputError, printable } from "../core/problem.ts";
import { startChoicesOf, startOptions } from "../core/start-choices.ts";
import { gameForRules, GAMES } from "../games/index.ts";
import { replayGif } from "../media/image/gif.ts";
import { encodePng } from "../media/image/png.ts";
import type { DiskFile } from "../node/files.ts";
import { playable } from "../node/load.ts";
import { TestGame } from "../node/test-game.ts";
import { destinationOf, isStream, writeWhole } from "../node/writing.ts";
import { stepsReplay } from "../replay/steps.ts";
import { chosenLevels, open } from "./open.ts";
import { blaming, print, printJson, printProblems, UsageError } from "./output.ts";
import { checkPicture } from "./pictures.ts";
import { uninterrupted } from "./signals.ts";
import { type TilesOption, withTiles } from "./tiles.ts";

interface RunOptions extends OpenOptions, TilesOption {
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

/** Windows and macOS usually take names that differ only in letter case for one. */
function isSameDestination(first: string, second: string): boolean {
  const [one, other] = [first, second].map(destinationOf);
  const ignoresCase = process.platform === "win32" || process.platform === "darwin";
  return ignoresCase ? one.toLowerCase() === other.toLowerCase() : one === other;
}

/** A choice that these rules do not have is no error, so that one call can serve for several packs. */
function chosenStart(file: string, { rules, name }: Rom, options: RunOptions): number {
  const game = gameForRules(rules);
  const heeded = startChoicesOf(game, rules);
  for (const choice of GAMES.flatMap(({ startChoices = [] }) => startChoices)) {
    if (!(choice.name in options) || heeded.some((one) => one.name === choice.name)) continue;
    printProblems([{ severity: "warning", file, message: `--${choice.name} has no effect in ${name}` }]);
  }
  return startOptions(game, options);
}

function checkPictures(pictures: string[], pack: string, inputs: DiskFile[], tiles?: string): void {
  for (const picture of pictures) checkPicture(picture, pack, inputs, tiles);
  if (pictures.length === 2 && !pictures.some(isStream) && isSameDestination(pictures[0], pictures[1]))
    throw new UsageError(`${pictures[1]}: --png and --gif need a file each`);
}

export async function run(path: string, options: RunOptions): Promise<void> {
  const { png, gif, overview, seed } = options;
  const opened = open([path], options);
  checkPictures(
    [png, gif].filter((name) => name !== undefined),
    path,
    opened.files,
    options.tiles,
  );
  const cartridge = await withTiles(playable(opened), options);
  const start = chosenStart(path, cartridge.rom, options);
  const [level] = chosenLevels(path, cartridge, options.level);
  const { machine } = blaming(path, level, () =>
    new TestGame(cartridge, level, seed, start).press(options.moves),
  );
  const panel = machine.panel();
  const frames = machine.read(Register.Frame);
  const { outcome, reason, player, counters, slots, hint } = panel;
  if (outcome === "unplayable")
    throw new InputError({ file: path, level, message: `cannot be played: ${reason}` });

  // Both are drawn before either is written, as drawing may fault.
  const pictures = new Map<string, Uint8Array>();
  blaming(path, level, () => {
    if (png) pictures.set(png, encodePng(machine.draw({ overview }), cartridge.rom.art.palette));
    if (gif)
      pictures.set(gif, replayGif(machine, level, { ...stepsReplay(options.moves), seed, options: start }));
  });
  await uninterrupted([...pictures.keys()], () => pictures.forEach((bytes, name) => writeWhole(name, bytes)));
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
