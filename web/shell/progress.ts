/** How far the player has come in a pack: wins, passwords, and what they open. Levels count from 1. */
import { describeWin } from "../play/cards.ts";
import { type Settings } from "../store/settings.ts";
import { store } from "../store/browser.ts";
import type { Win } from "../store/wins.ts";
import type { ShelfPack } from "./shelf.ts";

export function currentSettings(): Settings {
  return store.settings.value;
}

export function saveSettings(settings: Partial<Settings>): void {
  store.changeSettings(settings);
}

/** Names a level's wins and attempts in the store. */
export function resultId({ keys, cartridge }: ShelfPack, level: number): string {
  return `${keys[level - 1]}/${cartridge.rom.rules}`;
}

export function bestWin(pack: ShelfPack, level: number): Win | undefined {
  return store.read("best", resultId(pack, level));
}

export function solvedCount(pack: ShelfPack): number {
  return pack.keys.reduce((count, _, index) => count + (bestWin(pack, index + 1) ? 1 : 0), 0);
}

/** The level whose win ends the pack. Any after it are reached only by password. */
export function finalLevel({ cartridge: { lastLevel, levels } }: ShelfPack): number {
  return Math.min(lastLevel || Infinity, levels.length);
}

export function passwordOf({ cartridge }: ShelfPack, level: number): string {
  return cartridge.levels[level - 1].password.trim();
}

export function isPassword(pack: ShelfPack, level: number, typed: string): boolean {
  const plain = (text: string): string => text.trim().normalize().toUpperCase();
  return typed.trim() !== "" && plain(passwordOf(pack, level)) === plain(typed);
}

export function learnPassword(pack: ShelfPack, level: number): void {
  const [key, password] = [pack.keys[level - 1], passwordOf(pack, level)];
  if (password && store.read("password", key) === undefined) void store.write("password", key, password);
}

/** Whether anything but the order of play can stand between the player and this level. */
export function needsPassword(pack: ShelfPack, level: number): boolean {
  return pack.cartridge.usePasswords && passwordOf(pack, level) !== "" && !store.read("unlockAll");
}

export function isLocked(pack: ShelfPack, level: number): boolean {
  if (level === 1 || !needsPassword(pack, level)) return false;
  const isEarned = level - 1 !== finalLevel(pack) && bestWin(pack, level - 1);
  return !isEarned && !bestWin(pack, level) && store.read("password", pack.keys[level - 1]) === undefined;
}

export function firstUnsolved(pack: ShelfPack): number | undefined {
  const isWaiting = (_: string, index: number): boolean =>
    !bestWin(pack, index + 1) && !isLocked(pack, index + 1);
  return pack.keys.findIndex(isWaiting) + 1 || undefined;
}

export function savePlace({ name, cartridge }: ShelfPack, level: number): void {
  void store.write("place", name, { pack: name, rules: cartridge.rom.rules, level });
}

/** Where "Continue" leads. */
export function currentLevel(pack: ShelfPack): number {
  const level = store.read("place", pack.name)?.level;
  return level && level <= pack.keys.length && !isLocked(pack, level) ? level : (firstUnsolved(pack) ?? 1);
}

export function describeResult(win: Win, { cartridge }: ShelfPack): string {
  return (describeWin(win, cartridge.rom) || "Solved") + (win.assisted ? " · assisted" : "");
}
