/** "Is it solvable?": asks the solver's worker, and stores what it finds as the level's solution. */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { whyUnwinnable } from "../../../tools/games/sokoban/checks.ts";
import type { SokobanLevel } from "../../../tools/games/sokoban/level.ts";
import { lurdReplay } from "../../../tools/games/sokoban/moves.ts";
import type { LevelResult } from "../../../tools/games/sokoban/solver/verified-solve.ts";
import type { EditorContext } from "../../screens/editor/context.ts";
import { openDialog } from "../../ui/dialog.tsx";
import { isFailedLoad, RETRY } from "../../ui/failed-load.tsx";
import { problemsOf } from "../../ui/problems.tsx";
import { Button } from "../../ui/widgets.tsx";
import { describeMoves } from "./shortening.ts";
import { askSolver } from "./solver/client.ts";

const SECONDS = 120;

function verdict({ doc }: EditorContext<SokobanLevel>, { outcome, moves, reason }: LevelResult): string {
  if (outcome === "timeout") return "The solver ran out of time or memory. The level may still be solvable.";
  if (outcome === "unsolvable")
    return `No: ${whyUnwinnable(doc.level) ?? reason ?? "the solver has proved that it cannot be won"}.`;
  const length = describeMoves(moves);
  const isStored = doc.storeWin(lurdReplay(moves)) === "stored";
  return `Yes, in ${length}. ${isStored ? "That is now the level's solution." : "The stored solution is as short."}`;
}

export async function openSolveDialog(editor: EditorContext<SokobanLevel>): Promise<void> {
  const { level, runner } = editor.doc;
  const answer = signal("");
  const positions = signal(0);
  const mayRetry = signal(false);
  const started = performance.now();
  function Search(): JSX.Element {
    return (
      <>
        <p role="status">{answer.value || "Searching…"}</p>
        {!answer.value && (
          <progress max={SECONDS} value={(performance.now() - started) / 1000} aria-label="Time used" />
        )}
        {!answer.value && <p class="muted">{positions.value.toLocaleString("en")} positions</p>}
        <div class="row dialog-actions">
          {mayRetry.value && <Button {...RETRY} />}
          <Button label={answer.value ? "OK" : "Cancel"} run={() => dialog.close()} />
        </div>
      </>
    );
  }
  let cancel: (() => void) | undefined;
  const dialog = openDialog({ title: "Is it solvable?", body: <Search />, onClose: () => cancel?.() });
  try {
    const options = { seconds: SECONDS, onProgress: (count: number) => (positions.value = count) };
    const job = askSolver(level, runner.rom(), options, (solver) => solver.solve());
    cancel = job.cancel;
    const result = await job.result;
    if (result) answer.value = verdict(editor, result);
  } catch (error) {
    mayRetry.value = isFailedLoad(error);
    answer.value = `The solver failed: ${problemsOf(error)[0].message}.`;
  }
}
