/** The ways to bring files in: drop, pick and paste. What reads them loads when they come. */
import { createRef } from "preact";
import type { NamedFile } from "../../tools/core/pack.ts";
import { PAGE_GAMES } from "../games/index.ts";
import { takeTileset } from "../tileset/follow.ts";
import { openDialog, topDialog } from "../ui/dialog.tsx";
import { withErrorDialog } from "../ui/error-dialog.ts";
import { pastedText, pickFiles, transferredFiles } from "../ui/read-files.ts";
import { Button, Field } from "../ui/widgets.tsx";
import { currentScreen } from "./router.ts";

async function importFiles(reading: Promise<NamedFile[]> | NamedFile[]): Promise<void> {
  document.body.classList.add("reading");
  await withErrorDialog(async () => {
    if (SINGLE_FILE) return;
    const loading = Promise.all([Promise.resolve(reading).then(takeTileset), import("./convert.tsx")]);
    const [files, { addFiles }] = await loading.finally(() => document.body.classList.remove("reading"));
    if (files.length > 0) await addFiles(files);
  }, "Nothing was added");
}

export function importText(text: string): void {
  void importFiles(pastedText(text));
}

/** Solutions and credits find their pack on the shelf, and try the open one first. */
export function pickSideFiles(): void {
  pickFiles("files", importFiles);
}

export function openAddDialog(): void {
  const text = createRef<HTMLTextAreaElement>();
  const kinds = PAGE_GAMES.flatMap(({ name, extensions }) => (extensions ? `${name} (${extensions})` : []));
  function addText(): boolean {
    if (text.current?.value.trim()) importText(text.current.value);
    else text.current?.focus();
    return false;
  }
  const body = (
    <>
      <p class="muted">
        {kinds.join(", ")}, a cartridge or a zip. Choose as many as you like, with any .tws, .lurd, .ccx or
        .dac. You can also drop files on the page. Nothing leaves this device.
      </p>
      <div class="row">
        <Button
          label="Choose files"
          run={() => pickFiles("files", importFiles)}
          icon="upload"
          kind="primary"
        />
        <Button label="Choose a folder" run={() => pickFiles("folder", importFiles)} icon="folder" />
      </div>
      <Field label="Or paste levels as text">
        <textarea
          ref={text}
          class="board-text"
          rows={6}
          spellcheck={false}
          wrap="off"
          placeholder={"#####\n#@$.#\n#####"}
        />
      </Field>
    </>
  );
  openDialog({ title: "Add a pack", body, actions: [{ label: "Add this text", run: addText }] });
}

export function acceptDropAndPaste(): void {
  const wanted = ({ dataTransfer }: DragEvent): boolean =>
    currentScreen()?.kind !== "editor" && !!dataTransfer?.types.includes("Files");
  const showTarget = (shown: boolean): boolean => document.body.classList.toggle("dropping", shown);
  addEventListener("dragover", (event) => showTarget(wanted(event)) && event.preventDefault());
  addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || showTarget(false));
  addEventListener("drop", (event) => {
    showTarget(false);
    if (!wanted(event) || event.defaultPrevented) return;
    event.preventDefault();
    void importFiles(transferredFiles(event.dataTransfer as DataTransfer));
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    const isTyping = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    const isBusy =
      currentScreen()?.kind !== "menu" || (topDialog() && !document.querySelector(".board-text"));
    if (clipboardData?.types.length && !isTyping && !isBusy)
      void importFiles(transferredFiles(clipboardData));
  });
}
