/** The solutions of a game of one's own, which are taps of the arrows and the action keys at a steady pace. */
import { Machine } from "../../../vm/machine.ts";
import { Register } from "../../../vm/registers.ts";
import { playReplay, type Replay } from "../../replay/replay.ts";
import { type MoveCodec, type Solution, storedLetters, verify } from "../../replay/solutions.ts";
import { ACTION_LETTERS, keyForLetter, STEP_FRAMES, STEP_LETTERS, stepsReplay } from "../../replay/steps.ts";

function stepsSolution(title: string, moves: string): Solution {
  return { title, replay: stepsReplay(moves), recorded: moves.length };
}

export const gridMoves: MoveCodec = {
  unit: "move",
  solutions: (level) => level.solutions.map((stored) => stepsSolution(stored.title, storedLetters(stored))),
  progress: (machine) => Math.ceil(machine.read(Register.Frame) / STEP_FRAMES),
  replayFormats: [],
};

interface Tap {
  letter: string;
  frame: number;
}

/** With the player's pauses as full stops, or with none. */
function spell(taps: Tap[], keepsPauses: boolean): string {
  const pausesUntil = (frame: number): number => (keepsPauses ? Math.round(frame / STEP_FRAMES) : 0);
  return taps.reduce((moves, { letter, frame }) => moves.padEnd(pausesUntil(frame), ".") + letter, "");
}

/**
 * Letters that win as the replay does, if any are found. They cannot hold a replay's exact timing, so the
 * moves that the game reported are tried, then the keys that were pressed, first without pauses and then with.
 */
export function toSteps(machine: Machine, level: number, replay: Replay): string | undefined {
  const [acted, pressed]: Tap[][] = [[], []];
  let keysBefore = 0;
  playReplay(machine, level, replay, () => {
    const [keys, frame] = [machine.read(Register.Keypad), machine.read(Register.Frame)];
    for (const letter of STEP_LETTERS + ACTION_LETTERS) {
      if (machine.read(Register.Acted) === keyForLetter(letter)) acted.push({ letter, frame });
      if (keys & ~keysBefore & keyForLetter(letter)) pressed.push({ letter, frame });
    }
    keysBefore = keys;
  });
  // A win may come some time after the last key.
  const length = gridMoves.progress(machine) + 1;
  for (const moves of [false, true].flatMap((keepsPauses) => [
    spell(acted, keepsPauses),
    spell(pressed, keepsPauses),
  ])) {
    const padded = moves + ".".repeat(length);
    const { outcome, time } = verify(gridMoves, machine, level, stepsSolution("", padded));
    if (outcome === "won") return padded.slice(0, time);
  }
  return undefined;
}
