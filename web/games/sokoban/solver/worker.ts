/** Runs the solver off the page's thread. One worker answers one question. */
import { hint } from "../../../../tools/games/sokoban/solver/hint.ts";
import { solveLevel } from "../../../../tools/games/sokoban/solver/verified-solve.ts";
import type { Question, Reply } from "./messages.ts";

/** Less than the command line allows, because a phone ends a tab that takes too much. */
const MEGABYTES = 256;

const reply = (message: Reply): void => postMessage(message);

addEventListener("message", ({ data: { level, rom, seconds, game } }: MessageEvent<Question>) => {
  const options = { seconds, megabytes: MEGABYTES, onProgress: (positions: number) => reply({ positions }) };
  try {
    const answer = game
      ? hint(level, rom, game.played, { ...options, known: game.known })
      : solveLevel(level, rom, options);
    reply({ answer });
  } catch (error) {
    reply({ error: error instanceof Error ? error.message : String(error) });
  }
});
