/** The addresses of screens. They are all in the fragment, so the site works under any path. */
import { rulesetChoice, type ShelfPack } from "./shelf.ts";

export const HOME = "#/";
export const HELP = "#/help";
export const SETTINGS = "#/settings";
export const EDIT = "#/edit";
export const RUN = "#/run";
export const RUN_FINISH = "#/run/finish";

function rulesQuery(pack: ShelfPack, rules: string = pack.cartridge.rom.rules): string {
  return rulesetChoice(pack).length > 0 ? `?rules=${rules}` : "";
}

/** A long list is shown in pages; `level` chooses the one that has it. */
export function packAddress(pack: ShelfPack, level?: number, rules?: string): string {
  return `#/pack/${pack.id}${level ? `/${level}` : ""}${rulesQuery(pack, rules)}`;
}

export function playAddress(pack: ShelfPack, level: number, rules?: string): string {
  return `#/play/${pack.id}/${level}${rulesQuery(pack, rules)}`;
}

export function finishAddress(pack: ShelfPack): string {
  return `#/finish/${pack.id}${rulesQuery(pack)}`;
}

export function editAddress(pack: ShelfPack, level: number): string {
  return `${EDIT}/${pack.id}/${level}${rulesQuery(pack)}`;
}

export function runAddress(step: number): string {
  return `${RUN}/${step}`;
}
