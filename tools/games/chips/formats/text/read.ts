/** Reads chip text: one Chip's Challenge level in a text file. */
import { isMonsterTile, Tile } from "../../../../../roms/chips/tiles.ts";
import { cellName, isOnMap, pointAt } from "../../../../game/cells.ts";
import type { Point } from "../../../../game/pack.ts";
import { type Reading, spend } from "../../../../game/reading.ts";
import { MAX_COUNT, MAX_SIDE, MAX_WIRES } from "../../../../io/limits.ts";
import { InputError, type Problem } from "../../../../io/problem.ts";
import { counted, quoted } from "../../../../io/wording.ts";
import { checkChips } from "../../checks.ts";
import { blankChipsLevel, type ChipsLevel } from "../../level.ts";
import { type Cell, type Item, parseCell, readCell, splitItems } from "./cells.ts";
import { BUTTON_WIRES, FIELDS, MACHINES, MONSTERS } from "./codes.ts";

const HEADER = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*,\s*(-?\d+)\s*,\s*(-?\d+)\s*(?:,(.*))?$/;
const POINT = /^(-?\d+)\/(-?\d+)$/;
const WIRE_START = /^([A-Z]{2})(-?\d+\/-?\d+)$/;
/** How far down the size line may be, below blank lines or a heading. */
const HEADER_LINES = 20;
const MAX_ERRORS = 10;
const MAX_TARGETS = 4;
const MAX_ITEMS = MAX_SIDE * MAX_SIDE * 2 + MAX_WIRES * (1 + MAX_TARGETS);

type Place = Pick<Problem, "line" | "column">;

function findHeader(lines: string[]): number {
  return HEADER.test(lines[1] ?? "")
    ? 1
    : lines.slice(0, HEADER_LINES).findIndex((line) => HEADER.test(line));
}

function countCells(lines: string[], first: number): number {
  return splitItems(lines, first, 100).filter(({ text }) => typeof parseCell(text) !== "string").length;
}

/** Also true of a level whose size line or cells are damaged, so that it gets a located error. */
export function looksLikeChipText(text: string): boolean {
  const lines = text.split("\n", HEADER_LINES * 2);
  const header = findHeader(lines);
  if (header < 0)
    return (
      countCells(
        lines.filter((line) => /^\s*\w\w[^\s,]*\s*,/.test(line)),
        0,
      ) >= 2
    );
  return countCells(lines, header + 1) > 0 || (header === 1 && HEADER.exec(lines[1])?.[5] !== undefined);
}

function readHeader(lines: string[], index: number, file: string): ChipsLevel {
  const parts = HEADER.exec(lines[index] ?? "");
  if (!parts) {
    const message = `expected "width,height,time,chips,password", found ${quoted(lines[1] ?? "")}`;
    throw new InputError({ file, line: 2, column: 1, message });
  }
  const [width, height, time, chips] = ["width", "height", "time", "number of chips"].map((name, place) => {
    const [least, most] = place < 2 ? [1, MAX_SIDE] : [0, MAX_COUNT];
    const value = Number(parts[place + 1]);
    if (value >= least && value <= most) return Math.abs(value);
    const column = lines[index].split(",", place).reduce((sum, part) => sum + part.length + 1, 1);
    const message = `the ${name} is ${quoted(parts[place + 1])}; it must be from ${least} to ${most}`;
    throw new InputError({ file, line: index + 1, column, message });
  });
  const title = lines.slice(0, index).findLast((line) => line.trim()) ?? "";
  const text = { title: title.trim(), password: (parts[5] ?? "").trim(), textRules: true, pathFrogs: true };
  return { ...blankChipsLevel(width, height), ...text, time, chips };
}

/** Fills in a level's cells and links. */
class BodyReader {
  readonly problems: Problem[] = [];
  private readonly level: ChipsLevel;
  private readonly items: Item[];
  private next = 0;
  /** Where each cell stands in the file. */
  private readonly places: Item[] = [];
  private readonly linkPlaces = new Map<Point, Item>();
  private errors = 0;

  constructor(level: ChipsLevel, lines: string[], first: number) {
    this.level = level;
    this.items = splitItems(lines, first, MAX_ITEMS);
    this.readCells({ line: Math.min(first + 1, lines.length), column: 1 });
    if (this.places.length === level.upper.length) this.readWires();
    if (!this.failed) this.check();
  }

  get failed(): boolean {
    return this.errors > 0;
  }

  private report(
    severity: Problem["severity"],
    { line, column }: Place,
    message: string,
    cell?: Point,
  ): void {
    if (severity === "error" && this.errors++ >= MAX_ERRORS) return;
    this.problems.push({ severity, line, column, message, ...(cell && { cell }) });
  }

  private atWire(): boolean {
    const start = WIRE_START.exec(this.items[this.next].text);
    if (!start) return false;
    return this.places.length >= this.level.upper.length || POINT.test(this.items[this.next + 1]?.text ?? "");
  }

  private readCells(start: Place): void {
    const { level, items, places } = this;
    const wanted = level.upper.length;
    while (this.next < items.length && !this.atWire()) {
      const item = items[this.next];
      const { cell, taken } = readCell(items, this.next);
      const point = pointAt(level, places.length);
      if (places.length >= wanted) {
        if (typeof cell === "string") break;
      } else if (typeof cell === "string") this.report("error", item, `${cell} at ${cellName(point)}`, point);
      else this.place(cell, point, item);
      places.push(item);
      this.next += taken;
    }
    if (places.length === wanted) return;
    const sizes = `found ${counted(places.length, "cell")}, but a ${level.width} × ${level.height} map has ${wanted}`;
    const many = places.length > wanted;
    this.report(
      "error",
      places[wanted] ?? places.at(-1) ?? start,
      `too ${many ? "many" : "few"} cells: ${sizes}`,
    );
  }

  private place({ field, monster, keys }: Cell, point: Point, item: Item): void {
    const { level } = this;
    const at = point.y * level.width + point.x;
    const keyCount = keys[0] + keys[1] + keys[2] + keys[3];
    if (field === "FO" && !monster && keyCount === 1) {
      level.upper[at] = Tile.BlueKey + keys.indexOf(1);
      return;
    }
    if (keyCount > 0) level.keyStacks.push({ ...point, counts: keys });
    if (field in MACHINES) {
      level.upper[at] = MACHINES[field];
      level.lower[at] = Tile.Cloner;
      const message = `nothing can stand on the clone machine at ${cellName(point)}, so "${monster}" is left out`;
      if (monster) this.report("warning", item, message, point);
    } else if (monster) {
      level.upper[at] = MONSTERS[monster];
      level.lower[at] = FIELDS[field];
      if (isMonsterTile(MONSTERS[monster])) level.monsterOrder.push(point);
    } else level.upper[at] = FIELDS[field];
  }

  /** null if it is unset, or off the map. */
  private readPoint(text: string, item: Item, mayBeUnset: boolean): Point | null {
    const [x, y] = text.split("/").map(Number);
    if (isOnMap(this.level, { x, y })) return { x: Math.abs(x), y: Math.abs(y) };
    if (mayBeUnset && x === -1 && y === -1) return null;
    const { width, height } = this.level;
    this.report(
      "error",
      item,
      `the link's cell ${text.slice(0, 20)} is outside the ${width} × ${height} map`,
    );
    return null;
  }

  private readWires(): void {
    const { items, level } = this;
    while (this.next < items.length && this.errors < MAX_ERRORS) {
      const item = items[this.next++];
      const [, code, start] = WIRE_START.exec(item.text) ?? [];
      if (!code)
        return this.report("error", item, `expected a link such as "BE1/2,3/4", found ${quoted(item.text)}`);
      const from = this.readPoint(start, item, false);
      const targets: (Point | null)[] = [];
      for (; POINT.test(items[this.next]?.text ?? ""); this.next++) {
        targets.push(this.readPoint(items[this.next].text, items[this.next], true));
      }
      if (!(code in BUTTON_WIRES || code in MACHINES || code === "TE")) {
        this.report("error", item, `unknown link code "${code}"`);
      } else if (targets.length > MAX_TARGETS) {
        this.report("error", item, `a link has at most ${MAX_TARGETS} targets, not ${targets.length}`);
      } else if (from) this.addWire(code, from, targets, item);
    }
    const lists = [level.cloneLinks, level.trapLinks, level.tankLinks, level.cloneExits, level.teleportLinks];
    if (items.length > MAX_ITEMS || lists.flat().length > MAX_WIRES) {
      this.report("error", items[items.length - 1], `the level has more than ${MAX_WIRES} links`);
    }
  }

  private addWire(code: string, from: Point, targets: (Point | null)[], item: Item): void {
    const { level } = this;
    const set = targets.filter((target) => target !== null);
    if (set.length === 0) return;
    if (code === "TE") {
      const [down = null, left = null, right = null, up = null] = targets;
      level.teleportLinks.push({ from, targets: [down, left, right, up] });
      this.linkPlaces.set(from, item);
      return;
    }
    const at = from.y * level.width + from.x;
    if (code in MACHINES && level.lower[at] === Tile.Cloner && level.upper[at] !== MACHINES[code]) {
      this.report(
        "warning",
        item,
        `the clone machine at ${cellName(from)} is not of the kind "${code}"`,
        from,
      );
    }
    const wires =
      code in MACHINES ? level.cloneExits : level[BUTTON_WIRES[code as keyof typeof BUTTON_WIRES]];
    for (const to of set) {
      const wire = { from: { ...from }, to };
      wires.push(wire);
      this.linkPlaces.set(wire.from, item).set(to, item);
    }
  }

  private check(): void {
    for (const { severity, message, cell } of checkChips(this.level)) {
      const place = cell && (this.linkPlaces.get(cell) ?? this.places[cell.y * this.level.width + cell.x]);
      this.report(severity, place ?? this.places[0], message, cell);
    }
  }
}

/** Throws InputError if the level has an error. */
export function readChipText(text: string, reading: Reading): ChipsLevel {
  const { file } = reading;
  const lines = text.split("\n");
  const header = findHeader(lines);
  let level = { ...readHeader(lines, header, file), hint: (lines[header + 1] ?? "").trim() };
  spend(reading, level.upper.length * 2);
  let body = new BodyReader(level, lines, header + 2);
  // Tools that drop blank lines take an empty hint's line with them.
  if (body.failed && countCells([level.hint], 0) > 0) {
    const hintless = readHeader(lines, header, file);
    const retry = new BodyReader(hintless, lines, header + 1);
    if (!retry.failed) [level, body] = [hintless, retry];
  }
  const problems = body.problems.map((problem) => ({ ...problem, file }));
  if (body.failed) throw new InputError(...problems.filter(({ severity }) => severity === "error"));
  if (lines.slice(0, header).filter((line) => line.trim()).length > 1) {
    reading.problems.push({
      severity: "warning",
      file,
      line: 1,
      message: "the text above the level's name is ignored",
    });
  }
  for (const problem of problems) reading.problems.push(problem);
  return level;
}
