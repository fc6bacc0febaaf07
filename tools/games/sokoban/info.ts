/** Sokoban, as far as the page must know it before the first move. */
import type { GameInfo } from "../../game/game.ts";
import type { Result } from "../../game/ranking.ts";
import { storedLetters } from "../../replay/solutions.ts";

const pushesOf = ({ counters }: Result): number => counters[1]?.value ?? 0;

export const SOKOBAN: GameInfo = {
  id: "sokoban",
  name: "Sokoban",
  rulesets: [{ id: "sokoban", name: "Sokoban", code: 0 }],
  // The ROM's score is the number of moves.
  goals: [
    { id: "moves", name: "Fewest moves", costs: (result) => [result.score, pushesOf(result)] },
    { id: "pushes", name: "Fewest pushes", costs: (result) => [pushesOf(result), result.score] },
  ],
  // A level's maker sets it by writing "(par)" in a solution's title.
  par({ solutions }) {
    const solution = solutions.find(({ title }) => /\(par\)/i.test(title));
    return solution && storedLetters(solution).length;
  },
};
