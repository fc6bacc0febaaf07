/** The Save dialog: a file in any format that Tilecart writes, or a place on the shelf. */
import { MAX_PROBLEMS } from "../../tools/core/limits.ts";
import { link } from "../../tools/core/link.ts";
import type { FileType } from "../../tools/editor/model.ts";
import { fileTypes, packErrors, savePack } from "../../tools/editor/saving.ts";
import type { Cartridge } from "../../vm/types.ts";
import { h } from "../dom.ts";
import { openDialog } from "../ui/dialog.tsx";
import { download } from "../ui/download.ts";
import { problemList, problemsOf } from "../ui/problems.tsx";
import { toast } from "../ui/toast.ts";
import type { EditorContext } from "./context.ts";

async function shelve(
  { doc }: EditorContext,
  addToShelf: (cartridge: Cartridge) => Promise<void>,
): Promise<void> {
  try {
    await addToShelf(link(doc.pack, doc.runner.rom()));
    toast(`"${doc.pack.title || "Untitled"}" is on the shelf.`);
  } catch (error) {
    toast(problemsOf(error)[0].message, "error");
  }
}

export function openSaveDialog(
  editor: EditorContext,
  addToShelf: (cartridge: Cartridge) => Promise<void>,
): void {
  const { doc } = editor;
  const errors = packErrors(doc.pack);
  const notes = h("div", {
    class: "stack editor-losses",
    role: "group",
    "aria-label": "Problems",
    tabindex: 0,
  });
  let saved: ReturnType<typeof savePack>;
  const option = (format: FileType): HTMLElement => {
    const { name, about } = format;
    const radio = h("input", {
      type: "radio",
      name: "format",
      checked: format === editor.format,
      onchange: () => choose(format),
    });
    return h(
      "label",
      { class: "check" },
      radio,
      h("span", {}, h("b", {}, name), h("span", { class: "muted" }, about)),
    );
  };
  const options = fileTypes(doc).map(option);
  const dialog = openDialog({
    title: "Save the pack",
    body: [
      h("div", { class: "editor-formats", role: "radiogroup", "aria-label": "Format" }, ...options),
      notes,
    ],
    actions: [
      { label: "Put on the shelf", run: () => void shelve(editor, addToShelf) },
      { label: "Save", kind: "primary", run: () => download(saved.file.name, saved.file.bytes) },
    ],
  });
  function choose(format: FileType): void {
    editor.format = format;
    editor.refresh();
    saved = savePack(doc, format);
    const sections = {
      "What keeps levels from being played": errors,
      "What this file would lose": saved.losses,
    };
    const shown = Object.entries(sections).filter(([, problems]) => problems.length > 0);
    notes.replaceChildren(
      ...shown.flatMap(([title, problems]) => [
        h("h3", {}, `${title} (${problems.length})`),
        problemList(problems.slice(0, MAX_PROBLEMS)),
      ]),
    );
    notes.hidden = shown.length === 0;
    (dialog.element.querySelector(".primary") as HTMLElement).textContent =
      shown.length > 0 ? "Save anyway" : "Save";
  }
  choose(editor.format);
}
