/** The open level's texts, numbers, size and solution. */
import { counted } from "../../tools/core/wording.ts";
import { gameOf } from "../../tools/games/index.ts";
import type { Replay } from "../../tools/replay/replay.ts";
import { h } from "../dom.ts";
import { button } from "../ui/button.ts";
import type { EditorContext } from "./context.ts";
import { bindLevel, liveText, textField } from "./controls.ts";
import { openResizeDialog } from "./resize.ts";

function solutionRow(editor: EditorContext, watch: (replay: Replay) => void): HTMLElement {
  const { doc, parts } = editor;
  const row = h("div", { class: "editor-line" });
  editor.watch(
    // Typing a name need not replay the solution.
    () => [doc.pack.rules, ...Object.values(doc.level).filter((value) => typeof value !== "string")],
    () => {
      const solution = doc.runner.solution( doc.level);
      if (!solution)
        return row.replaceChildren(h("p", { class: "muted" }, "Play and win to store a solution."));
      const { recorded, replay } = solution;
      const length = parts.describeLength?.(recorded) ?? counted(recorded, gameOf(doc.pack).moves.unit);
      const watcher = button("Watch", () => watch(replay), { kind: "small" });
      row.replaceChildren(h("p", { class: "editor-good" }, `Solved in ${length}`), watcher);
    },
  );
  return row;
}

export function levelPanel(editor: EditorContext, watch: (replay: Replay) => void): HTMLElement {
  const { doc, parts } = editor;

  const size = liveText(editor, () => `${doc.level.width} × ${doc.level.height} cells`, h("p"));
  return h(
    "section",
    { class: "editor-panel", "aria-label": "Level" },
    textField(editor, "Name", bindLevel(editor, "title")),
    ...(parts.levelFields?.() ?? []),
    h(
      "div",
      { class: "editor-line" },
      size,
      button("Resize", () => openResizeDialog(editor), { kind: "small" }),
    ),
    solutionRow(editor, watch),
    ...(parts.solutionTools?.() ?? []),
    h(
      "details",
      {},
      h("summary", {}, parts.levelDetails?.heading ?? "Credits"),
      textField(editor, "Author", bindLevel(editor, "author")),
      textField(editor, "Notes", bindLevel(editor, "notes"), 3),
      ...(parts.levelDetails?.fields() ?? []),
    ),
  );
}
