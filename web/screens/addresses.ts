/** The addresses of screens. They are all in the fragment, so the site works under any path. */
import { InputError } from "../../tools/io/problem.ts";
import { lastNumber, levelWithNumber, numberOf, packTitle, type ShelfPack } from "../model/pack.ts";
import { app, progressIn } from "./app.ts";

export const HOME = "#/";
export const HELP = "#/help";
export const SETTINGS = "#/settings";
export const EDIT = "#/edit";
export const RUN = "#/run";
export const RUN_FINISH = "#/run/finish";

function rulesQuery(pack: ShelfPack, rules: string = pack.cartridge.rom.rules): string {
  return app.model.shelf.rulesetChoice(pack).length > 0 ? `?rules=${rules}` : "";
}

/** A long list is shown in pages; `level` chooses the one that has it. */
export function packAddress(pack: ShelfPack, level?: number, rules?: string): string {
  return `#/pack/${pack.id}${level ? `/${numberOf(pack, level)}` : ""}${rulesQuery(pack, rules)}`;
}

export function playAddress(pack: ShelfPack, level: number, rules?: string): string {
  return `#/play/${pack.id}/${numberOf(pack, level)}${rulesQuery(pack, rules)}`;
}

export function finishAddress(pack: ShelfPack): string {
  return `#/finish/${pack.id}${rulesQuery(pack)}`;
}

export function editAddress(pack: ShelfPack, level: number): string {
  return `${EDIT}/${pack.id}/${numberOf(pack, level)}${rulesQuery(pack)}`;
}

export function runAddress(step: number): string {
  return `${RUN}/${step}`;
}

/** The level that a part of an address names. */
export function levelNamed(pack: ShelfPack, part: string | undefined): number {
  const level = part ? levelWithNumber(pack, Number(part)) : progressIn(pack).currentLevel;
  if (level > 0) return level;
  const isGap = /^[1-9]\d*$/.test(part!) && Number(part) < lastNumber(pack);
  const reason = isGap ? "its file was missing or refused" : `its last is ${lastNumber(pack)}`;
  throw new InputError({ message: `"${packTitle(pack)}" has no level ${part}; ${reason}` });
}
