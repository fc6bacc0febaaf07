/** The open level's problems, listed as it is edited. Each that has a cell leads to it. */
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { fileTypes, levelProblems } from "../../../tools/editor/saving.ts";
import type { Point } from "../../../tools/game/pack.ts";
import { MAX_PROBLEMS } from "../../../tools/io/limits.ts";
import { printable, type Problem } from "../../../tools/io/problem.ts";
import { Choice } from "../../ui/widgets.tsx";
import type { PanelProps } from "./controls.tsx";

/** Checking a large map takes longer than a frame, so it waits for a pause. */
const PAUSE_MS = 120;

export function ProblemPanel({
  editor: { doc, tools, view, format, problems },
  hidden,
}: PanelProps): JSX.Element {
  useLayoutEffect(() => {
    if (tools.isDown) return;
    const timer = setTimeout(() => {
      problems.value = levelProblems(doc, format.value);
      view.flagged.value = problems.value.flatMap(({ cell }) => cell ?? []);
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [doc.level, doc.index, doc.pack.rules, format.value, tools.isDown]);

  const goTo = (target: Point): void => {
    tools.reset();
    view.camera.goTo(target);
    view.redraw();
    tools.drag(target);
    view.canvas.focus();
  };
  const item = ({ severity, message, cell }: Problem, index: number): JSX.Element => {
    const words = (
      <>
        <b>{severity === "error" ? "Error: " : "Warning: "}</b>
        {printable(message)}
      </>
    );
    return (
      <li key={index} class={severity}>
        {cell ? (
          <button type="button" onClick={() => goTo(cell)}>
            {words}
          </button>
        ) : (
          words
        )}
      </li>
    );
  };
  const types = fileTypes(doc);
  const count = problems.value?.length;
  return (
    <section class="editor-panel editor-problems" aria-label="Problems" tabindex={0} hidden={hidden}>
      <div class="editor-line">
        <h2 class={count === 0 ? "editor-good" : ""} aria-live="polite">
          {problems.value && (count === 1 ? "1 problem" : `${count || "No"} problems`)}
        </h2>
        <Choice
          label="Format to check for"
          isBare
          options={types.map(({ id, name }) => [id, `as ${name}`] as const)}
          value={format.value.id}
          set={(chosen) => (format.value = types.find(({ id }) => id === chosen) ?? types[0])}
        />
      </div>
      <ul class="problems">{problems.value?.slice(0, MAX_PROBLEMS).map(item)}</ul>
    </section>
  );
}
