/** Editing Chip's Challenge packs: new levels, their order, and their solutions. */
import { Direction } from "../../../../roms/chips/layout.ts";
import { Tile } from "../../../../roms/chips/tiles.ts";
import { Machine } from "../../../../vm/machine.ts";
import { ALL_LAYERS, type EditModel } from "../../../game/editing/model.ts";
import { border } from "../../../game/editing/shapes.ts";
import type { WrittenPack } from "../../../game/game.ts";
import { InputError } from "../../../io/problem.ts";
import { verify } from "../../../replay/solutions.ts";
import { DAT_SIDE } from "../formats/dat.ts";
import { writeSolutionsFile } from "../formats/write.ts";
import {
  blankChipsLevel,
  type ChipsLevel,
  type ChipsPack,
  chipsPackOf,
  type ChipsSolution,
} from "../level.ts";
import { playersOf } from "../map.ts";
import { chipsMoves, chipsSolution, toChipsSolution } from "../moves.ts";
import { type ChipsLayer, eraseChips, followChips, paintChips, pickChips, withoutPlayers } from "./brush.ts";
import { chipsPathPens } from "./path-pens.ts";
import { chipsPlaces } from "./places.ts";
import { turnTile } from "./turning.ts";

/** Four letters that no level of the pack has. */
function newPassword(pack: ChipsPack): string {
  const password = String.fromCharCode(
    ...Array.from({ length: 4 }, () => 65 + Math.floor(Math.random() * 26)),
  );
  const isTaken = pack.levels.some((level) => level.password.toUpperCase() === password);
  return isTaken ? newPassword(pack) : password;
}

/** A walled room with the player. Among DAT levels it is a DAT level. */
function newLevel(pack: ChipsPack): ChipsLevel {
  const { textRules = true, pathFrogs = true } = pack.levels.at(-1) ?? {};
  const map = textRules ? blankChipsLevel(15, 11) : blankChipsLevel(DAT_SIDE, DAT_SIDE);
  const level = { ...map, password: newPassword(pack), textRules, pathFrogs };
  const room = paintChips(level, border(level), { tile: Tile.Wall }, ALL_LAYERS);
  return paintChips(room, [{ x: 2, y: 2 }], { tile: Tile.Player + Direction.South }, ALL_LAYERS);
}

/** When the finishing level has gone, the one before it finishes the pack. */
function clampedLast(lastLevel: number, count: number): number {
  return lastLevel === 0 ? 0 : Math.max(1, Math.min(lastLevel - 1, count));
}

/** The levels are numbered afresh. The one that finishes the pack stays the same one. */
function arrange(pack: ChipsPack, levels: ChipsLevel[]): ChipsPack {
  const last = levels.indexOf(pack.levels[pack.lastLevel - 1]) + 1;
  const numbered = levels.map((level, index) =>
    level.number === index + 1 ? level : { ...level, number: index + 1 },
  );
  return { ...pack, levels: numbered, lastLevel: last || clampedLast(pack.lastLevel, levels.length) };
}

/** A solution that now wins at another time is recorded again. */
function retimed(machine: Machine, solution: ChipsSolution): ChipsSolution | undefined {
  const stored = chipsSolution(solution);
  const { outcome, time } = verify(chipsMoves, machine, 1, stored);
  if (outcome !== "won") return undefined;
  return time === solution.time ? solution : toChipsSolution(machine, 1, stored.replay);
}

function writeSolutions(pack: ChipsPack): WrittenPack {
  if (!pack.levels.some(({ solutions }) => solutions.some(({ rules }) => rules === pack.rules)))
    throw new InputError({
      message: "no level has a solution for the pack's rules; play and win to store one",
    });
  return writeSolutionsFile(pack);
}

export const chipsEditing: EditModel<ChipsLevel, ChipsPack, ChipsSolution> = {
  emptyPack: () => chipsPackOf([]),
  newLevel,
  copyOf: (pack, level) => (level.password ? { ...level, password: newPassword(pack) } : level),
  arrange,

  emptyTile: Tile.Floor,
  layers: (level, layer: ChipsLayer = ALL_LAYERS) =>
    layer === ALL_LAYERS ? [level.upper, level.lower] : [level[layer]],
  withLayers: (level, [upper, lower]) => ({ ...level, upper, lower }),
  paint: paintChips,
  erase: eraseChips,
  pick: pickChips,
  pathPens: chipsPathPens,
  turnTile,
  pasted: (level, piece) => (playersOf(level).length > 0 ? withoutPlayers(piece) : piece),
  places: chipsPlaces,
  afterEdit: followChips,

  solutions: ({ solutions }) => solutions,
  withSolutions: (level, solutions) => ({ ...level, solutions }),
  supersedes: (first, second) => first.rules === second.rules && first.time <= second.time,
  withWin(level, replay, best, machineFor) {
    const machine = machineFor(level);
    const solution = toChipsSolution(machine, 1, replay);
    if (solution.time >= best) return "not shorter";
    if (verify(chipsMoves, machine, 1, chipsSolution(solution)).outcome !== "won") return "cannot be stored";
    return {
      ...level,
      solutions: [...level.solutions.filter(({ rules }) => rules !== solution.rules), solution],
    };
  },
  replayed: (solution, _, after, machineFor) => retimed(machineFor(after, solution.rules), solution),

  fileTypes: [
    { id: "lvl", name: "Chip text", about: "A .lvl file a level, zipped if several. No solutions." },
    { id: "dat", name: "DAT", about: "For Tile World and the original game. No solutions." },
    {
      id: "tws",
      name: "TWS",
      about: "Only the solutions, to go beside a DAT or chip text.",
      write: writeSolutions,
    },
    { id: "dac", name: "DAC", about: "Only the rules and settings, to go beside a DAT." },
    { id: "ccx", name: "CCX", about: "Only the credits and story, to go beside a DAT." },
  ],
  usualFileType: ({ levels }) => (levels[0].textRules ? "lvl" : "dat"),
};
