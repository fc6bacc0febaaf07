/** What each section of a cartridge holds. docs/cartridge.md has the layout. */
import { ByteReader, ByteWriter } from "../bytes.ts";
import { CartridgeError } from "../fault.ts";
import { type Program, readProgram, writeProgram } from "../program.ts";
import { MAX_BUTTONS, MAX_SOUNDS } from "../registers.ts";
import {
  type Art,
  type Cartridge,
  type CartridgeLevel,
  type LegendEntry,
  type LevelCharacter,
  MAX_LEVELS,
  type Rom,
  type Sound,
  type Tone,
  WAVES,
} from "../types.ts";
import { validate } from "../validator.ts";
import { readTiles, writeTiles } from "./art-codec.ts";
import { openSections } from "./container.ts";
import { hasMoreHints, readMoreHints, writeMoreHints } from "./hints.ts";
import { readMarks, writeMarks } from "./marks.ts";
import { readMusic, writeMusic } from "./music.ts";
import { readStory, writeStory } from "./story.ts";

export { isCartridge } from "./container.ts";

const MAX_SOLUTIONS = 4_000_000;
export const MAX_LEGEND = 256;
const MAX_TONES = 256;
const TONE_LIMITS = { at: 10_000, ms: 10_000, from: 24_000, to: 24_000, volume: 100 } as const;
const TONE_FIELDS = Object.keys(TONE_LIMITS) as (keyof typeof TONE_LIMITS)[];
const LEVEL_TEXTS = ["title", "author", "notes", "password", "hint"] as const;

function writeGame(out: ByteWriter, rom: Rom): void {
  for (const text of [rom.rules, rom.name, rom.help]) out.text(text);
  out.byte(rom.realtime ? 1 : 0);
  out.list(rom.legend, ({ pictures, name, text }) => {
    out.list(pictures, (picture) => out.text(picture));
    out.text(name);
    out.text(text);
  });
}

function readGame(input: ByteReader): Omit<Rom, "program" | "art" | "sounds"> {
  return {
    rules: input.text(),
    name: input.text(),
    help: input.text(),
    realtime: input.byte() !== 0,
    legend: input.list(MAX_LEGEND, "legend entries", () => ({
      pictures: input.list(MAX_LEGEND, "pictures", () => input.text()),
      name: input.text(),
      text: input.text(),
    })),
  };
}

function writeSpoken(out: ByteWriter, legend: LegendEntry[]): void {
  for (const { spoken = [] } of legend)
    out.list(spoken, ({ picture, names }) => {
      out.text(picture);
      out.list(names, (name) => out.text(name));
    });
}

function readSpoken(input: ByteReader, legend: LegendEntry[]): void {
  for (const entry of legend) {
    const spoken = input.list(MAX_LEGEND, "spoken pictures", () => ({
      picture: input.text(),
      names: input.list(MAX_LEGEND, "spoken names", () => input.text()),
    }));
    if (spoken.length > 0) entry.spoken = spoken;
  }
}

function writeCharacters(out: ByteWriter, characters: LevelCharacter[]): void {
  out.list(characters, ({ character, name, pictures }) => {
    out.text(character);
    out.text(name);
    out.list(pictures, (picture) => out.text(picture));
  });
}

function readCharacters(input: ByteReader): LevelCharacter[] {
  return input.list(MAX_LEGEND, "characters", () => ({
    character: input.text(),
    name: input.text(),
    pictures: input.list(MAX_LEGEND, "pictures", () => input.text()),
  }));
}

function readButtons(input: ByteReader): string[] {
  return input.list(MAX_BUTTONS, "buttons", () => input.text());
}

function writeSounds(out: ByteWriter, sounds: Sound[]): void {
  out.list(sounds, ({ name, tones }) => {
    out.text(name);
    out.list(tones, (tone) => {
      out.unsigned(WAVES.indexOf(tone.wave));
      for (const field of TONE_FIELDS) out.unsigned(tone[field]);
    });
  });
}

function readSounds(input: ByteReader): Sound[] {
  return input.list(MAX_SOUNDS, "sounds", () => ({
    name: input.text(),
    tones: input.list(MAX_TONES, "tones", () => {
      const tone = { wave: WAVES[input.atMost(WAVES.length - 1, "wave")] } as Tone;
      for (const field of TONE_FIELDS) tone[field] = input.atMost(TONE_LIMITS[field], `a tone's ${field}`);
      return tone;
    }),
  }));
}

/** Field by field, not level by level: like packs better beside like. */
function writeLevels(out: ByteWriter, levels: CartridgeLevel[]): void {
  if (levels.length > MAX_LEVELS) throw new CartridgeError(`a cartridge holds at most ${MAX_LEVELS} levels`);
  out.list(levels, ({ data }) => out.blob(data));
  for (const field of LEVEL_TEXTS) for (const level of levels) out.text(level[field]);
}

function readLevels(input: ByteReader): CartridgeLevel[] {
  const levels = input.list(MAX_LEVELS, "levels", (): CartridgeLevel => {
    return { data: input.blob(), title: "", author: "", notes: "", password: "", hint: "", solutions: [] };
  });
  for (const field of LEVEL_TEXTS) for (const level of levels) level[field] = input.text();
  return levels;
}

function writeSolutions(out: ByteWriter, levels: CartridgeLevel[]): void {
  const all = levels.flatMap(({ solutions }, index) => solutions.map((solution) => ({ index, ...solution })));
  out.list(all, ({ index, title, notes, data }) => {
    out.unsigned(index);
    out.text(title);
    out.text(notes);
    out.blob(data);
  });
}

function readSolutions(input: ByteReader, levels: CartridgeLevel[]): void {
  input.list(MAX_SOLUTIONS, "solutions", () => {
    const level = levels[input.atMost(levels.length - 1, "a solution's level")];
    level.solutions.push({ title: input.text(), notes: input.text(), data: input.blob() });
  });
}

/** The `skipped` sections are left empty. */
export function writeSections(cartridge: Cartridge, skipped: string[] = []): Map<string, Uint8Array> {
  const { rom, levels } = cartridge;
  const sections = new Map<string, Uint8Array>();
  function section(tag: string, write: (out: ByteWriter) => void): void {
    const out = new ByteWriter();
    if (!skipped.includes(tag)) write(out);
    sections.set(tag, out.finish());
  }
  section("PACK", (out) => {
    for (const text of [cartridge.title, cartridge.author, cartridge.notes]) out.text(text);
    out.unsigned(cartridge.lastLevel);
    out.byte(cartridge.usePasswords ? 1 : 0);
  });
  section("GAME", (out) => writeGame(out, rom));
  section("CODE", (out) => writeProgram(out, rom.program));
  section("PALT", (out) => out.blob(rom.art.palette));
  section("TILE", (out) => writeTiles(out, rom.art));
  section("SNDS", (out) => writeSounds(out, rom.sounds));
  section("LEVL", (out) => writeLevels(out, levels));
  if (levels.some(({ solutions }) => solutions.length > 0))
    section("SOLN", (out) => writeSolutions(out, levels));
  const { characters, music, buttons } = rom;
  if (rom.legend.some(({ spoken }) => spoken)) section("SAYS", (out) => writeSpoken(out, rom.legend));
  if (characters) section("CHRS", (out) => writeCharacters(out, characters));
  if (levels.some(({ story }) => story)) section("STRY", (out) => writeStory(out, levels));
  if (levels.some(({ worksUnder }) => worksUnder)) section("MARK", (out) => writeMarks(out, levels));
  if (music) section("MUSC", (out) => writeMusic(out, music));
  if (buttons) section("BTNS", (out) => out.list(buttons, (name) => out.text(name)));
  if (hasMoreHints(levels)) section("HINT", (out) => writeMoreHints(out, levels));
  return sections;
}

export interface DecodeOptions {
  /** Spares the validation of a program that has been validated elsewhere, such as in the build. */
  isKnownValid?: (program: Program) => boolean;
}

/** Throws a `CartridgeError` for a file that is damaged, too new, or has invalid code. */
export function decodeCartridge(file: Uint8Array, options?: DecodeOptions): Cartridge {
  return decodeSections(openSections(file), options);
}

export function decodeSections(
  unpack: (tag: string) => Uint8Array | null,
  { isKnownValid }: DecodeOptions = {},
): Cartridge {
  const cartridge = readSections(unpack);
  if (!isKnownValid?.(cartridge.rom.program)) validate(cartridge.rom.program);
  return { ...cartridge, rom: { ...cartridge.rom } };
}

/** Leaves the program unvalidated. The art, which is most of the work, is read when first used. */
export function readSections(unpack: (tag: string) => Uint8Array | null): Cartridge {
  let art: Art | undefined;
  function section(tag: string, content: Uint8Array | null = unpack(tag)): ByteReader {
    if (!content) throw new CartridgeError(`the cartridge has no ${tag} section`);
    return new ByteReader(content, `the cartridge's ${tag} section`);
  }
  const pack = section("PACK");
  const cartridge: Cartridge = {
    title: pack.text(),
    author: pack.text(),
    notes: pack.text(),
    lastLevel: pack.unsigned(),
    usePasswords: pack.byte() !== 0,
    rom: {
      ...readGame(section("GAME")),
      program: readProgram(section("CODE")),
      get art(): Art {
        return (art ??= readTiles(section("TILE"), section("PALT").blob()));
      },
      sounds: readSounds(section("SNDS")),
    },
    levels: readLevels(section("LEVL")),
  };
  const spoken = unpack("SAYS");
  if (spoken) readSpoken(section("SAYS", spoken), cartridge.rom.legend);
  const characters = unpack("CHRS");
  if (characters) cartridge.rom.characters = readCharacters(section("CHRS", characters));
  const solutions = unpack("SOLN");
  if (solutions) readSolutions(section("SOLN", solutions), cartridge.levels);
  const story = unpack("STRY");
  if (story) readStory(section("STRY", story), cartridge.levels);
  const marks = unpack("MARK");
  if (marks) readMarks(section("MARK", marks), cartridge.levels);
  const music = unpack("MUSC");
  if (music) cartridge.rom.music = readMusic(section("MUSC", music));
  const buttons = unpack("BTNS");
  if (buttons) cartridge.rom.buttons = readButtons(section("BTNS", buttons));
  const hints = unpack("HINT");
  if (hints) readMoreHints(section("HINT", hints), cartridge.levels);
  return cartridge;
}
