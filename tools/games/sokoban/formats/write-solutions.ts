/** A whole pack's solutions: a line for each level, or the levels with their solutions under them. */
import type { Machine } from "../../../../vm/machine.ts";
import type { SolutionFormat } from "../../../game/game.ts";
import { partsOf } from "../../../game/sources.ts";
import { InputError } from "../../../io/problem.ts";
import { decodeText } from "../../../io/encodings.ts";
import { encodeUtf8 } from "../../../io/text.ts";
import type { Replay } from "../../../replay/replay.ts";
import { verify } from "../../../replay/solutions.ts";
import type { SokobanPack } from "../level.ts";
import { lurdSolution, sokobanMoves, toLurd } from "../moves.ts";
import { withLurdLines } from "./lurd.ts";
import { placeFinder } from "./open.ts";
import { writeSokobanText } from "./write-text.ts";

function record(machine: Machine, level: number, replay: Replay): string | undefined {
  const moves = toLurd(machine, level, replay);
  const [solution] = lurdSolution("", moves);
  return verify(sokobanMoves, machine, level, solution).outcome === "won" ? moves : undefined;
}

export const sokobanSolutionFormats: SolutionFormat<SokobanPack, string>[] = [
  {
    id: "sok",
    name: "SOK",
    about: "The levels, each with its best solutions by moves and by pushes.",
    record,
    write({ pack }, bests) {
      const levels = pack.levels.map((level, index) => ({
        ...level,
        records: (bests.get(index + 1) ?? []).map((moves) => ({ title: "Solution", notes: "", moves })),
      }));
      return encodeUtf8(writeSokobanText({ ...pack, levels }, "sok"));
    },
  },
  {
    id: "lurd",
    name: "LURD",
    about: "Only the moves, a line for each level.",
    record,
    write(joined, bests, { name = "", earlier, encoding }) {
      const places = placeFinder(partsOf(joined))(name);
      const placeOf = new Map(places.map((level, place) => [level, place]));
      const lines = new Map<number, string>();
      for (const [level, [moves]] of bests) {
        const place = placeOf.get(joined.pack.levels[level - 1]);
        if (place === undefined) {
          const message = `by its name it is for one file of the pack, which lacks level ${level}; name another file`;
          throw new InputError({ message });
        }
        lines.set(place, moves);
      }
      return encodeUtf8(
        withLurdLines(earlier ? decodeText({ name, bytes: earlier }, encoding) : "", places.length, lines),
      );
    },
  },
];
