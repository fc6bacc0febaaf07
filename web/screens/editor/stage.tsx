/** The middle of the editor: the tools, the options of the chosen one, the map, and what is under the cursor. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Tool } from "../../../tools/editor/tool-controller.ts";
import { cellName, isOnMap } from "../../../tools/game/cells.ts";
import { ALL_LAYERS, type Layer } from "../../../tools/game/editing/model.ts";
import { Mounted } from "../../ui/mounted.tsx";
import { CheckField, Choice } from "../../ui/widgets.tsx";
import { selectionCommands, toolCommands, viewCommands } from "./commands.ts";
import type { EditorProps } from "./context.ts";
import { CommandButtons } from "./controls.tsx";

const ADVICE: Partial<Record<Tool, string>> = {
  pencil: "Draw with the chosen tile.",
  line: "Drag from one end to the other.",
  fill: "Fills the cells that are joined and alike.",
  eraser: "Takes the top thing off a cell.",
  pick: "Point at a cell to draw with its tile.",
  pan: "Drag the map, or point at a cell to look at it.",
};

function ToolOptions({ editor }: EditorProps): JSX.Element {
  const { tools, parts } = editor;
  const [tool, layer] = [tools.tool.value, tools.layer.value];
  const setLayer = (chosen: Layer): void => {
    tools.layer.value = chosen;
    tools.cancelStroke();
  };
  return (
    <div class="editor-options">
      {tool === "rectangle" && (
        <CheckField
          label="Filled"
          value={tools.filled.value}
          set={(filled) => (tools.filled.value = filled)}
        />
      )}
      {tool === "path" && (
        <Choice
          label="Path of"
          isBare
          options={editor.doc.model.pathPens!.map(({ name }, index) => [String(index), name] as const)}
          value={String(tools.pathPen.value)}
          set={(index) => (tools.pathPen.value = Number(index))}
        />
      )}
      {tool === "select" && (
        <div class="editor-group">
          <CommandButtons commands={selectionCommands(editor)} />
        </div>
      )}
      {tool === "game" ? (
        parts.slots?.toolOptions
      ) : (
        <p class="muted" role="status">
          {ADVICE[tool]}
        </p>
      )}
      {parts.layers && (layer !== ALL_LAYERS || (tool !== "select" && tool !== "game")) && (
        <Choice label="Layer" isBare options={parts.layers} value={layer} set={setLayer} />
      )}
    </div>
  );
}

function Place({ editor: { tools, view, parts } }: EditorProps): JSX.Element {
  const cell = isOnMap(tools.shown, view.focus) ? view.focus : tools.cursor.value;
  const { area } = tools.selection;
  const about =
    parts.describeCell(tools.shown, cell) + (area ? ` · ${area.width} × ${area.height} selected` : "");
  // What the mouse passes over is not spoken.
  const spoken = useRef("");
  if (!view.hover.value) spoken.current = `${cellName(cell)} ${about}`;
  return (
    <>
      <p class="editor-place">
        <b>{cellName(cell)}</b> {about}
      </p>
      <p class="visually-hidden" role="status">
        {spoken.current}
      </p>
    </>
  );
}

export function Stage({ editor }: EditorProps): JSX.Element {
  const { tools, view } = editor;
  useLayoutEffect(() => view.start(), [view]);
  return (
    <section class="editor-stage" aria-label="Map and tools">
      <div class="editor-tools" role="group" aria-label="Tools">
        <CommandButtons commands={toolCommands(editor)} />
      </div>
      <ToolOptions editor={editor} />
      <div class="editor-frame" data-tool={tools.tool.value}>
        <Mounted element={view.canvas} />
      </div>
      <div class="editor-status">
        <Place editor={editor} />
        <CommandButtons commands={viewCommands(editor)} kind="quiet small square" />
      </div>
    </section>
  );
}
