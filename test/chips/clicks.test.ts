import { expect, it } from "vitest";
import { chipsReplay, toChipsSolution } from "../../tools/games/chips/moves.ts";
import { playReplay } from "../../tools/replay/replay.ts";
import { click, Key } from "../../vm/registers.ts";
import { chipText, played } from "../harness.ts";

const FIELD = chipText([`FOPL${" ..".repeat(9)}`, `..${" ..".repeat(9)}`]);

it.each(Array.from({ length: 12 }, (_, phase) => phase))(
  "a key pressed %i frames into a step ends a click's walk, also in the solution written from it",
  (phase) => {
    const machine = played(FIELD);
    const live = { seed: 0, options: 0, runs: [click(9, 0), 1, 0, 23 + phase, Key.Down, 1, 0, 120] };
    const solution = toChipsSolution(machine, 1, live);
    const { player } = machine.panel();
    expect(player).toEqual({ x: phase > 6 ? 3 : 2, y: 1 });
    playReplay(machine, 1, chipsReplay(solution));
    expect(machine.panel().player).toEqual(player);
  },
);
