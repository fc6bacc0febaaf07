/** Reads a game's `tunes.music`. See docs/music.md. */
import {
  HOLD,
  INSTRUMENTS,
  MAX_TUNE_NOTES,
  MAX_TUNE_SECONDS,
  MAX_TUNES,
  MAX_VOICES,
  noteCount,
  type Pace,
  PACE_LIMITS,
  REST,
  type Tune,
  type Voice,
} from "../../../vm/music.ts";
import type { NamedFile } from "../../io/files.ts";
import { InputError } from "../../io/problem.ts";
import { readSource } from "../../io/source-files.ts";
import { anyOf, counted, quoted } from "../../io/wording.ts";
import { JINGLES } from "./choose.ts";
import { addBars } from "./notes.ts";

const MAX_FILE_BYTES = 256 * 1024;
const MAX_PARTS = 64;
const USUAL_PACE: Pace = { tempo: 100, beats: 4, steps: 2, swing: 50 };
const KEYWORDS = ["tune", "jingle", ...Object.keys(PACE_LIMITS), "voice", "part", "play"];

interface Bars {
  /** Where the voice's first line in the part is. */
  line: number;
  bars: number[][];
}

interface Part {
  line: number;
  /** By the voice's name. */
  voices: Map<string, Bars>;
}

/** A tune that is still being read. */
interface Draft extends Omit<Tune, "voices"> {
  line: number;
  voices: Map<string, Omit<Voice, "notes">>;
  parts: Map<string, Part>;
  /** The part that lines of notes go to. */
  part?: Part;
  order: { name: string; line: number }[];
}

class MusicReader {
  private readonly tunes: Tune[] = [];
  private draft?: Draft;
  private line = 0;

  constructor(private readonly file: string) {}

  read(text: string): Tune[] {
    for (const line of text.toLowerCase().split("\n")) {
      this.line++;
      // A sharp follows its letter, so it starts no comment.
      this.readLine(line.replace(/(^|\s)#.*/s, "").trim());
    }
    this.finishTune();
    return this.tunes;
  }

  private fail(message: string, line: number = this.line): never {
    throw new InputError({ file: this.file, line, message });
  }

  private readLine(text: string): void {
    if (!text) return;
    const [keyword, ...words] = text.split(/\s+/);
    if (keyword === "tune" || keyword === "jingle") return this.startTune(keyword, words);
    const draft = this.draft ?? this.fail(`expected "tune NAME" or "jingle NAME", but found ${quoted(text)}`);
    const [, voice, notes] = /^([^\s:]+)\s*:(.*)$/s.exec(text) ?? [];
    if (voice && (draft.voices.has(voice) || !KEYWORDS.includes(voice))) this.addNotes(draft, voice, notes);
    else if (Object.hasOwn(PACE_LIMITS, keyword)) this.setPace(draft, keyword as keyof Pace, words);
    else if (keyword === "voice") this.addVoice(draft, words);
    else if (keyword === "part") this.startPart(draft, words);
    else if (keyword === "play" && words.length === 0) this.fail('expected "play" and the names of parts');
    else if (keyword === "play") for (const name of words) draft.order.push({ name, line: this.line });
    else
      this.fail(
        `expected ${anyOf([...KEYWORDS, "a voice's name and a colon"])}, but found ${quoted(keyword)}`,
      );
  }

  private newName(word: string = "", what: string, taken: Iterable<string>): string {
    if (!/^[a-z][\w-]{0,39}$/.test(word))
      this.fail(
        `expected the ${what}'s name: a letter, then up to 39 letters, digits, "-" or "_", but found ${quoted(word)}`,
      );
    if ([...taken].includes(word)) this.fail(`there is already a ${what} ${quoted(word)}`);
    return word;
  }

  private whole(word: string = "", what: string, [least, most]: number[]): number {
    if (/^\d+$/.test(word) && Number(word) >= least && Number(word) <= most) return Number(word);
    return this.fail(`${what} must be a whole number from ${least} to ${most}, not ${quoted(word)}`);
  }

  private unknown(what: string, name: string, known: Iterable<string>, line?: number): never {
    const names = [...known].slice(0, 20).join(", ") || "none";
    return this.fail(`there is no ${what} ${quoted(name)}; there are: ${names}`, line);
  }

  private startTune(keyword: string, words: string[]): void {
    this.finishTune();
    if (this.tunes.length === MAX_TUNES) this.fail(`a game has at most ${MAX_TUNES} tunes and jingles`);
    const isJingle = keyword === "jingle";
    const taken = this.tunes.filter((tune) => tune.isJingle === isJingle).map((tune) => tune.name);
    const name = this.newName(words.join(" "), keyword, taken);
    if (isJingle && !JINGLES.some((known) => known === name)) this.unknown("jingle", name, JINGLES);
    const { line } = this;
    this.draft = { name, isJingle, ...USUAL_PACE, line, voices: new Map(), parts: new Map(), order: [] };
  }

  private setPace(draft: Draft, field: keyof Pace, words: string[]): void {
    if (draft.part) this.fail(`${field} must come before the tune's first part`);
    draft[field] = this.whole(words.join(" "), field, PACE_LIMITS[field]);
  }

  private addVoice({ voices }: Draft, [word, kind, ...options]: string[]): void {
    if (voices.size === MAX_VOICES) this.fail(`a tune has at most ${MAX_VOICES} voices`);
    const name = this.newName(word, "voice", voices.keys());
    if (!kind)
      this.fail(`expected "voice NAME INSTRUMENT", where the instrument is ${anyOf([...INSTRUMENTS])}`);
    const instrument =
      INSTRUMENTS.find((known) => known === kind) ?? this.unknown("instrument", kind, INSTRUMENTS);
    const voice = { instrument, volume: 50, pan: 50 };
    for (let at = 0; at < options.length; at += 2) {
      const option = options[at];
      if (option !== "volume" && option !== "pan")
        this.fail(`expected "volume" or "pan", but found ${quoted(option)}`);
      voice[option] = this.whole(options[at + 1], option, [0, 100]);
    }
    voices.set(name, voice);
  }

  private startPart(draft: Draft, [word, ...rest]: string[]): void {
    const { parts } = draft;
    if (parts.size === MAX_PARTS) this.fail(`a tune has at most ${MAX_PARTS} parts`);
    const name = this.newName(word, "part", parts.keys());
    if (rest.length > 0 && (rest.length !== 2 || rest[0] !== "like"))
      this.fail('expected "part NAME" or "part NAME like OTHER"');
    const model = rest[1] && (parts.get(rest[1]) ?? this.unknown("earlier part", rest[1], parts.keys()));
    draft.part = { line: this.line, voices: new Map(model ? model.voices : []) };
    parts.set(name, draft.part);
  }

  private addNotes({ voices, part, beats, steps }: Draft, voice: string, text: string): void {
    if (!voices.has(voice)) this.unknown("voice", voice, voices.keys());
    if (!part) this.fail('notes must follow a line such as "part a"');
    const earlier = part.voices.get(voice);
    // What came from the part's model is replaced, and never added to.
    const own = earlier && earlier.line > part.line ? earlier : { line: this.line, bars: [] };
    part.voices.set(voice, own);
    if (text.trim()) addBars(own.bars, text, beats * steps, (message) => this.fail(message));
    else if (own.bars.length === 0) part.voices.delete(voice);
  }

  private barCount(name: string, { line, voices }: Part): number {
    const [first, ...others] = voices;
    if (!first) this.fail(`part ${quoted(name)} has no notes`, line);
    const count = first[1].bars.length;
    for (const [voice, { bars, line: its }] of others) {
      if (bars.length === count) continue;
      const lengths = `${quoted(voice)} has ${counted(bars.length, "bar")}, but ${quoted(first[0])} has ${count}`;
      this.fail(`in part ${quoted(name)}, ${lengths}`, its > line ? its : line);
    }
    return count;
  }

  /** The parts as they are played, and the number of bars in each. */
  private played({ parts, order, line, beats, tempo }: Draft): [Part, number][] {
    const counts = new Map([...parts].map(([name, part]) => [part, this.barCount(name, part)]));
    const entries = order.length > 0 ? order : [...parts].map(([name, part]) => ({ name, line: part.line }));
    if (entries.length === 0) this.fail("this tune has no part", line);
    let bars = 0;
    return entries.map(({ name, line: its }) => {
      const part = parts.get(name) ?? this.unknown("part", name, parts.keys(), its);
      bars += counts.get(part)!;
      if (bars * beats * 60 > MAX_TUNE_SECONDS * tempo)
        this.fail(`with part ${quoted(name)} the tune is over the limit of ${MAX_TUNE_SECONDS} seconds`, its);
      return [part, counts.get(part)!];
    });
  }

  private finishTune(): void {
    const { draft } = this;
    if (!draft) return;
    const { name, isJingle, tempo, beats, steps, swing, line } = draft;
    if (swing !== USUAL_PACE.swing && steps % 2 !== 0) this.fail("swing needs an even number of steps", line);
    const played = this.played(draft);
    const silence = (bars: number): number[] => [REST, ...Array<number>(bars * beats * steps - 1).fill(HOLD)];
    const voices = [...draft.voices].map(([voice, sound]): Voice => {
      const notes = played.flatMap(([part, bars]) => part.voices.get(voice)?.bars.flat() ?? silence(bars));
      return { ...sound, notes: Uint8Array.from(notes) };
    });
    const tune = { name, isJingle, tempo, beats, steps, swing, voices };
    const count = noteCount(tune);
    if (count > MAX_TUNE_NOTES)
      this.fail(`this tune plays ${count} notes, and the limit is ${MAX_TUNE_NOTES}`, line);
    this.tunes.push(tune);
  }
}

/** Throws InputError for the first thing that is wrong. */
export function readTunes(file: NamedFile): Tune[] {
  if (file.bytes.length > MAX_FILE_BYTES)
    throw new InputError({
      file: file.name,
      message: `the file is over the limit of ${MAX_FILE_BYTES} bytes`,
    });
  return new MusicReader(file.name).read(readSource(file));
}
