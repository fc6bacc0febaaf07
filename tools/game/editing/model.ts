/** What the editor needs of a game. No edit changes a level or a pack: each gives a new one. */
import { Machine } from "../../../vm/machine.ts";
import type { Replay } from "../../replay/replay.ts";
import type { WrittenPack } from "../game.ts";
import type { Level, Pack, Point } from "../pack.ts";
import type { Turn } from "./turning.ts";

/** A game may add to it. */
export interface Brush {
  tile: number;
}

/** The name of the one layer to work on, or `ALL_LAYERS`, with which each tile goes where it belongs. */
export type Layer = string;
export const ALL_LAYERS = "both";

/** Where a cell goes; null if it is gone. */
export type Mapping = (point: Point) => Point | null;

/** Gives a machine that has the level as its level 1. By default the rules are the pack's. */
export type MachineFor<L> = (level: L, rules?: string) => Machine;

/** An entry of the Save dialog. */
export interface FileType<P extends Pack = Pack> {
  /** One of the game's `formats` or `sideFormats`, unless `write` is given. */
  id: string;
  name: string;
  about: string;
  write?(pack: P): WrittenPack;
}

/** For a game whose levels also have lists that name cells, such as wires. */
export interface Places<L> {
  move(level: L, mapping: Mapping): L;
  /** Adds the lists of a piece that has been pasted at `corner`. */
  add(level: L, piece: L, corner: Point): L;
  /** Turns the directions that belong to the chosen cells. */
  turn(level: L, turns: Turn[], isChosen: (cell: Point) => boolean): L;
}

/** A pen whose tiles depend on the way that it is dragged. */
export interface PathPen {
  name: string;
  /** A brush for each cell of a path, in which each cell is beside the one before. Of a cell's brushes the last counts. */
  brushesAlong(path: Point[]): Brush[];
}

/** `S` is a stored solution or saved game. */
export interface EditModel<L extends Level = Level, P extends Pack<L> = Pack<L>, S = unknown> {
  /** Without it, editing starts from a cartridge. */
  emptyPack?(): P;
  /** Whether the editor can open the level. By default it can. */
  canEdit?(level: L): boolean;
  newLevel(pack: P): L;
  /** Makes a second copy of a level fit for the same pack. */
  copyOf?(pack: P, level: L): L;
  /** Gives the pack these levels, after some have come, gone or moved. */
  arrange?(pack: P, levels: L[]): P;

  /** The tile of a cell with nothing in it. */
  emptyTile: number;
  /** Each has a tile for each cell, in reading order. */
  layers(level: L, layer?: Layer): Uint8Array[];
  withLayers(level: L, layers: Uint8Array[]): L;
  /** The cells are on the map, and none is listed twice. */
  paint(level: L, cells: Point[], brush: Brush, layer: Layer): L;
  /** Takes the top thing off each cell. */
  erase(level: L, cells: Point[], layer: Layer): L;
  /** The brush that paints the top thing of a cell. */
  pick(level: L, cell: Point, layer: Layer): Brush;
  pathPens?: PathPen[];
  turnTile?(tile: number, turn: Turn): number;
  /** What is left of a piece when it is pasted into a level, which may have its player already. */
  pasted?(level: L, piece: L): L;
  places?: Places<L>;
  /** Brings up to date what follows from the map. */
  afterEdit?(before: L, after: L): L;

  /** The level's own list, not a copy. */
  solutions(level: L): S[];
  withSolutions(level: L, solutions: S[]): L;
  /** Whether a level that has `first` has no use for `second`. */
  supersedes(first: S, second: S): boolean;
  /** The level with a winning replay as its solution, if that is shorter than `best` and can be stored. */
  withWin(
    level: L,
    replay: Replay,
    best: number,
    machineFor: MachineFor<L>,
  ): L | "not shorter" | "cannot be stored";
  /** What an edit leaves of a solution: itself, another recording of it, or nothing. Both levels have only that one. */
  replayed(solution: S, before: L, after: L, machineFor: MachineFor<L>): S | undefined;

  /** What Save offers besides a cartridge. */
  fileTypes: FileType<P>[];
  /** The one that a pack most likely came from, or is meant for. */
  usualFileType(pack: P): string;
}
