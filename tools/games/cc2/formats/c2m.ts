/** A `.c2m` file, which is one level: a run of sections, each a tag, a 32-bit length and that many bytes. */
import { md5 } from "@noble/hashes/legacy.js";
import { dequal } from "dequal";
import { BlobMode } from "../../../../roms/cc2/layout.ts";
import { FRAME_RATE } from "../../../../vm/registers.ts";
import { isSameBytes, joinBytes, readU16, readU32, u16, u32, untilZero } from "../../../io/bytes.ts";
import type { NamedFile } from "../../../io/files.ts";
import { MAX_COUNT } from "../../../io/limits.ts";
import { InputError, type Problem } from "../../../io/problem.ts";
import { oneLine } from "../../../io/text.ts";
import { decodeWindows1252, encodeWindows1252 } from "../../../io/windows-1252.ts";
import { quoted } from "../../../io/wording.ts";
import { replayLength } from "../../../replay/replay.ts";
import type { Cc2Level, Section } from "../level.ts";
import { MAX_C2M_BYTES, MAX_REPLAY_HOURS, MAX_SECTIONS } from "../limits.ts";
import { MAX_UNPACKED, pack, unpack } from "./compression.ts";
import { readMap, writeMap } from "./map.ts";
import { CODE_MARKER, readNotes, writeNotes } from "./notes.ts";
import { readReplay, REPLAY_HEADER } from "./replay.ts";

const SECTION_HEADER = 8;
const USUAL_VERSION = "7";
/** A level's fields say all that these do. */
const READ_WHOLE = ["TITL", "AUTH", "CLUE", "MAP ", "PACK", "REPL", "PRPL", "END "];

/** Places in the section of options. */
enum Options {
  Time = 0,
  View = 2,
  ReplayWins = 3,
  ReplayHash = 6,
  HiddenWires = 22,
  Cc1Boots = 23,
  BlobMode = 24,
  Size = 25,
}

enum View {
  Wide,
  Narrow,
  Split,
}

interface PlacedSection extends Section {
  /** Where its bytes are in the file. */
  at: number;
}

/** The tag is followed by a small length, which no text has. */
export function isC2m(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === "CC2M" && !bytes[7];
}

function textOf(section?: Section): string {
  return section ? decodeWindows1252(untilZero(section.bytes)).replace(/\r\n?/g, "\n") : "";
}

/** The section may stop early, and the rest then has its defaults. */
function fullOptions(section?: Section): Uint8Array {
  const options = new Uint8Array(Options.Size);
  options[Options.BlobMode] = BlobMode.FourPatterns;
  options.set(section?.bytes.subarray(0, Options.Size) ?? []);
  return options;
}

function readSections(bytes: Uint8Array, fail: (byte: number, message: string) => never): PlacedSection[] {
  const sections: PlacedSection[] = [];
  for (let start = 0; sections.at(-1)?.tag !== "END ";) {
    const at = start + SECTION_HEADER;
    if (at > bytes.length) fail(start, "the file is cut short: it has no END section");
    if (sections.length === MAX_SECTIONS) fail(start, `the file has more than ${MAX_SECTIONS} sections`);
    const tag = String.fromCharCode(...bytes.subarray(start, start + 4));
    const size = tag === "END " ? 0 : readU32(bytes, start + 4);
    if (at + size > bytes.length)
      fail(start, `the section ${quoted(tag)} needs ${size} bytes, but only ${bytes.length - at} remain`);
    sections.push({ tag, at, bytes: new Uint8Array(bytes.subarray(at, at + size)) });
    start = at + size;
  }
  return sections;
}

/** Throws InputError if the level cannot be played. A replay that cannot be read is reported and left out. */
export function readC2m({ name: file, bytes }: NamedFile, problems: Problem[]): Cc2Level {
  function fail(byte: number | undefined, message: string, cell?: Problem["cell"]): never {
    throw new InputError({ file, byte, message, ...(cell && { cell }) });
  }
  function warn({ at }: PlacedSection, message: string): void {
    problems.push({ severity: "warning", file, byte: at, message });
  }
  if (!isC2m(bytes)) fail(0, "this is not a C2M file, which starts with CC2M");
  if (bytes.length > MAX_C2M_BYTES) fail(undefined, `a C2M file may have at most ${MAX_C2M_BYTES >> 20} MiB`);
  const sections = readSections(bytes, fail);
  const find = (...tags: string[]): PlacedSection | undefined =>
    sections.findLast(({ tag }) => tags.includes(tag));
  const unpacked = (section: PlacedSection, what: string): Uint8Array =>
    section.tag.startsWith("P")
      ? unpack(section.bytes, (at, message) => fail(section.at + at, `the packed ${what} ${message}`))
      : section.bytes;

  function readReplays(): Uint8Array[] {
    const section = find("PRPL", "REPL");
    try {
      const replay = section && unpacked(section, "replay");
      if (!replay || replay.length < REPLAY_HEADER + 2) return [];
      if (replayLength(readReplay(replay)) > MAX_REPLAY_HOURS * 3600 * FRAME_RATE)
        fail(section.at, `the replay is longer than ${MAX_REPLAY_HOURS} hours`);
      return [replay];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const [problem] = error.problems;
      problems.push({ ...problem, message: `${problem.message}; the level is read without it` });
      return [];
    }
  }

  const options = fullOptions(find("OPTN"));
  const failOption = (place: Options, message: string): never => fail(find("OPTN")!.at + place, message);
  if (options[Options.View] === View.Split)
    failOption(Options.View, "a split screen for two people is not supported");
  if (!(options[Options.BlobMode] in BlobMode))
    failOption(Options.BlobMode, `unknown blob mode ${options[Options.BlobMode]}`);
  const map = find("PACK", "MAP ") ?? fail(undefined, "the file has no map");
  const level = readMap(unpacked(map, "map"), (message, cell) => fail(undefined, message, cell));

  const note = find("NOTE");
  const notes = readNotes(textOf(note));
  if (notes.jetPeriod > MAX_COUNT) fail(note!.at, `the period of [JETLIFE] is over ${MAX_COUNT}`);
  if (notes.notes.includes(CODE_MARKER)) warn(note!, `the script code after ${CODE_MARKER} is not run`);
  const extension = sections.find(({ tag }) => tag.startsWith("LX"));
  if (extension)
    warn(extension, `the section ${quoted(extension.tag)} is another program's, and has no effect`);
  const isKept = ({ tag }: Section): boolean =>
    tag === "NOTE" ? textOf(note) !== notes.notes : !READ_WHOLE.includes(tag);
  return {
    ...level,
    ...notes,
    title: oneLine(textOf(find("TITL"))),
    author: oneLine(textOf(find("AUTH"))),
    hint: textOf(find("CLUE")).trim(),
    time: readU16(options, Options.Time),
    hasWideView: options[Options.View] !== View.Narrow,
    hasHiddenWires: options[Options.HiddenWires] !== 0,
    hasCc1Boots: options[Options.Cc1Boots] !== 0,
    blobMode: options[Options.BlobMode],
    replays: readReplays(),
    keptSections: sections.filter(isKept).map((section) => ({ tag: section.tag, bytes: section.bytes })),
  };
}

function textSection(tag: string, text: string): Section | undefined {
  return text
    ? { tag, bytes: joinBytes([encodeWindows1252(text.replaceAll("\n", "\r\n")), [0]]) }
    : undefined;
}

function packedSection(tag: string, plainTag: string, bytes: Uint8Array): Section {
  return bytes.length > MAX_UNPACKED ? { tag: plainTag, bytes } : { tag, bytes: pack(bytes) };
}

function writeOptions(level: Cc2Level, kept: Section | undefined): Section {
  const options = fullOptions(kept);
  const [replay] = level.replays;
  options.set(u16(level.time), Options.Time);
  options[Options.View] = level.hasWideView ? View.Wide : View.Narrow;
  options[Options.HiddenWires] = +level.hasHiddenWires;
  options[Options.Cc1Boots] = +level.hasCc1Boots;
  options[Options.BlobMode] = level.blobMode;
  const hash = replay ? md5(replay) : new Uint8Array(Options.HiddenWires - Options.ReplayHash);
  // A replay takes the place of the file's own only once it has won.
  if (!isSameBytes(hash, options.subarray(Options.ReplayHash, Options.HiddenWires)))
    options[Options.ReplayWins] = replay ? 1 : 0;
  options.set(hash, Options.ReplayHash);
  return { tag: "OPTN", bytes: joinBytes([options, kept?.bytes.subarray(Options.Size) ?? []]) };
}

/** The file gets the level's first replay. */
export function writeC2m(level: Cc2Level): Uint8Array {
  const { notes, moreHints, jetPeriod, replays, keptSections } = level;
  const kept = (wanted: string): Section | undefined => keptSections.findLast(({ tag }) => tag === wanted);
  const isNoteCurrent = dequal(readNotes(textOf(kept("NOTE"))), { notes, moreHints, jetPeriod });
  const sections = [
    kept("CC2M") ?? textSection("CC2M", USUAL_VERSION),
    kept("LOCK"),
    kept("VERS"),
    textSection("TITL", level.title),
    textSection("CLUE", level.hint),
    textSection("AUTH", level.author),
    isNoteCurrent ? kept("NOTE") : textSection("NOTE", writeNotes(level)),
    writeOptions(level, kept("OPTN")),
    packedSection("PACK", "MAP ", writeMap(level)),
    replays[0] && packedSection("PRPL", "REPL", replays[0]),
    ...keptSections.filter(({ tag }) => !["CC2M", "LOCK", "VERS", "NOTE", "OPTN"].includes(tag)),
    { tag: "END ", bytes: new Uint8Array() },
  ];
  return joinBytes(
    sections.flatMap((section) =>
      section
        ? [
            Array.from(section.tag, (letter) => letter.charCodeAt(0)),
            u32(section.bytes.length),
            section.bytes,
          ]
        : [],
    ),
  );
}
