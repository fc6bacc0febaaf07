/** A small level in play, and what can be seen of it. Places are written "x/y", as in chip text. */
import { FRAMES_PER_TICK } from "../../roms/chips/layout.ts";
import { kindOf, Tile } from "../../roms/chips/tiles.ts";
import { linkPack } from "../../tools/packs/link-built-in.ts";
import { openPack } from "../../tools/packs/open.ts";
import { keyForLetter, STEP_FRAMES } from "../../tools/replay/steps.ts";
import { Machine } from "../../vm/machine.ts";
import { chipText, textFile } from "../harness.ts";

const LETTERS = { "0,-1": "u", "1,0": "r", "0,1": "d", "-1,0": "l" };

export class Scene {
  /** `map` is rows of codes for `chipText`, in a list or joined by " | ". `edit` may change the level read. */
  constructor(map, { links, time, chips, hint, seed, stepping, edit, ...options } = {}) {
    const rows = Array.isArray(map) ? map : map.split(" | ");
    this.width = rows[0].trim().split(/\s+/).length;
    this.cellCount = this.width * rows.length;
    this.isLynx = options.rules === "lynx";
    const { pack } = openPack([textFile(chipText(rows, { links, time, chips, hint }))], options);
    edit?.(pack.levels[0]);
    this.machine = new Machine(linkPack(pack));
    this.machine.boot(1, { seed, options: stepping });
  }

  /** Each of `lurd` is a tap and `.` a wait, of one step. */
  play(moves, afterTick = () => {}) {
    for (const letter of moves) {
      for (let frame = 0; frame < STEP_FRAMES; frame++) {
        this.machine.run(frame === 0 && letter !== "." ? keyForLetter(letter) : 0, 1);
        if (frame % FRAMES_PER_TICK === 0) afterTick();
      }
    }
    return this;
  }

  get at() {
    const { x, y } = this.machine.panel().player;
    return `${x}/${y}`;
  }

  /** "playing", "won", or why the level is lost or unplayable. */
  get result() {
    const { outcome, reason } = this.machine.panel();
    return reason || outcome;
  }

  /** The counts on the panel that are not zero, by label. */
  get carried() {
    const slots = this.machine.panel().slots.filter(({ count }) => count > 0);
    return Object.fromEntries(slots.map(({ label, count }) => [label, count]));
  }

  counter(name) {
    return this.machine.panel().counters.find(({ label }) => label === name).value;
  }

  /** The name of the top tile. Under Lynx that is always terrain. */
  tile(place) {
    const [x, y] = place.split("/").map(Number);
    return Tile[this.machine.symbol("upper")[y * this.width + x]];
  }

  /** The places of the blocks or monsters of a kind in reading order, without those in clone machines. */
  where(name) {
    const symbol = (variable) => this.machine.symbol(variable);
    const [upper, lower] = [symbol("upper"), symbol("lower")];
    const upTo = (count) => Array.from({ length: count }, (_, index) => index);
    const cells = this.isLynx
      ? upTo(symbol("slotCount")[0])
          .filter((slot) => symbol("actors[].kind")[slot] === Tile[name])
          .map((slot) => symbol("actors[].cell")[slot])
      : upTo(this.cellCount).filter(
          (cell) => (name === "Block" ? upper[cell] : kindOf(upper[cell])) === Tile[name],
        );
    return cells
      .filter((cell) => lower[cell] !== Tile.Cloner)
      .toSorted((first, second) => first - second)
      .map((cell) => `${cell % this.width}/${Math.floor(cell / this.width)}`);
  }

  /** The moves of the only one of a kind while `moves` are played: `lurd`, `*` for a jump and `x` for its end. */
  trail(name, moves) {
    let trail = "";
    let [last] = this.where(name);
    this.play(moves, () => {
      const [now] = this.where(name);
      if (last && now !== last) {
        const shift = now?.split("/").map((value, axis) => value - last.split("/")[axis]);
        trail += now ? (LETTERS[shift] ?? "*") : "x";
      }
      last = now;
    });
    return trail;
  }
}

export function play(map, moves = "", options = {}) {
  return new Scene(map, options).play(moves);
}

export function wait(steps) {
  return ".".repeat(steps);
}

/** A square map of one code, with some other cells given by place. */
export function filled(side, code, cells) {
  const line = Array.from({ length: side }, (_, index) => index);
  const codeAt = typeof code === "string" ? () => code : code;
  return line.map((y) => line.map((x) => cells[`${x}/${y}`] ?? codeAt(x, y)).join(" "));
}
