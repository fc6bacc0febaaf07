/** DAC: a few settings for a DAT pack, with that pack's file name. */
import { tryOrReport, type Reading } from "../../../game/reading.ts";
import { decodeText, peekText } from "../../../io/encodings.ts";
import type { NamedFile } from "../../../io/files.ts";
import { MAX_COUNT } from "../../../io/limits.ts";
import { InputError, type Problem } from "../../../io/problem.ts";
import { quoted } from "../../../io/wording.ts";
import { type ChipsPack, type ChipsRules, isChipsRules } from "../level.ts";

export interface Dac {
  packName: string;
  title: string;
  rules?: ChipsRules;
  lastLevel: number;
  usePasswords: boolean;
  /** The first thing that is wrong. The pack is then not read, since its rules would be a guess. */
  fault?: Problem;
}

/** Comments and other settings may come first. A line with a player is no comment, but a row of a Sokoban board. */
const FILE_LINE =
  /^(?:\s*(?:#(?![ #.$*_-]*[@+])|(?:name|ruleset|lastlevel|usepasswords)[ \t]*=).*\n){0,100}\s*file\s*=(.*)/i;
const MAX_DAC_LINES = 10_000;
const WITHOUT_EFFECT = ["fileinsetsdir", "fixlynx", "messages"];

export function looksLikeDac(text: string): boolean {
  return FILE_LINE.test(text);
}

function isPlainName(name: string): boolean {
  return !/^\.*$|[/\\:\p{Cc}]/u.test(name);
}

/** The file name of the pack that a DAC asks for, never with a directory. null for any other file. */
export function dacPackName(file: NamedFile, encoding?: string): string | null {
  if (!looksLikeDac(peekText(file.bytes, encoding))) return null;
  // A fault is reported when the file is read as a DAC.
  const name = FILE_LINE.exec(tryOrReport([], () => decodeText(file, encoding)) ?? "")?.[1].trim();
  return name && isPlainName(name) ? name : null;
}

/** Returns what is wrong with the setting, if anything. */
function applySetting(dac: Dac, name: string, written: string): string | undefined {
  const value = written.toLowerCase();
  if (name === "name") dac.title = written;
  else if (name === "ruleset") {
    if (!isChipsRules(value)) return `the ruleset is ${quoted(value)}, not "ms" or "lynx"`;
    dac.rules = value;
  } else if (name === "lastlevel") {
    if (!/^\d+$/.test(value) || Number(value) === 0)
      return `lastlevel is ${quoted(value)}, not a positive number`;
    dac.lastLevel = Math.min(Number(value), MAX_COUNT);
  } else if (name === "usepasswords") dac.usePasswords = !value.startsWith("n");
  else if (!WITHOUT_EFFECT.includes(name)) return `unknown setting ${quoted(name)}`;
  return undefined;
}

export function readDac(text: string, { file, problems }: Reading): Dac {
  const lines = text
    .trimEnd()
    .split("\n", MAX_DAC_LINES + 1)
    .map((line) => line.trim());
  const first = lines.findIndex((line) => /^file\s*=/i.test(line));
  const dac: Dac = {
    packName: FILE_LINE.exec(lines[first] ?? "")?.[1].trim() ?? "",
    title: "",
    lastLevel: 0,
    usePasswords: true,
  };
  if (lines.length > MAX_DAC_LINES)
    return {
      ...dac,
      fault: { severity: "error", file, message: `a DAC can have at most ${MAX_DAC_LINES} lines` },
    };
  if (!isPlainName(dac.packName)) {
    const message = `the pack must be a file name with no directory, not ${quoted(dac.packName)}`;
    return { ...dac, fault: { severity: "error", file, line: first + 1, message } };
  }
  for (const [index, setting] of lines.entries()) {
    if (index === first || setting === "" || setting.startsWith("#")) continue;
    const [key, ...rest] = setting.split("=");
    const [name, value] = [key.trim().toLowerCase(), rest.join("=").trim()];
    const mayBeEmpty = rest.length > 0 && (name === "name" || name === "messages");
    const fault =
      value || mayBeEmpty
        ? applySetting(dac, name, value)
        : `expected "name=value", found ${quoted(setting)}`;
    if (fault) return { ...dac, fault: { severity: "error", file, line: index + 1, message: fault } };
    if (name === "usepasswords" && !/^[yn]/i.test(value)) {
      const message = `usepasswords is ${quoted(value)}, which counts as "yes"; write "yes" or "no"`;
      problems.push({ severity: "warning", file, line: index + 1, message });
    }
    if (name === "fixlynx" && !/^n/i.test(value)) {
      const message = "fixlynx is not applied; the levels are played as the pack has them";
      problems.push({ severity: "warning", file, line: index + 1, message });
    }
  }
  return dac;
}

/** It has no `name`, which Tile World 1 refuses. */
export function writeDac({ rules, lastLevel, usePasswords }: ChipsPack, packName: string): string {
  if (!isPlainName(packName))
    throw new InputError({ message: `a DAC cannot name the file ${quoted(packName)}` });
  const lines = [
    `file=${packName}`,
    `ruleset=${rules}`,
    lastLevel > 0 && `lastlevel=${lastLevel}`,
    !usePasswords && "usepasswords=no",
  ];
  return `${lines.filter(Boolean).join("\n")}\n`;
}
