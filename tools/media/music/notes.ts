/** Reads one voice's line of bars, such as `c4 - e4 g4 | c4+e4 .`. See docs/music.md. */
import { CHORD, HOLD, REST } from "../../../vm/music.ts";
import { anyOf, quoted } from "../../io/wording.ts";

type Fail = (message: string) => never;

const SEMITONES: Record<string, number> = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 };
const ACCIDENTALS: Record<string, number> = { "": 0, "#": 1, "♯": 1, b: -1, "♭": -1 };
const MAX_CHORD = 4;

/** As MIDI counts them: c4 is middle C, and 60. */
function readPitch(word: string, fail: Fail): number {
  const [, letter, accidental, octave] =
    /^([a-g])([#♯b♭]?)([1-7])$/.exec(word) ??
    fail(`expected a note from c1 to b7, such as f#4 or bb3, or "-" or ".", but found ${quoted(word)}`);
  return 12 * (Number(octave) + 1) + SEMITONES[letter] + ACCIDENTALS[accidental];
}

function readSymbol(symbol: string, fail: Fail): number[] {
  if (symbol === "-") return [HOLD];
  if (symbol === ".") return [REST];
  const words = symbol.split("+");
  if (words.length > MAX_CHORD) fail(`a chord has at most ${MAX_CHORD} notes, not ${words.length}`);
  return words.map((word, at) => readPitch(word, fail) + (at < words.length - 1 ? CHORD : 0));
}

/** The symbols share the bar's steps evenly. */
function readBar(symbols: string[], steps: number, fail: Fail): number[] {
  const read = symbols.map((symbol) => readSymbol(symbol, fail));
  if (steps % symbols.length !== 0) {
    const counts = Array.from({ length: steps }, (_, at) => at + 1).filter((count) => steps % count === 0);
    fail(`a bar of ${steps} steps needs ${anyOf(counts.map(String))} symbols, not ${symbols.length}`);
  }
  return read.flatMap((notes) => [...notes, ...Array<number>(steps / symbols.length - 1).fill(HOLD)]);
}

/** Adds the line's bars to those that the voice already has in this part. */
export function addBars(bars: number[][], line: string, steps: number, fail: Fail): void {
  const texts = line.replace(/^\s*\||\|\s*$/g, "").split("|");
  texts.forEach((text, at) => {
    const failInBar: Fail = (message) => fail(`bar ${at + 1} of this line: ${message}`);
    const symbols = text.match(/\S+/g) ?? failInBar('it is empty; write "." for a silent bar');
    if (text.trim() !== "%") bars.push(readBar(symbols, steps, failInBar));
    else bars.push(bars.at(-1) ?? failInBar('"%" repeats the bar before, and there is none'));
  });
}
