/** What keeps a Chip's Challenge level from being played or won, short of playing it. */
import { kindOf, Tile } from "../../../roms/chips/tiles.ts";
import { cellName, cellsWhere, checkOnePlayer, indexOf, isOnMap, problemAt } from "../../game/cells.ts";
import type { Point } from "../../game/pack.ts";
import type { Problem } from "../../io/problem.ts";
import { counted } from "../../io/wording.ts";
import type { ChipsLevel, Wire } from "./level.ts";
import { cellsWith, hasTile, hasTileAt, isLoadedMachine, playersOf } from "./map.ts";

/** What a link must start or end on. */
interface End {
  name: string;
  fits: (point: Point) => boolean;
}

function checkPlayers(level: ChipsLevel): Problem[] {
  // DAT levels may show further players, who only stand there.
  const players = playersOf(level);
  const severity = level.textRules || players.length === 0 ? "error" : "warning";
  return checkOnePlayer(players).map((problem) => ({ ...problem, severity }));
}

function checkGoal(level: ChipsLevel): Problem[] {
  const problems: Problem[] = [];
  if (!hasTile(level, Tile.Exit)) problems.push({ severity: "warning", message: "the level has no exit" });
  const chips = [...level.upper, ...level.lower].filter((tile) => tile === Tile.Chip).length;
  if (chips < level.chips && (level.textRules || hasTile(level, Tile.Socket))) {
    const message = `too few chips: the level asks for ${counted(level.chips, "chip")}, but has ${chips}`;
    problems.push({ severity: "warning", message });
  }
  return problems;
}

/** Each problem's `cell` is the link's own point, by which a reader finds the link's line. */
function checkWires(level: ChipsLevel, wires: Wire[], start: End, target?: End): Problem[] {
  return wires.flatMap(({ from, to }): Problem[] => {
    const wire = `the link from ${cellName(from)} to ${cellName(to)}`;
    if (!isOnMap(level, from) || !isOnMap(level, to)) {
      const severity = level.textRules ? "error" : "warning";
      return [
        { severity, cell: [from, to].find((end) => isOnMap(level, end)), message: `${wire} leaves the map` },
      ];
    }
    if (!start.fits(from))
      return [{ severity: "warning", cell: from, message: `${wire} does not start on a ${start.name}` }];
    if (!target || target.fits(to)) return [];
    return [{ severity: "warning", cell: to, message: `${wire} does not end on a ${target.name}` }];
  });
}

function checkAllWires(level: ChipsLevel): Problem[] {
  const end = (name: string, tile: number): End => ({ name, fits: (point) => hasTileAt(level, point, tile) });
  const machine = end("clone machine", Tile.Cloner);
  const tank: End = {
    name: "tank",
    fits: (point) => kindOf(level.upper[indexOf(level, point)]) === Tile.Tank,
  };
  const jumps = level.teleportLinks.flatMap(({ from, targets }) =>
    targets.flatMap((to) => (to ? [{ from, to }] : [])),
  );
  return [
    ...checkWires(level, level.cloneLinks, end("red button", Tile.RedButton), machine),
    ...checkWires(level, level.trapLinks, end("brown button", Tile.BrownButton), end("trap", Tile.Trap)),
    ...checkWires(level, level.tankLinks, end("blue button", Tile.BlueButton), tank),
    ...checkWires(level, level.cloneExits, machine),
    ...checkWires(level, jumps, end("teleport", Tile.Teleport)),
  ];
}

function checkUnwired(level: ChipsLevel): Problem[] {
  const unwired = (cells: Point[], wires: Wire[], describe: (place: string) => string): Problem[] => {
    const starts = new Set(wires.map(({ from }) => cellName(from)));
    return problemAt(
      "warning",
      cells.filter((cell) => !starts.has(cellName(cell))),
      describe,
    );
  };
  const machines = level.textRules ? cellsWhere(level, (at) => isLoadedMachine(level, at)) : [];
  return [
    ...unwired(
      cellsWith(level, Tile.RedButton),
      level.cloneLinks,
      (place) => `the red button at ${place} has no link to a clone machine`,
    ),
    ...unwired(
      cellsWith(level, Tile.BrownButton),
      level.trapLinks,
      (place) => `the brown button at ${place} has no link to a trap`,
    ),
    ...unwired(
      machines,
      level.cloneExits,
      (place) => `the clone machine at ${place} has no link to where its clones come out`,
    ),
  ];
}

export function checkChips(level: ChipsLevel): Problem[] {
  return [...checkPlayers(level), ...checkGoal(level), ...checkAllWires(level), ...checkUnwired(level)];
}
