/** Shows what is wrong with an input, and where. */
import type { JSX } from "preact";
import { describeProblem, InputError, type Problem } from "../../tools/io/problem.ts";
import { FailedLoad, isFailedLoad } from "./failed-load.tsx";

/** Whatever was thrown, as problems. */
export function problemsOf(error: unknown): Problem[] {
  if (error instanceof InputError) return error.problems;
  return [{ severity: "error", message: error instanceof Error ? error.message : String(error) }];
}

export function ProblemList({ problems }: { problems: Problem[] }): JSX.Element {
  return (
    <ul class="problems">
      {problems.map((problem, index) =>
        isFailedLoad(problem) ? (
          <FailedLoad key={index} />
        ) : (
          <li key={index} class={problem.severity}>
            <b>{problem.severity === "error" ? "Error: " : "Warning: "}</b>
            {describeProblem(problem)}
          </li>
        ),
      )}
    </ul>
  );
}
