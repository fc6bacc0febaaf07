/** The open level's problems, listed as it is edited. Each that has a cell leads to it. */
import { MAX_PROBLEMS } from "../../tools/core/limits.ts";
import type { Point } from "../../tools/core/pack.ts";
import { printable, type Problem } from "../../tools/core/problem.ts";
import { CARTRIDGE, fileTypes, levelProblems } from "../../tools/editor/saving.ts";
import { h } from "../dom.ts";
import type { EditorContext } from "./context.ts";
import { choice } from "./controls.ts";

/** Checking a large map takes longer than a frame, so it waits for a pause. */
const PAUSE_MS = 120;

function item(editor: EditorContext, { severity, message, cell }: Problem): HTMLElement {
  const goTo = (target: Point): void => {
    editor.tools.reset();
    editor.view.camera.goTo(target);
    editor.tools.drag(target);
    editor.view.canvas.focus();
  };
  const words = [h("b", {}, severity === "error" ? "Error: " : "Warning: "), printable(message)];
  const content = cell ? [h("button", { type: "button", onclick: () => goTo(cell) }, ...words)] : words;
  return h("li", { class: severity }, ...content);
}

export function problemPanel(editor: EditorContext): HTMLElement {
  const { doc, tools, view } = editor;
  const heading = h("h2", { "aria-live": "polite" });
  const list = h("ul", { class: "problems" });
  let timer = 0;
  function check(): void {
    if (tools.isDown) return schedule();
    const problems = levelProblems(doc, editor.format);
    editor.problemCount = problems.length;
    heading.textContent = problems.length === 1 ? "1 problem" : `${problems.length || "No"} problems`;
    heading.classList.toggle("editor-good", problems.length === 0);
    list.replaceChildren(...problems.slice(0, MAX_PROBLEMS).map((problem) => item(editor, problem)));
    view.flagged = problems.flatMap(({ cell }) => cell ?? []);
    editor.refresh();
  }
  function schedule(): void {
    clearTimeout(timer);
    timer = window.setTimeout(check, PAUSE_MS);
  }
  editor.watch(() => [doc.level, doc.pack.rules, editor.format], schedule);
  editor.watch(
    () => [doc.index],
    () => (view.flagged = []),
  );
  editor.onClose(() => clearTimeout(timer));
  const types = fileTypes(doc);
  const set = (chosen: string): void => {
    editor.format = types.find(({ id }) => id === chosen) ?? CARTRIDGE;
    editor.refresh();
  };
  const formats = choice(
    editor,
    types.map(({ id, name }) => [id, `as ${name}`]),
    { get: () => editor.format.id, set },
  );
  formats.setAttribute("aria-label", "Format to check for");
  return h(
    "section",
    { class: "editor-panel editor-problems", "aria-label": "Problems", tabindex: 0 },
    h("div", { class: "editor-line" }, heading, formats),
    list,
  );
}
