/** The run: levels from any packs in the player's order, and how far it has come. Steps count from 1. */
import type { RunStep } from "../store/records.ts";
import { store } from "../store/browser.ts";

export const USUAL_RUN_LENGTH = 5;

export function runSteps(): RunStep[] {
  return store.read("run") ?? [];
}

export function saveRun(steps: RunStep[]): void {
  void store.write("run", "", steps);
}

export function markStep(number: number, marks: Partial<RunStep>): void {
  saveRun(runSteps().map((step, index) => (index === number - 1 ? { ...step, ...marks } : step)));
}

export function afresh(steps: RunStep[]): RunStep[] {
  return steps.map((step) => ({ ...step, unlocked: false, won: false }));
}

export function isRunFinished(): boolean {
  return runSteps().slice(-1)[0]?.won ?? false;
}

export function runCaption(number: number): string {
  return `Run: ${number} of ${runSteps().length}`;
}

export interface RunUnderWay {
  number: number;
  step: RunStep;
  /** It was played more recently than any pack. */
  isLatest: boolean;
}

/** The furthest step that has been reached. */
export function runUnderWay(): RunUnderWay | undefined {
  const steps = runSteps();
  const number = steps.map(({ unlocked }) => unlocked).lastIndexOf(true) + 1;
  if (number === 0 || isRunFinished()) return undefined;
  const latest = store.all("run", "place").pop();
  return { number, step: steps[number - 1], isLatest: latest?.[0] === "run/" };
}
