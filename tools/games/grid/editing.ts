/** Editing the levels of a game of one's own. The tools know its characters, but not what they mean. */
import type { StoredMoves } from "../../../vm/types.ts";
import { indexOf } from "../../game/cells.ts";
import { changeCells } from "../../game/editing/brush.ts";
import type { EditModel } from "../../game/editing/model.ts";
import { encodeUtf8 } from "../../io/text.ts";
import { verify } from "../../replay/solutions.ts";
import { type GridLevel, type GridPack, isGrid, SPACE } from "./level.ts";
import { gridMoves, toSteps } from "./moves.ts";

export const gridEditing: EditModel<GridLevel, GridPack, StoredMoves> = {
  canEdit: isGrid,
  // Only a level that exists is known to suit the rules, so a new one starts from its map.
  newLevel: ({ levels }) => ({
    ...levels[levels.length - 1],
    author: "",
    notes: "",
    password: "",
    hint: "",
    moreHints: undefined,
    solutions: [],
  }),

  emptyTile: SPACE,
  layers: ({ cells }) => [cells],
  withLayers: (level, [cells]) => ({ ...level, cells }),
  paint: (level, points, { tile }) => changeCells(level, points, () => tile),
  erase: (level, points) => changeCells(level, points, () => SPACE),
  pick: (level, cell) => ({ tile: level.cells[indexOf(level, cell)] }),

  solutions: ({ solutions }) => solutions,
  withSolutions: (level, solutions) => ({ ...level, solutions }),
  supersedes: (first, second) => first.data.length <= second.data.length,
  withWin(level, replay, best, machineFor) {
    const moves = toSteps(machineFor(level), 1, replay);
    if (moves === undefined) return "cannot be stored";
    if (moves.length >= best) return "not shorter";
    return { ...level, solutions: [{ title: "Solution", notes: "", data: encodeUtf8(moves) }] };
  },
  replayed(solution, _, after, machineFor) {
    const machine = machineFor(after);
    const [replay] = gridMoves.solutions(machine.cartridge.levels[0], "");
    return verify(gridMoves, machine, 1, replay).outcome === "won" ? solution : undefined;
  },

  fileTypes: [{ id: "txt", name: "levels.txt", about: "For the game's folder, solutions too." }],
  usualFileType: () => "txt",
};
