/** A pack as a `.c2m` for each level and a script that lists them, and a player's wins as `.c2m` files. */
import type { StoryPage } from "../../../../vm/types.ts";
import type { Format, SolutionFormat, WriteOptions, WrittenPack } from "../../../game/game.ts";
import { leftOut } from "../../../game/losses.ts";
import { tryOrReport } from "../../../game/reading.ts";
import { storyPages, TOTAL_SCORE } from "../../../game/story.ts";
import { compareNames, type NamedFile, packFile, slug } from "../../../io/files.ts";
import type { Problem } from "../../../io/problem.ts";
import { encodeUtf8, oneLine } from "../../../io/text.ts";
import { encodeWindows1252, fitsWindows1252 } from "../../../io/windows-1252.ts";
import { counted } from "../../../io/wording.ts";
import type { Cc2Level, Cc2Pack } from "../level.ts";
import { winningReplay } from "../recording.ts";
import { commentIn, isC2g, readScript, runScript } from "./c2g.ts";
import { writeC2m } from "./c2m.ts";

function levelFileName({ levels }: Cc2Pack, place: number): string {
  const { number, title } = levels[place - 1];
  const digits = Math.max(3, String(levels.at(-1)!.number).length);
  return `${String(number).padStart(digits, "0")}-${slug(title) || "level"}.c2m`;
}

/** A script's strings have no escapes. */
function quote(text: string): string {
  return `"${text.replaceAll('"', "'")}"`;
}

function pageLines({ paragraphs }: StoryPage): string[] {
  const text = paragraphs.map((spans) => spans.map((span) => span.text).join("")).join("\n\n");
  const lines = text.split("\n").map((line) => {
    const parts = line.replaceAll("%", "%%").split(TOTAL_SCORE);
    return quote(parts.join("%ld")) + " score".repeat(parts.length - 1);
  });
  return ["script", ...lines, ";"];
}

function writeScript(pack: Cc2Pack): Uint8Array {
  const lines = pack.levels.flatMap((level, index) => [
    ...storyPages(level, "prologue").flatMap(pageLines),
    ...(level.number === (pack.levels[index - 1]?.number ?? 0) + 1 ? [] : [`${level.number} level =`]),
    `map ${quote(levelFileName(pack, index + 1))}`,
    ...storyPages(level, "epilogue").flatMap(pageLines),
  ]);
  const text = [`game ${quote(oneLine(pack.title) || "Untitled")}`, ...lines, ""].join("\r\n");
  return fitsWindows1252(text) ? encodeWindows1252(text) : encodeUtf8(text);
}

function lostFromLevel({ title, author, notes, hint, moreHints, number }: Cc2Level): Problem[] {
  const messages = [
    !fitsWindows1252([title, author, notes, hint, ...moreHints].join()) &&
      'a C2M has only Western European letters, and "?" for any other',
    moreHints.some((text) => text.includes("[")) && 'a hint in the notes of a C2M ends at "["',
  ];
  return messages.flatMap((message) => (message ? { severity: "warning", level: number, message } : []));
}

function writeLevelFiles(pack: Cc2Pack, { isOneFile }: WriteOptions = {}): WrittenPack {
  const { levels } = pack;
  const files = levels.map((level, index) => ({
    name: levelFileName(pack, index + 1),
    bytes: writeC2m(level),
  }));
  const others = levels.reduce((sum, { replays }) => sum + Math.max(0, replays.length - 1), 0);
  const inScript = [
    levels.some(({ story }) => story) && "the story",
    levels[0].number > 1 && "the level's number",
  ];
  const warnings = [
    ...leftOut("one C2M", isOneFile ? inScript : [], "to keep that, convert to a folder"),
    ...leftOut(
      "a C2M or C2G",
      [
        !!(pack.author || pack.notes) && "the pack's credits",
        others > 0 && counted(others, "solution after a level's first", "solutions after a level's first"),
      ],
      "to keep that, also convert to .cart",
    ),
  ];
  const all = isOneFile ? files : [...files, packFile(pack, "c2g", writeScript(pack))];
  return {
    files: all.sort((one, other) => compareNames(one.name, other.name)),
    losses: levels.flatMap(lostFromLevel),
    warnings,
  };
}

export const c2mFormat: Format<Cc2Pack> = {
  id: "c2m",
  isFilePerLevel: true,
  listExtension: "c2g",
  write: writeLevelFiles,
};

export const c2mSolutions: SolutionFormat<Cc2Pack, Uint8Array> = {
  id: "c2m",
  name: "C2M",
  about: "A zip of the levels, each with your replay in it.",
  record: winningReplay,
  levelFileName,
  write({ pack }, bests) {
    const [[place, [replay]]] = bests;
    return writeC2m({ ...pack.levels[place - 1], replays: [replay] });
  },
};

/** What a script has that its pack does not. */
export function scriptExtras(file: NamedFile, encoding?: string): Map<string, string> {
  const script = isC2g(file, encoding) ? tryOrReport([], () => readScript(file, encoding)) : undefined;
  const tunes = (script && tryOrReport([], () => runScript(script, () => undefined))?.tunes) ?? [];
  const comments = script?.lines.flatMap((line) => commentIn(line) ?? []) ?? [];
  return new Map([
    ...tunes.map((tune) => [tune, "its script's music"] as const),
    ...comments
      .map((comment) => [comment, "its script's comments"] as const)
      .filter(([text]) => text !== ";"),
  ]);
}
