/** The `-o` of `solve` and `optimize`, which adds to what the file holds already. */
import { extname } from "node:path";
import { Machine } from "../../vm/machine.ts";
import type { Rom } from "../../vm/types.ts";
import { tryOrReport } from "../game/reading.ts";
import { type JoinedPack, levelNumbers } from "../game/sources.ts";
import { levelFinder, withSolutions } from "../games/sokoban/formats/add-solutions.ts";
import { withComments } from "../games/sokoban/formats/replacing.ts";
import { isSokobanPack, type SokobanPack } from "../games/sokoban/level.ts";
import { lurdReplay } from "../games/sokoban/moves.ts";
import type { Goal } from "../games/sokoban/ranking.ts";
import { decodeText } from "../io/encodings.ts";
import type { NamedFile } from "../io/files.ts";
import { rootName } from "../io/xml.ts";
import { link } from "../packs/link.ts";
import { hasLeftOut, type OpenedPack, openPack } from "../packs/open.ts";
import { mergeSolutions } from "../packs/replacing/merge-solutions.ts";
import { writePack } from "../packs/write.ts";
import { rankedGoals, recordBests, solutionFormat } from "../packs/write-solutions.ts";
import { blaming, printProblems, UsageError } from "./output.ts";
import { type Content, encodingOf, type FileOutput, type ForceOption, refuse } from "./saving/save.ts";

export type OpenedSokoban = OpenedPack & JoinedPack<SokobanPack>;

export function isSokoban<Opened extends OpenedPack>(opened: Opened): opened is Opened & OpenedSokoban {
  return isSokobanPack(opened.pack);
}

interface Destination extends ForceOption {
  output: string;
  opened: OpenedSokoban;
  rom: Rom;
  encoding?: string;
  /** Without one, a LURD line gives way only to a solution that is as good in both counts. */
  goal?: Goal;
}

/** LURD by level, or "" where none has been found. */
type Found = Map<number, string>;

/** `found` goes by the levels' numbers in the input. */
export function solutionsOutput(destination: Destination, found: Found): FileOutput {
  const { output: path, opened } = destination;
  const byLevel: Found = new Map();
  levelNumbers(opened).forEach((number, index) => {
    if (found.has(number)) byLevel.set(index + 1, found.get(number)!);
  });
  const extension = extname(path).toLowerCase();
  if (extension === ".lurd") return lurdOutput(destination, byLevel);
  if (extension === ".sok")
    return { path, contentOver: (earlier) => sokContent(destination, byLevel, earlier) };
  throw new UsageError(`${path}: solutions are written to a .sok or .lurd`);
}

/** Words for the loss, if the file cannot be added to. */
function packIn(file: NamedFile, encoding?: string): SokobanPack | string {
  const opened = tryOrReport([], () => openPack([file], { encoding }));
  if (!opened || hasLeftOut(opened)) return "what cannot be read in it";
  const isText = isSokoban(opened) && !opened.rom && opened.parts?.[0].file === file.name;
  return isText && rootName(decodeText(file, encoding)) !== "sokobanlevels"
    ? opened.pack
    : "what it holds, which is not Sokoban levels as text,";
}

function areRelated(pack: SokobanPack, other: SokobanPack): boolean {
  const find = levelFinder(other.levels);
  return pack.title === other.title || pack.levels.some((level, index) => find(level, index));
}

function sokContent(
  { output, opened, rom, encoding: given, force }: Destination,
  found: Found,
  earlier?: NamedFile,
): Content {
  const encoding = earlier && encodingOf(earlier, given);
  const held = earlier && packIn(earlier, encoding);
  const before = typeof held === "object" ? held : undefined;
  if (before && !force && !areRelated(opened.pack, before))
    refuse(output, "it holds another pack; name another file, or give --force to add this pack to it");
  const pack = withSolutions(opened.pack, found, rom, before);
  const count = ({ levels }: SokobanPack): number =>
    levels.reduce((sum, { records }) => sum + records.length, levels.length);
  if (earlier && before && count(before) === count(pack)) return { bytes: earlier.bytes, lost: [] };
  const { files, losses } = writePack(pack, "sok");
  printProblems(losses.map((loss) => ({ ...loss, file: output })));
  if (files.length === 0) refuse(output, "the format cannot hold what is listed above; name a .lurd");
  const [{ bytes }] = files;
  if (earlier && before) return { bytes: withComments(bytes, earlier, encoding), lost: [] };
  return { bytes, lost: typeof held === "string" ? [held] : [] };
}

function lurdOutput({ output: path, opened, rom, encoding, goal }: Destination, found: Found): FileOutput {
  const cartridge = link(opened.pack, rom);
  const machine = new Machine(cartridge);
  const format = solutionFormat(cartridge, "lurd");
  const wins = [...found].flatMap(([level, moves]) => (moves ? { level, replay: lurdReplay(moves) } : []));
  const bests = recordBests(machine, wins, format, rankedGoals(cartridge, goal), []);
  // Before the search, any level may yet get a solution.
  if (wins.length === 0) for (const level of found.keys()) bests.set(level, []);
  const merge = { joined: opened, machine, format, name: path, bests, goal };
  return {
    path,
    contentOver: (earlier) =>
      blaming(path, undefined, () =>
        mergeSolutions(merge, earlier, earlier && encodingOf(earlier, encoding)),
      ),
  };
}
