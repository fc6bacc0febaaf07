/** The types of `tilecart/player`. They stand apart, so that a user's compiler needs none of the page's. */
import type { Panel } from "../../../vm/panel.ts";
import type { Cartridge } from "../../../vm/types.ts";

export interface PlayerWin {
  /** Counts from 1. */
  level: number;
  /** What the panel shows, such as Moves and Pushes. */
  counters: Panel["counters"];
  /** The player had help, such as a hint, pasted moves, or undo in a timed game. */
  assisted: boolean;
}

/** `localStorage` and `sessionStorage` both fit. */
export type PlayerStorage = Pick<Storage, "length" | "key" | "getItem" | "setItem">;

export interface PlayerOptions {
  /** The level to open, counting from 1. By default it is the first, or where `storage` says the player was. */
  level?: number;
  /** Keeps attempts, wins, snapshots and settings, under keys that start with "tilecart/". */
  storage?: PlayerStorage;
  onWin?: (win: PlayerWin) => void;
}

export interface PlayerHandle {
  /** Gives the keyboard to the game, without scrolling. */
  focus(): void;
  /** Stops the game, and removes all that it added to the page. */
  destroy(): void;
}

/**
 * Adds a player to `element`. `cartridge` may be the bytes of a .cart file. It throws, and adds nothing, if the
 * cartridge is damaged or lacks the level.
 */
export declare function mountPlayer(
  element: Element,
  cartridge: Cartridge | Uint8Array | ArrayBuffer,
  options?: PlayerOptions,
): PlayerHandle;
