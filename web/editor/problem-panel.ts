/** The open level's problems, listed as it is edited. Each that has a cell leads to it. */
import { MAX_PROBLEMS } from "../../tools/core/limits.ts";
import type { Point } from "../../tools/core/pack.ts";
import { printable, type Problem } from "../../tools/core/problem.ts";
import { levelProblems, SAVE_FORMATS, type SaveFormat } from "../../tools/editor/saving.ts";
import { h } from "../dom.ts";
import type { Desk } from "./context.ts";
import { choice } from "./controls.ts";
import { FORMATS } from "./saving.ts";

/** Checking a large map takes longer than a frame, so it waits for a pause. */
const PAUSE_MS = 120;

function item(desk: Desk, { severity, message, cell }: Problem): HTMLElement {
  const goTo = (target: Point): void => {
    desk.hand.reset();
    desk.view.camera.goTo(target);
    desk.hand.drag(target);
    desk.view.canvas.focus();
  };
  const words = [h("b", {}, severity === "error" ? "Error: " : "Warning: "), printable(message)];
  const content = cell ? [h("button", { type: "button", onclick: () => goTo(cell) }, ...words)] : words;
  return h("li", { class: severity }, ...content);
}

export function problemPanel(desk: Desk): HTMLElement {
  const { bench, hand, view } = desk;
  const heading = h("h2", { "aria-live": "polite" });
  const list = h("ul", { class: "problems" });
  let timer = 0;
  function check(): void {
    if (hand.isDown) return schedule();
    const problems = levelProblems(bench.referee, bench.pack, bench.level, desk.format);
    desk.problemCount = problems.length;
    heading.textContent = problems.length === 1 ? "1 problem" : `${problems.length || "No"} problems`;
    heading.classList.toggle("editor-good", problems.length === 0);
    list.replaceChildren(...problems.slice(0, MAX_PROBLEMS).map((problem) => item(desk, problem)));
    view.flagged = problems.flatMap(({ cell }) => cell ?? []);
    desk.refresh();
  }
  function schedule(): void {
    clearTimeout(timer);
    timer = window.setTimeout(check, PAUSE_MS);
  }
  desk.watch(() => [bench.level, bench.rules, desk.format], schedule);
  desk.watch(
    () => [bench.index],
    () => (view.flagged = []),
  );
  desk.onClose(() => clearTimeout(timer));
  const set = (format: SaveFormat): void => {
    desk.format = format;
    desk.refresh();
  };
  const options = SAVE_FORMATS[bench.pack.game].map((format): [SaveFormat, string] => [
    format,
    `as ${FORMATS[format].name}`,
  ]);
  const formats = choice(desk, options, { get: () => desk.format, set });
  formats.setAttribute("aria-label", "Format to check for");
  return h(
    "section",
    { class: "editor-panel editor-problems", "aria-label": "Problems", tabindex: 0 },
    h("div", { class: "editor-line" }, heading, formats),
    list,
  );
}
