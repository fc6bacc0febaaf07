/** The open level's texts, numbers, size and solution. */
import type { JSX } from "preact";
import { counted } from "../../../tools/io/wording.ts";
import { Button, TextField } from "../../ui/widgets.tsx";
import type { EditorProps } from "./context.ts";
import { bindLevel, Panel, type PanelProps } from "./controls.tsx";
import { openResizeDialog } from "./resize.tsx";
import { startTestPlay } from "./test-play.tsx";

function SolutionLine({ editor }: EditorProps): JSX.Element {
  const { doc, parts } = editor;
  const solution = doc.solutionOf(doc.level);
  if (!solution && doc.asideOf(doc.level).length > 0)
    return <p class="muted">An edit broke the solution. It comes back when it wins again.</p>;
  if (!solution && doc.model.solutions(doc.level).length > 0 && doc.pack.cartridge)
    return <p class="editor-bad">The stored solution does not win under these rules.</p>;
  if (!solution) return <p class="muted">Play and win to store a solution.</p>;
  const { recorded, replay } = solution;
  const length = parts.describeLength?.(recorded) ?? counted(recorded, doc.runner.game.moves.unit);
  return (
    <div class="editor-line">
      <p class="editor-good">Solved in {length}</p>
      <Button label="Watch" kind="small" run={() => startTestPlay(editor, replay)} />
    </div>
  );
}

export function LevelPanel({ editor, hidden }: PanelProps): JSX.Element {
  const { width, height } = editor.doc.level;
  const {
    levelFields,
    belowSolution,
    levelDetails: [heading, details] = ["Credits"],
  } = editor.parts.slots ?? {};
  return (
    <Panel label="Level" hidden={hidden}>
      <TextField label="Name" {...bindLevel(editor, "title")} />
      {levelFields}
      <div class="editor-line">
        <p>{`${width} × ${height} cells`}</p>
        <Button label="Resize" kind="small" run={() => openResizeDialog(editor)} />
      </div>
      <SolutionLine editor={editor} />
      {belowSolution}
      <details>
        <summary>{heading}</summary>
        <TextField label="Author" {...bindLevel(editor, "author")} />
        <TextField label="Notes" rows={3} {...bindLevel(editor, "notes")} />
        {details}
      </details>
    </Panel>
  );
}
