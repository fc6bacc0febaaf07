/** `run`: plays moves with no screen. */
import { Machine } from "../../vm/machine.ts";
import type { Panel } from "../../vm/panel.ts";
import { Register, SCREEN_SIZE } from "../../vm/registers.ts";
import type { Rom } from "../../vm/types.ts";
import { render } from "../../vm/video.ts";
import { SourceFault } from "../debug/source-fault.ts";
import { rulesWarning } from "../game/rules-marks.ts";
import { startChoicesOf, startOptions } from "../game/start-choices.ts";
import { gameForRules, GAMES } from "../games/index.ts";
import { InputError, printable } from "../io/problem.ts";
import { replayGif } from "../media/image/gif.ts";
import { encodePng } from "../media/image/png.ts";
import type { DiskFile } from "../node/files.ts";
import { playable } from "../node/load.ts";
import { destinationOf, isStream } from "../node/writing.ts";
import type { OpenOptions } from "../packs/open.ts";
import { type Replay, replayUpTo } from "../replay/replay.ts";
import { stepsReplay } from "../replay/steps.ts";
import { chosenLevels, open } from "./open.ts";
import {
  blaming,
  print,
  printJson,
  printProblems,
  reportFailure,
  UsageError,
  withoutTraces,
} from "./output.ts";
import { pictureOutput, requireNoInput } from "./saving/pictures.ts";
import { type ForceOption, saveAll } from "./saving/save.ts";
import { type TilesOption, withTiles } from "./tiles.ts";

interface RunOptions extends OpenOptions, TilesOption, ForceOption {
  level: number;
  moves: string;
  seed: number;
  png?: string;
  overview?: boolean;
  gif?: string;
  json?: boolean;
}

function describe(outcome: string, { reason, player, counters, slots, hint }: Panel, frames: number): string {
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
  for (const picture of pictures) requireNoInput(picture, pack, inputs, tiles);
  if (pictures.length === 2 && !pictures.some(isStream) && isSameDestination(pictures[0], pictures[1]))
    throw new UsageError(`${pictures[1]}: --png and --gif need a file each`);
}

/** Unlike `playReplay`, it goes on once the level is decided. */
function playAll(machine: Machine, level: number, replay: Replay): void {
  const { runs } = replay;
  machine.boot(level, replay);
  for (let index = 0; index < runs.length; index += 2)
    for (let left = runs[index + 1]; left > 0; left--) machine.frame(runs[index]);
}

function finalPanel(machine: Machine, level: number): Panel {
  const { rom, levels } = machine.cartridge;
  const { finalCounters } = gameForRules(rom.rules);
  const panel = machine.panel();
  if (panel.outcome !== "won" || !finalCounters) return panel;
  return { ...panel, counters: finalCounters(panel, levels[level - 1]) };
}

/** What `draw` had drawn when it faulted. */
function unfinishedPicture(machine: Machine): Uint8Array {
  const screen = { pixels: new Uint8Array(SCREEN_SIZE ** 2), width: SCREEN_SIZE, height: SCREEN_SIZE };
  render(screen, machine.lastScene(), machine.cartridge.rom.art, machine.view());
  return screen.pixels;
}

export async function run(path: string, options: RunOptions): Promise<void> {
  const { png, gif, overview, seed } = options;
  const opened = await open([path], options);
  checkPictures(
    [png, gif].filter((name) => name !== undefined),
    path,
    opened.files,
    options.tiles,
  );
  const cartridge = await withTiles(playable(opened), options);
  const start = chosenStart(path, cartridge.rom, options);
  const [{ level, number }] = chosenLevels(path, opened, options.level);
  const message = rulesWarning(
    cartridge.levels[level - 1],
    gameForRules(cartridge.rom.rules),
    cartridge.rom.rules,
  );
  if (message) printProblems([{ severity: "warning", file: path, level: number, message }]);
  const replay = { ...stepsReplay(options.moves), seed, options: start };
  const machine = blaming(path, number, () => new Machine(cartridge));
  let fault: SourceFault | undefined;
  /** A fault in a game's folder is kept for the end, as its maker wants to see how things stood. */
  function attempt<Result>(work: () => Result): Result | undefined {
    try {
      return blaming(path, number, work);
    } catch (error) {
      if (!(error instanceof SourceFault)) throw error;
      fault ??= error;
      return undefined;
    }
  }
  attempt(() => playAll(machine, level, replay));
  const panel = finalPanel(machine, level);
  const frames = machine.read(Register.Frame);
  const { outcome, reason, player, counters, slots, hint } = panel;
  if (outcome === "unplayable" && !fault)
    throw new InputError({ file: path, level: number, message: `cannot be played: ${reason}` });

  // Both are drawn before either is written, as drawing may fault.
  const pictures = new Map<string, Uint8Array>();
  if (png) {
    const pixels = attempt(() => machine.draw({ overview })) ?? unfinishedPicture(machine);
    pictures.set(png, encodePng(pixels, cartridge.rom.art.palette));
  }
  const animation =
    gif && attempt(() => withoutTraces(() => replayGif(machine, level, replayUpTo(replay, frames))));
  if (gif && animation) pictures.set(gif, animation);
  await saveAll(
    Array.from(pictures, ([name, bytes]) => pictureOutput(name, bytes)),
    options,
  );
  if (fault) reportFailure(fault);
  if (!options.json) return print(describe(fault ? "fault" : outcome, panel, frames));
  const { title, password } = cartridge.levels[level - 1];
  const shown = {
    title,
    password,
    hint,
    counters: Object.fromEntries(counters.map(({ label, value }) => [label, value < 0 ? null : value])),
    slots: Object.fromEntries(slots.map(({ label, count }) => [label, count])),
  };
  const stopped = fault && { outcome: "fault", fault: fault.facts };
  printJson({ outcome, reason: reason || null, frames, player, panel: shown, ...stopped });
}
