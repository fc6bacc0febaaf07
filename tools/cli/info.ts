/** `info` and `disasm`: the commands that describe a pack. */
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { isCartridge } from "../../vm/cartridge/sections.ts";
import { disassemble, disassembleFunction } from "../compiler/disassemble.ts";
import { type JoinedPack, levelNumbers } from "../game/sources.ts";
import { gameOf, rulesOf } from "../games/index.ts";
import { InputError, printable } from "../io/problem.ts";
import { counted, quoted } from "../io/wording.ts";
import { playable } from "../node/load.ts";
import { cartridgeLayout } from "../packs/cartridge-layout.ts";
import type { OpenOptions } from "../packs/open.ts";
import { open } from "./open.ts";
import { blaming, print, printJson } from "./output.ts";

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

function levelInfo(opened: JoinedPack): LevelInfo[] {
  const { pack } = opened;
  const numbers = levelNumbers(opened);
  return pack.levels.map((level, index) => {
    const { title, width, height } = level;
    const { password = "", time = 0, chips = 0, hint = "" } = gameOf(pack).facts?.(level) ?? {};
    return { number: numbers[index], title, width, height, password, time, chips, hint };
  });
}

function describeLevel({ number, title, width, height, password, time, chips }: LevelInfo): string {
  const facts = [password, time > 0 && `${time} s`, chips > 0 && counted(chips, "chip")]
    .filter(Boolean)
    .join(", ");
  return `${String(number).padStart(4)}  ${`${width}×${height}`.padEnd(7)}  ${title}${facts && `  (${facts})`}`.trimEnd();
}

function describeLayout(file: Uint8Array): string[] {
  const sections = cartridgeLayout(file);
  const row = (tag: string, packed: number | string, unpacked: number | string, holds: string): string =>
    `${tag.padEnd(7)}${String(packed).padStart(9)}${String(unpacked).padStart(10)}  ${holds}`.trimEnd();
  const framing = sections.reduce((left, { packed }) => left - packed, file.length);
  return [
    row("Section", "Bytes", "Unpacked", "Holds"),
    ...sections.map(({ tag, packed, unpacked, holds }) => row(tag, packed, unpacked, holds)),
    row("", framing, "", "header, tags and sizes"),
    row("Total", file.length, "", ""),
  ];
}

export async function info(
  path: string,
  options: OpenOptions & { json?: boolean; sections?: boolean },
): Promise<void> {
  const opened = await open([path], options);
  const { pack, files } = opened;
  const rules = rulesOf(pack);
  const levels = levelInfo(opened);
  // A cartridge is shown as it lies on disk, and any other pack as `convert` would write it.
  const cartridgeFile = (): Uint8Array =>
    (opened.cartridge && files.find(({ bytes }) => isCartridge(bytes))?.bytes) ??
    blaming(path, undefined, () => encodeCartridge(playable(opened)));
  const file = options.sections ? cartridgeFile() : undefined;
  if (options.json) {
    const layout = file && { bytes: file.length, sections: cartridgeLayout(file) };
    return printJson({ title: pack.title, rules, levels, ...layout });
  }
  const heading = `${pack.title}${pack.author && ` by ${pack.author}`}: ${counted(levels.length, "level")}, ${rules} rules`;
  print([heading, ...(file ? describeLayout(file) : levels.map(describeLevel))].map(printable).join("\n"));
}

export async function disasm(path: string, options: OpenOptions & { function?: string }): Promise<void> {
  const { program } = playable(await open([path], options)).rom;
  const wanted = options.function;
  if (wanted === undefined) return print(disassemble(program));
  const names = program.functions.map(({ name }) => name);
  if (!names.includes(wanted)) {
    const message = `there is no function ${quoted(wanted)}; small ones are inlined, which leaves: ${names.join(", ")}`;
    throw new InputError({ file: path, message });
  }
  const listings = names.flatMap((name, at) => (name === wanted ? disassembleFunction(program, at) : []));
  print(listings.join("\n\n"));
}
