/** "Is it solvable?": asks the solver's worker, and stores what it finds as the level's solution. */
import { counted } from "../../../tools/core/wording.ts";
import type { SokobanLevel } from "../../../tools/games/sokoban/level.ts";
import { lurdReplay } from "../../../tools/games/sokoban/moves.ts";
import type { LevelResult } from "../../../tools/games/sokoban/solver/verified-solve.ts";
import { h } from "../../dom.ts";
import type { EditorContext } from "../../editor/context.ts";
import { button } from "../../ui/button.ts";
import { openDialog } from "../../ui/dialog.tsx";
import { problemsOf } from "../../ui/problems.tsx";

const SECONDS = 120;

function verdict({ doc }: EditorContext, { outcome, moves, reason }: LevelResult): string {
  if (outcome === "timeout") return "The solver ran out of time or memory. The level may still be solvable.";
  if (outcome === "unsolvable") return `No: ${reason ?? "the solver has proved that it cannot be won"}.`;
  const length = `${counted(moves.length, "move")} and ${counted(moves.replace(/[a-z]/g, "").length, "push", "pushes")}`;
  const isStored = doc.storeWin(lurdReplay(moves)) === "stored";
  return `Yes, in ${length}. ${isStored ? "That is now the level's solution." : "The stored solution is as short."}`;
}

export async function askSolver(editor: EditorContext<SokobanLevel>): Promise<void> {
  const { level, runner } = editor.doc;
  const answer = h("p", { role: "status" }, "Searching…");
  const count = h("p", { class: "muted" }, "0 positions");
  const bar = h("progress", { max: SECONDS, value: 0, "aria-label": "Time used" });
  const stop = button("Cancel", () => dialog.close());
  const body = [answer, bar, count, h("div", { class: "row dialog-actions" }, stop)];
  let cancel: (() => void) | undefined;
  const dialog = openDialog({ title: "Is it solvable?", body, onClose: () => cancel?.() });
  const started = performance.now();
  const onProgress = (positions: number): void => {
    count.textContent = `${positions.toLocaleString("en")} positions`;
    bar.value = (performance.now() - started) / 1000;
  };
  try {
    const { solveInWorker } = await import("./solver/client.ts");
    if (!dialog.element.isConnected) return;
    const job = solveInWorker(level, runner.rom(), { seconds: SECONDS, onProgress });
    cancel = job.cancel;
    const result = await job.result;
    if (result) answer.textContent = verdict(editor, result);
  } catch (error) {
    answer.textContent = `The solver failed: ${problemsOf(error)[0].message}.`;
  }
  bar.hidden = count.hidden = true;
  stop.textContent = "OK";
}
