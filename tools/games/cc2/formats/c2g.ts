/** A `.c2g` script, run as far as it is a plain list of levels and story pages. Whatever else it does is refused. */
import { TOTAL_SCORE } from "../../../game/story.ts";
import { decodeText, peekText } from "../../../io/encodings.ts";
import type { NamedFile } from "../../../io/files.ts";
import { InputError, type Problem } from "../../../io/problem.ts";
import { MAX_LEVEL_NUMBER, MAX_SCRIPT_BYTES } from "../limits.ts";

export interface Script {
  file: string;
  lines: string[];
}

/** A file that a script names. */
export interface Reference {
  /** The script's name and line. */
  place: { file: string; line: number };
  /** As the script spells it. */
  written: string;
  /** From the script's folder, with "/". There is none if it leads out of that folder. */
  path?: string;
}

export interface Playlist {
  title: string;
  /** `pages` come before the level. */
  levels: (Reference & { number: number; pages: string[] })[];
  lastPages: string[];
  /** The music that it chooses. */
  tunes: string[];
  warnings: Problem[];
}

/** A number, or nothing where that depends on how the levels are played. */
interface Value {
  value?: number;
  variable?: string;
}

interface Word {
  /** A name or operator is in lower case, and a string has no quotes. */
  text: string;
  isString: boolean;
  column: number;
}

const CONSTANTS: Record<string, number> = {
  continue: 1,
  replay: 2,
  silent: 4,
  ktools: 16,
  ktime: 32,
  no_bonus: 64,
  male: 22,
  female: 86,
};
const REFUSED_FLAGS: Record<string, string> = {
  replay: "plays replays in place of levels",
  ktools: "carries keys and tools between levels",
  ktime: "carries the time between levels",
  no_bonus: "turns bonus flags off",
};
/** Playing a level changes these. */
const RESULTS = ["score", "exit", "gender", "keys", "tools", "tleft"];
const SETTINGS = [
  "level",
  "flags",
  "enter",
  "speed",
  "line",
  "reg1",
  "reg2",
  "reg3",
  "reg4",
  "menu",
  "result",
];
const VARIABLES = [...RESULTS, ...SETTINGS, "rand"];
const COMMANDS = ["game", "map", "music", "script", "do", "goto", "chdir", "chain", "edit"];
const OPERATORS: Record<string, (left: number, right: number) => number | boolean> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": Math.imul,
  "/": (left, right) => left / right,
  "%": (left, right) => left % right,
  "&": (left, right) => left & right,
  "|": (left, right) => left | right,
  "^": (left, right) => left ^ right,
  "==": (left, right) => left === right,
  "!=": (left, right) => left !== right,
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
  "&&": (left, right) => left !== 0 && right !== 0,
  "||": (left, right) => left !== 0 || right !== 0,
};
const NAMES = [...COMMANDS, ...VARIABLES, ...Object.keys(CONSTANTS)];
/** A string, a comment, a label, a number, an operator or a name. Any other character is skipped. */
const WORD = new RegExp(
  String.raw`"([^"]*)"?|;.*|#\S*|\d+|[=!<>]=|&&|\|\||[-+*/%&|^<>=]|${NAMES.join("|")}`,
  "gi",
);
const PLAIN_LIST = "without the script, its levels are a pack in the order of their names";

export function isC2g({ name, bytes }: NamedFile, encoding?: string): boolean {
  if (/\.c2g$/i.test(name)) return true;
  const head = peekText(bytes, encoding);
  return /^\s*game\s*"/i.test(head) && /\.c2m"/i.test(head);
}

export function readScript(source: NamedFile, encoding?: string): Script {
  const { name: file, bytes } = source;
  if (bytes.length > MAX_SCRIPT_BYTES)
    throw new InputError({ file, message: `a script may have at most ${MAX_SCRIPT_BYTES >> 20} MiB` });
  return { file, lines: decodeText(source, encoding).split("\n") };
}

function wordsOf(line: string): Word[] {
  if (line === "") return [];
  return Array.from(line.matchAll(WORD), (match) => ({
    text: match[1] ?? match[0].toLowerCase(),
    isString: match[1] !== undefined,
    column: match.index + 1,
  })).filter(({ text, isString }) => isString || !/^[;#]/.test(text));
}

/** The line's comment, if it has one. */
export function commentIn(line: string): string | undefined {
  return line.match(WORD)?.find((word) => word.startsWith(";"));
}

/** Nothing if `path` leads out of the script's folder, or `folder` has already. */
function resolve(folder: string | undefined, path: string): string | undefined {
  if (folder === undefined || /^([/\\]|[a-z]:)/i.test(path)) return undefined;
  const parts: string[] = [];
  for (const part of `${folder}/${path}`.split(/[/\\]/)) {
    if (part === ".." && parts.pop() === undefined) return undefined;
    if (!["", ".", ".."].includes(part)) parts.push(part);
  }
  return parts.join("/");
}

class Interpreter {
  readonly playlist: Playlist = { title: "", levels: [], lastPages: [], tunes: [], warnings: [] };
  private readonly variables = new Map<string, number | undefined>([["level", 1]]);
  private place = { file: "", line: 0 };
  /** Where paths start, as `chdir` has left it. */
  private folder?: string;

  /** Gives the script that this one chains to, if any. */
  run({ file, lines }: Script): Reference | undefined {
    this.folder = "";
    let page: string[] | undefined;
    // A last comment ends a page that runs to the end of the file.
    for (const [index, line] of [...lines, ";"].entries()) {
      this.place = { file, line: index + 1 };
      const words = wordsOf(line);
      if (page && /^\s*("|$)/.test(line)) {
        page.push(this.pageLine(words));
        continue;
      }
      if (page?.some(Boolean)) this.playlist.lastPages.push(page.join("\n").trim());
      const ending = this.runLine(words);
      if (typeof ending === "object") return ending;
      page = ending === "page" ? [] : undefined;
    }
    return undefined;
  }

  private runLine(words: Word[]): Reference | "page" | void {
    const { playlist } = this;
    const stack: Value[] = [];
    for (const [index, word] of words.entries()) {
      const { text, column } = word;
      const argument = (): string =>
        words[index + 1]?.isString
          ? words[index + 1].text
          : this.fail(`${text} needs a path in quotes`, column);
      if (word.isString) {
        const command = words[index - 1]?.text;
        if (command === "game") playlist.title ||= text.trim();
        if (command === "music") playlist.tunes.push(text);
      } else if (text === "do" || text === "goto") this.refuse(`branches (${text})`, column);
      else if (text === "map") return this.addLevel(argument(), column);
      else if (text === "chain") return this.reference(argument());
      else if (text === "chdir") this.folder = resolve(this.folder, argument());
      else if (text === "script") return "page";
      else if (text === "edit") return;
      else this.calculate(word, stack);
    }
  }

  private calculate({ text, column }: Word, stack: Value[]): void {
    if (/^\d/.test(text)) stack.push({ value: Number(text) | 0 });
    else if (text in CONSTANTS) stack.push({ value: CONSTANTS[text] });
    else if (VARIABLES.includes(text)) stack.push({ variable: text, value: this.valueOf(text) });
    else if (text === "=" && stack.length >= 2) {
      const [{ value }, { variable }] = stack.splice(-2);
      if (variable) this.assign(variable, value, column);
      stack.push({ value });
    } else if (text in OPERATORS && stack.length >= 2) {
      const [{ value: left }, { value: right }] = stack.splice(-2);
      const isKnown = left !== undefined && right !== undefined;
      stack.push({ value: isKnown ? Number(OPERATORS[text](left, right)) | 0 : undefined });
    }
  }

  private valueOf(variable: string): number | undefined {
    if (variable === "rand") return undefined;
    if (variable === "line") return this.place.line;
    return this.variables.has(variable) ? this.variables.get(variable) : 0;
  }

  private assign(variable: string, value: number | undefined, column: number): void {
    if (variable === "score") return;
    if (variable === "line") this.refuse("branches (line)", column);
    if (value === undefined && ["level", "flags", "enter", "speed"].includes(variable))
      this.refuse(`sets ${variable} by chance, or by how a level was played,`, column);
    if (variable === "enter" && value! > 0) this.refuse("chooses where a level starts (enter)", column);
    if (variable === "speed" && value! > 1) this.refuse("speeds the game up (speed)", column);
    for (const [flag, effect] of variable === "flags" ? Object.entries(REFUSED_FLAGS) : [])
      if (value! & CONSTANTS[flag]) this.refuse(`${effect} (${flag})`, column);
    this.variables.set(variable, value);
  }

  private addLevel(path: string, column: number): void {
    const { levels, lastPages } = this.playlist;
    const number = this.valueOf("level")!;
    const before = levels.at(-1)?.number ?? 0;
    if (number < 1 || number > MAX_LEVEL_NUMBER)
      this.fail(`this level's number is ${number}, and must be from 1 to ${MAX_LEVEL_NUMBER}`, column);
    if (number <= before) this.refuse(`puts level ${number} after level ${before}`, column);
    levels.push({ ...this.reference(path), number, pages: lastPages.splice(0) });
    this.variables.set("level", number + 1);
    for (const variable of RESULTS) this.variables.set(variable, undefined);
  }

  /** The values after the string fill its `%d` and `%ld`. */
  private pageLine([first, ...rest]: Word[]): string {
    const stack: Value[] = [];
    for (const word of rest) if (!word.isString) this.calculate(word, stack);
    return (first?.text ?? "").trimEnd().replace(/%%|%l?d/g, (mark) => {
      if (mark === "%%") return "%";
      const { value, variable } = stack.shift() ?? { value: 0 };
      if (value !== undefined) return String(value);
      if (variable === "score") return TOTAL_SCORE;
      const message = 'this page shows a value that depends on play, and has "?" for it';
      this.playlist.warnings.push({ severity: "warning", ...this.place, message });
      return "?";
    });
  }

  private reference(written: string): Reference {
    return { place: this.place, written, path: resolve(this.folder, written) };
  }

  private fail(message: string, column: number): never {
    throw new InputError({ ...this.place, column, message });
  }

  private refuse(what: string, column: number): never {
    this.fail(`a script that ${what} is not supported; ${PLAIN_LIST}`, column);
  }
}

/** `chain` gives the script to carry on in, or nothing to stop. Throws InputError for what a list cannot do. */
export function runScript(first: Script, chain: (next: Reference) => Script | undefined): Playlist {
  const interpreter = new Interpreter();
  for (let script: Script | undefined = first; script;) {
    const next = interpreter.run(script);
    script = next && chain(next);
  }
  return interpreter.playlist;
}
