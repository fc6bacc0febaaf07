/** `info` and `disasm`: the commands that describe a pack. */
import { disassemble } from "../compiler/disassemble.ts";
import type { OpenOptions } from "../core/open.ts";
import type { Pack } from "../core/pack.ts";
import { printable } from "../core/problem.ts";
import { counted } from "../core/wording.ts";
import { gameOf, rulesOf } from "../games/index.ts";
import { playable } from "../node/load.ts";
import { open } from "./open.ts";
import { print, printJson } from "./output.ts";

interface LevelInfo {
  number: number;
  title: string;
  width: number;
  height: number;
  password: string;
  time: number;
  chips: number;
  hint: string;
}

function levelInfo(pack: Pack): LevelInfo[] {
  return pack.levels.map((level, index) => {
    const { title, width, height } = level;
    const { password = "", time = 0, chips = 0, hint = "" } = gameOf(pack).facts?.(level) ?? {};
    return { number: index + 1, title, width, height, password, time, chips, hint };
  });
}

function describeLevel({ number, title, width, height, password, time, chips }: LevelInfo): string {
  const facts = [password, time > 0 && `${time} s`, chips > 0 && counted(chips, "chip")]
    .filter(Boolean)
    .join(", ");
  return `${String(number).padStart(4)}  ${`${width}×${height}`.padEnd(7)}  ${title}${facts && `  (${facts})`}`.trimEnd();
}

export function info(path: string, options: OpenOptions & { json?: boolean }): void {
  const { pack } = open([path], options);
  const rules = rulesOf(pack);
  const levels = levelInfo(pack);
  if (options.json) return printJson({ title: pack.title, rules, levels });
  const heading = `${pack.title}${pack.author && ` by ${pack.author}`}: ${counted(levels.length, "level")}, ${rules} rules`;
  print([heading, ...levels.map(describeLevel)].map(printable).join("\n"));
}

export function disasm(path: string, options: OpenOptions): void {
  print(disassemble(playable(open([path], options)).rom.program));
}
