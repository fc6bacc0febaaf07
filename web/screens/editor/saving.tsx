/** The Save dialog: a file in any format that Tilecart writes, or a place on the shelf. */
import { Fragment, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import { fileTypes, packErrors, releaseType, savePack } from "../../../tools/editor/saving.ts";
import type { FileType } from "../../../tools/game/editing/model.ts";
import type { Pack } from "../../../tools/game/pack.ts";
import type { NamedFile } from "../../../tools/io/files.ts";
import { MAX_PROBLEMS } from "../../../tools/io/limits.ts";
import type { Problem } from "../../../tools/io/problem.ts";
import { link } from "../../../tools/packs/link.ts";
import { shelveEdited } from "../../model/shelving.ts";
import { closeDialogs, openDialog } from "../../ui/dialog.tsx";
import { download } from "../../ui/download.ts";
import { ProblemList, problemsOf } from "../../ui/problems.tsx";
import { toast } from "../../ui/toast.ts";
import { Button } from "../../ui/widgets.tsx";
import { app } from "../app.ts";
import type { EditorContext, EditorProps } from "./context.ts";
import { servedFolderOf } from "./served-folder.ts";

async function shelve({ doc, keeper }: EditorContext, replaces?: string): Promise<void> {
  try {
    const id = await shelveEdited(app.model, link(doc.pack, doc.runner.rom()), replaces);
    keeper.openedFrom = undefined;
    if (id !== (keeper.shelfId ?? "")) {
      keeper.shelfId = id;
      keeper.keep();
    }
    toast(`"${doc.pack.title || "Untitled"}" is on the shelf.`);
  } catch (error) {
    toast(problemsOf(error)[0].message, "error");
  }
}

/** A draft replaces the pack that it put on the shelf. Before it replaces any other, the designer is asked. */
function putOnShelf(editor: EditorContext): unknown {
  const { shelfId, openedFrom } = editor.keeper;
  if (shelfId || !openedFrom) return shelve(editor, shelfId);
  return openDialog({
    title: "Replace the pack on the shelf?",
    body: (
      <p>{`This began as "${app.model.shelf.titleOf(openedFrom)}". Your results for its unchanged levels stay either way.`}</p>
    ),
    actions: [
      { label: "Keep both", run: () => shelve(editor) },
      { label: "Replace it", kind: "primary", run: () => shelve(editor, openedFrom) },
    ],
  });
}

type Saved = Partial<ReturnType<typeof savePack>> & { refusals?: Problem[] };

/** A set takes a replay of every solution, so what was made of a pack is kept until the pack changes. */
const made = new WeakMap<Pack, Map<FileType, Saved>>();

function trySaving({ doc, keeper }: EditorContext, type: FileType): Saved {
  const known = made.get(doc.pack) ?? new Map<FileType, Saved>();
  made.set(doc.pack, known);
  try {
    if (!known.has(type)) known.set(type, savePack(doc, type, servedFolderOf(keeper)?.levelFile));
  } catch (error) {
    known.set(type, { refusals: problemsOf(error) });
  }
  return known.get(type)!;
}

function saveFile({ doc, keeper }: EditorContext, { name, bytes }: NamedFile): void {
  download(name, bytes);
  keeper.noteSaved(doc.pack);
}

function SaveForm({ editor }: EditorProps): JSX.Element {
  const { doc, format } = editor;
  const errors = useMemo(() => packErrors(doc.pack), [doc.pack]);
  const { file, refusals = [], losses = [], warnings = [] } = trySaving(editor, format.value);
  const sections = Object.entries({
    "Why this file cannot be written": refusals,
    "What keeps levels from being played": errors,
    "What this file would lose": losses,
    [format.value === releaseType(doc.pack) ? "What the set lacks" : "What this format has no place for"]:
      warnings,
  }).filter(([, problems]) => problems.length > 0);
  const andClose = (action: () => unknown) => (): void => {
    closeDialogs();
    action();
  };
  return (
    <>
      <div class="editor-formats" role="radiogroup" aria-label="Format">
        {fileTypes(doc).map((type) => (
          <label key={type.id} class="check">
            <input
              type="radio"
              name="format"
              checked={type === format.value}
              onChange={() => (format.value = type)}
            />
            <span>
              <b>{type.name}</b>
              <span class="muted">{type.about}</span>
            </span>
          </label>
        ))}
      </div>
      <div
        class="stack editor-losses"
        role="group"
        aria-label="Problems"
        tabindex={0}
        hidden={sections.length === 0}
      >
        {sections.map(([title, problems]) => (
          <Fragment key={title}>
            <h3>{`${title} (${problems.length})`}</h3>
            <ProblemList problems={problems.slice(0, MAX_PROBLEMS)} />
          </Fragment>
        ))}
      </div>
      <div class="row dialog-actions">
        <Button label="Put on the shelf" run={andClose(() => putOnShelf(editor))} />
        <Button
          label={file && errors.length + losses.length > 0 ? "Save anyway" : "Save"}
          kind="primary"
          disabled={!file}
          run={andClose(() => file && saveFile(editor, file))}
        />
      </div>
    </>
  );
}

/** Saves the set at once, unless there is something to know first. */
export function release(editor: EditorContext): void {
  const type = releaseType(editor.doc.pack)!;
  const { file, losses = [], warnings = [] } = trySaving(editor, type);
  if (file && losses.length + warnings.length + packErrors(editor.doc.pack).length === 0)
    return saveFile(editor, file);
  editor.format.value = type;
  openSaveDialog(editor);
}

export function openSaveDialog(editor: EditorContext): void {
  openDialog({ title: "Save the pack", body: <SaveForm editor={editor} /> });
}
