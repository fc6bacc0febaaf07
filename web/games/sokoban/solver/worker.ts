/** Runs the solver or the optimiser off the page's thread. One worker answers one question. */
import { optimiseLevel } from "../../../../tools/games/sokoban/optimiser/verified-optimise.ts";
import { hint } from "../../../../tools/games/sokoban/solver/hint.ts";
import { solveLevel } from "../../../../tools/games/sokoban/solver/verified-solve.ts";
import type { Question, Reply } from "./messages.ts";

/** Less than the command line allows, because a phone ends a tab that takes too much. */
const MEGABYTES = 256;

const reply = (message: Reply): void => postMessage(message);

function answerTo({ level, rom, seconds, game, shorten }: Question): unknown {
  const options = { seconds, megabytes: MEGABYTES, onProgress: (positions: number) => reply({ positions }) };
  if (game) return hint(level, rom, game.played, { ...options, known: game.known });
  if (!shorten) return solveLevel(level, rom, options);
  const onImprovement = (shorter: string): void => reply({ shorter });
  return optimiseLevel(level, rom, shorten.moves, { ...options, goal: shorten.goal, onImprovement });
}

addEventListener("message", ({ data }: MessageEvent<Question>) => {
  try {
    reply({ answer: answerTo(data) });
  } catch (error) {
    reply({ error: error instanceof Error ? error.message : String(error) });
  }
});
