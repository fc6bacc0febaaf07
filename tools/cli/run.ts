/** `run`: plays moves with no screen. */
import { existsSync } from "node:fs";
import { Machine } from "../../vm/machine.ts";
import type { Panel } from "../../vm/panel.ts";
import { Register, SCREEN_SIZE } from "../../vm/registers.ts";
import type { Rom } from "../../vm/types.ts";
import { render } from "../../vm/video.ts";
import { SourceFault } from "../debug/source-fault.ts";
import type { RouteCodec } from "../game/game.ts";
import { rulesWarning } from "../game/rules-marks.ts";
import { startChoicesOf, startOptions } from "../game/start-choices.ts";
import { gameForRules, gameOf, START_CHOICES } from "../games/index.ts";
import { decodeText } from "../io/encodings.ts";
import { inFile, InputError, printable } from "../io/problem.ts";
import { replayGif } from "../media/image/gif.ts";
import { encodePng } from "../media/image/png.ts";
import { type DiskFile, readFile } from "../node/files.ts";
import { playable } from "../node/load.ts";
import { destinationOf, isStream } from "../node/writing.ts";
import type { OpenedPack, OpenOptions } from "../packs/open.ts";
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
  moves?: string;
  route?: string;
  seed?: number;
  png?: string;
  overview?: boolean;
  gif?: string;
  json?: boolean;
}

interface GivenRoute {
  stated: ReturnType<RouteCodec["statedStart"]>;
  replay(machine: Machine, level: number, start: Omit<Replay, "runs">): Replay;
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

/**
 * `stated` is what holds where no option is given. A choice that these rules do not have is no error, so that one call
 * can serve for several packs.
 */
export function chosenStart(file: string, { rules, name }: Rom, options: object, stated: number = 0): number {
  const game = gameForRules(rules);
  const heeded = startChoicesOf(game, rules);
  for (const choice of START_CHOICES) {
    if (!(choice.name in options) || heeded.some((one) => one.name === choice.name)) continue;
    printProblems([{ severity: "warning", file, message: `--${choice.name} has no effect in ${name}` }]);
  }
  const given = heeded.filter((choice) => choice.name in options);
  return given.reduce((bits, { masks }) => bits & ~masks[rules], stated) | startOptions(game, options);
}

/** `--route` is a file if there is one of that name, or if it looks like a path. */
function openRoute(route: string, { pack }: OpenedPack, { encoding, rules }: RunOptions): GivenRoute {
  const { routes: codec, name: game } = gameOf(pack);
  if (!codec) throw new UsageError(`${game} has no routes; give --moves`);
  const isFile = existsSync(route) || /^[^{]*(\/|\.(json|txt)$)/i.test(route);
  const name = isFile ? route : "--route";
  const text = isFile ? decodeText(readFile(route), encoding) : route;
  const stated = inFile(name, () => codec.statedStart(text));
  if (rules && stated && rules !== stated.rules)
    throw new UsageError(`${name}: this route is for --rules ${stated.rules}, not ${rules}`);
  const replay = (machine: Machine, level: number, start: Omit<Replay, "runs">): Replay =>
    inFile(name, () => codec.replay(machine, level, text, start));
  return { stated, replay };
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
  const { png, gif, overview, moves = "" } = options;
  if ((options.moves === undefined) === (options.route === undefined))
    throw new UsageError("give either --moves or --route");
  const opened = await open([path], options);
  const route = options.route === undefined ? undefined : openRoute(options.route, opened, options);
  checkPictures(
    [png, gif].filter((name) => name !== undefined),
    path,
    opened.files,
    options.tiles,
  );
  const cartridge = await withTiles(playable(opened, route?.stated?.rules), options);
  const start = {
    seed: options.seed ?? route?.stated?.seed ?? 0,
    options: chosenStart(path, cartridge.rom, options, route?.stated?.options),
  };
  const [{ level, number }] = chosenLevels(path, opened, options.level);
  const message = rulesWarning(
    cartridge.levels[level - 1],
    gameForRules(cartridge.rom.rules),
    cartridge.rom.rules,
  );
  if (message) printProblems([{ severity: "warning", file: path, level: number, message }]);
  const machine = blaming(path, number, () => new Machine(cartridge));
  const replay = route
    ? blaming(path, number, () => withoutTraces(() => route.replay(machine, level, start)))
    : { ...stepsReplay(moves), ...start };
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
