/** The ways to bring files in: drop, pick and paste. What reads them loads when they come. */
import type { NamedFile } from "../../tools/io/files.ts";
import { topDialog } from "../ui/dialog.tsx";
import { pastedText, pickFiles, transferredFiles } from "../ui/read-files.ts";
import { app, withTransfer } from "./app.ts";
import { currentScreen } from "./router.ts";

export async function importFiles(
  reading: Promise<NamedFile[]> | NamedFile[],
  encoding?: string,
): Promise<void> {
  document.body.classList.add("reading");
  const files = Promise.resolve(reading);
  void Promise.allSettled([files, app.parts.transfer?.load()]).then(() =>
    document.body.classList.remove("reading"),
  );
  await withTransfer(({ addFiles }) => addFiles(files, encoding), "Nothing was added");
}

export function importText(text: string): void {
  void importFiles(pastedText(text));
}

/** Solutions and credits find their pack on the shelf, and try the open one first. */
export function pickSideFiles(): void {
  pickFiles("files", importFiles);
}

export function openAddDialog(): void {
  void withTransfer(({ showAddDialog }) => showAddDialog());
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
