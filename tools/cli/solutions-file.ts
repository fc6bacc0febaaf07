/** The `-o` of `solve` and `optimize`, which adds to what the file holds already. */
import { isUtf8 } from "node:buffer";
import { existsSync } from "node:fs";
import { extname } from "node:path";
import type { Rom } from "../../vm/types.ts";
import { attempt, startReading } from "../game/reading.ts";
import { type JoinedPack, partsOf } from "../game/sources.ts";
import { withSolutions } from "../games/sokoban/formats/add-solutions.ts";
import { readLurdText, withLurdLines } from "../games/sokoban/formats/lurd.ts";
import { placeFinder } from "../games/sokoban/formats/open.ts";
import { isSokobanPack, type SokobanPack } from "../games/sokoban/level.ts";
import { compareBy, type Goal, isAsGood } from "../games/sokoban/ranking.ts";
import { winningMoves } from "../games/sokoban/winning-moves.ts";
import type { NamedFile } from "../io/files.ts";
import { hasError, type Problem } from "../io/problem.ts";
import { decodeText } from "../io/encodings.ts";
import { readFile } from "../node/files.ts";
import { isStream, requireWritableFile, writeWhole } from "../node/writing.ts";
import { type OpenedPack, openPack } from "../packs/open.ts";
import { writePack } from "../packs/write.ts";
import { refuse } from "./convert-input.ts";
import { printProblems, UsageError } from "./output.ts";

export type OpenedSokoban = OpenedPack & JoinedPack<SokobanPack>;

export function isSokoban<Opened extends OpenedPack>(opened: Opened): opened is Opened & OpenedSokoban {
  return isSokobanPack(opened.pack);
}

interface Destination {
  output: string;
  opened: OpenedSokoban;
  rom: Rom;
  encoding?: string;
  /** Without one, a LURD line gives way only to a solution that is as good in both counts. */
  goal?: Goal;
}

/** LURD by level number, or "" where none has been found. */
type Found = Map<number, string>;

/** Refuses before the search what would be refused after it. */
export function requireSavable(destination: Destination, levels: number[]): void {
  contentFor(destination, new Map(levels.map((level) => [level, ""])));
}

/** The file is read afresh, as another run may have added to it during the search. */
export function saveSolutions(destination: Destination, found: Found): void {
  const content = contentFor(destination, found);
  if (content !== undefined) writeWhole(destination.output, content);
}

/** Nothing if the file has all of it already. */
function contentFor(destination: Destination, found: Found): Uint8Array | string | undefined {
  const { output } = destination;
  const extension = extname(output).toLowerCase();
  if (extension !== ".sok" && extension !== ".lurd")
    throw new UsageError(`${output}: solutions are written to a .sok or .lurd`);
  requireWritableFile(output);
  const file = existsSync(output) && !isStream(output) ? readFile(output) : undefined;
  const earlier = file?.bytes.length ? file : undefined;
  // An earlier output is UTF-8, whatever the input is.
  const encoding = earlier && isUtf8(earlier.bytes) ? undefined : destination.encoding;
  return (extension === ".sok" ? sokContent : lurdContent)({ ...destination, encoding }, found, earlier);
}

function refuseUnread(output: string, problems: Problem[]): never {
  printProblems(problems.slice(0, 1));
  refuse(output, "what could not be read in it would be lost; name another file");
}

function packIn(file: NamedFile, { output, encoding }: Destination): SokobanPack {
  const problems: Problem[] = [];
  const opened = attempt(problems, () => openPack([file], { encoding }));
  if (!opened || hasError(opened.problems)) refuseUnread(output, opened?.problems ?? problems);
  if (!isSokoban(opened) || opened.rom || opened.parts?.[0].file !== file.name)
    refuse(output, "it holds something else than Sokoban levels as text; name another file");
  return opened.pack;
}

function sokContent(destination: Destination, found: Found, earlier?: NamedFile): Uint8Array | undefined {
  const { output, opened, rom } = destination;
  const before = earlier && packIn(earlier, destination);
  const pack = withSolutions(opened.pack, found, rom, before);
  const count = ({ levels }: SokobanPack): number =>
    levels.reduce((sum, { records }) => sum + records.length, levels.length);
  const { files, losses } = writePack(pack, "sok");
  printProblems(losses.map((loss) => ({ ...loss, file: output })));
  if (files.length === 0) refuse(output, "the format cannot hold what is listed above; name a .lurd");
  return before && count(before) === count(pack) ? undefined : files[0].bytes;
}

function lurdContent(destination: Destination, found: Found, earlier?: NamedFile): string | undefined {
  const { output, opened, rom, encoding, goal } = destination;
  const places = placeFinder(partsOf<SokobanPack>(opened))(output);
  const placeOf = new Map(places.map((level, place) => [level, place]));
  const text = earlier ? decodeText(earlier, encoding) : "";
  const problems: Problem[] = [];
  const lines = readLurdText(text, startReading(output, problems), places.length);
  if (problems.length > 0) refuseUnread(output, problems);
  const changes = new Map<number, string>();
  for (const [number, moves] of found) {
    const level = opened.pack.levels[number - 1];
    const place = placeOf.get(level);
    if (place === undefined)
      refuse(
        output,
        `by its name it is for one file of the pack, which lacks level ${number}; name another file`,
      );
    const old = lines[place] ? winningMoves(level, rom, lines[place]) : "";
    if (old === undefined)
      refuse(output, `its moves for level ${number} do not win, and would be lost; name another file`);
    if (!moves) continue;
    const isBetter =
      compareBy(goal ?? "moves")(moves, old) < 0 && (goal !== undefined || isAsGood(moves, old));
    if (!old || isBetter) changes.set(place, moves);
  }
  return earlier && changes.size === 0 ? undefined : withLurdLines(text, places.length, changes);
}
