/** What keeps a Chip's Challenge level from being played or won, short of playing it. */
import { kindOf, Tile } from "../../../roms/chips/tiles.ts";
import { cellName, cellsWhere, checkOnePlayer, isOnMap, problemAt } from "../../core/cells.ts";
import type { ChipsLevel, Link, Point } from "../../core/pack.ts";
import type { Problem } from "../../core/problem.ts";
import { counted } from "../../core/text.ts";
import { cellsWith, hasTile, hasTileAt, indexOf, isLoadedMachine, playersOf } from "./map.ts";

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
function checkLinks(level: ChipsLevel, links: Link[], start: End, target?: End): Problem[] {
  return links.flatMap(({ from, to }): Problem[] => {
    const link = `the link from ${cellName(from)} to ${cellName(to)}`;
    if (!isOnMap(level, from) || !isOnMap(level, to)) {
      const severity = level.textRules ? "error" : "warning";
      return [
        { severity, cell: [from, to].find((end) => isOnMap(level, end)), message: `${link} leaves the map` },
      ];
    }
    if (!start.fits(from))
      return [{ severity: "warning", cell: from, message: `${link} does not start on a ${start.name}` }];
    if (!target || target.fits(to)) return [];
    return [{ severity: "warning", cell: to, message: `${link} does not end on a ${target.name}` }];
  });
}

function checkAllLinks(level: ChipsLevel): Problem[] {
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
    ...checkLinks(level, level.cloneLinks, end("red button", Tile.RedButton), machine),
    ...checkLinks(level, level.trapLinks, end("brown button", Tile.BrownButton), end("trap", Tile.Trap)),
    ...checkLinks(level, level.tankLinks, end("blue button", Tile.BlueButton), tank),
    ...checkLinks(level, level.cloneExits, machine),
    ...checkLinks(level, jumps, end("teleport", Tile.Teleport)),
  ];
}

function checkUnlinked(level: ChipsLevel): Problem[] {
  const unlinked = (cells: Point[], links: Link[], describe: (place: string) => string): Problem[] => {
    const starts = new Set(links.map(({ from }) => cellName(from)));
    return problemAt(
      "warning",
      cells.filter((cell) => !starts.has(cellName(cell))),
      describe,
    );
  };
  const machines = level.textRules ? cellsWhere(level, (at) => isLoadedMachine(level, at)) : [];
  return [
    ...unlinked(
      cellsWith(level, Tile.RedButton),
      level.cloneLinks,
      (place) => `the red button at ${place} has no link to a clone machine`,
    ),
    ...unlinked(
      cellsWith(level, Tile.BrownButton),
      level.trapLinks,
      (place) => `the brown button at ${place} has no link to a trap`,
    ),
    ...unlinked(
      machines,
      level.cloneExits,
      (place) => `the clone machine at ${place} has no link to where its clones come out`,
    ),
  ];
}

export function checkChips(level: ChipsLevel): Problem[] {
  return [...checkPlayers(level), ...checkGoal(level), ...checkAllLinks(level), ...checkUnlinked(level)];
}
