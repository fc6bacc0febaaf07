/** The other levels on the shelf that are the same puzzle as the one in play, and their solutions. */
import { boardIn, lurdReplay, toLurd } from "../../../../tools/games/sokoban/moves.ts";
import { carrySolution, type Puzzle, puzzleOf } from "../../../../tools/games/sokoban/play/puzzle.ts";
import { append } from "../../../../tools/io/lists.ts";
import type { Help } from "../../../../tools/replay/session.ts";
import { unlessFaulty } from "../../../../tools/replay/solutions.ts";
import { Machine } from "../../../../vm/machine.ts";
import type { Model } from "../../../model/model.ts";
import { packTitle, type ShelfPack } from "../../../model/pack.ts";
import type { Position } from "./position.ts";

/** So many cells are looked at before the page gets a turn. */
const CELLS_AT_ONCE = 50_000;
const MOST_TWINS = 12;

export interface Twin {
  pack: ShelfPack;
  level: number;
  /** Such as "Microban 12". */
  name: string;
  /** Its best solution, as it wins the level in play. `help` is "borrowed" unless the player found it. */
  solution?: { moves: string; help: Help };
}

const indexes = new WeakMap<object, Promise<Map<string, number[]>>>();

function puzzleAt({ cartridge }: ShelfPack, level: number): Puzzle | undefined {
  return puzzleOf(boardIn(cartridge.levels[level - 1].data));
}

/** The pack's levels by their puzzles' keys. */
async function indexPack(pack: ShelfPack): Promise<Map<string, number[]>> {
  const levels = new Map<string, number[]>();
  let cells = Infinity;
  for (const [index, { data }] of pack.cartridge.levels.entries()) {
    if ((cells += data.length) > CELLS_AT_ONCE)
      cells = await new Promise<0>((resolve) => setTimeout(resolve, 0, 0));
    const key = puzzleAt(pack, index + 1)?.key;
    if (key) append(levels, key, index + 1);
  }
  return levels;
}

function solutionFrom(
  model: Model,
  pack: ShelfPack,
  level: number,
  own: Puzzle,
  position: Position,
): Twin["solution"] {
  const recordings = model.shelf.progressIn(pack).recordingsOf(level);
  const others = [...recordings.optimised(), ...recordings.solutions()];
  for (const { replay, help } of [
    ...recordings.bests.value,
    ...others.map(({ replay }) => ({ replay, help: "borrowed" as const })),
  ]) {
    const theirs = unlessFaulty(() => toLurd(new Machine(pack.cartridge), level, replay)) ?? "[";
    const moves =
      /^[lurd]+$/i.test(theirs) &&
      position.winningRecord(lurdReplay(carrySolution(theirs, puzzleAt(pack, level)!, own)));
    if (moves) return { moves, help };
  }
  return undefined;
}

/** Looks in the packs that the player has added. Our own have no twins among themselves. */
export async function findTwins(model: Model, position: Position): Promise<Twin[]> {
  const { shelf } = model;
  const { pack: here, level: place } = position.player.recordings;
  const added = await shelf.loadAll(shelf.ids.peek().filter((id) => shelf.isAdded(id)));
  const own = added.length > 0 && puzzleOf(position.start);
  if (!own) return [];
  const twins: Twin[] = [];
  for (const pack of added.filter(({ game }) => game === here.game)) {
    if (!indexes.has(pack.cartridge)) indexes.set(pack.cartridge, indexPack(pack));
    for (const level of (await indexes.get(pack.cartridge)!).get(own.key) ?? []) {
      if (twins.length === MOST_TWINS || (pack.id === here.id && level === place)) continue;
      const solution = solutionFrom(model, pack, level, own, position);
      twins.push({ pack, level, name: `${packTitle(pack)} ${level}`, solution });
    }
  }
  return twins;
}
