/** The ways to bring files in: drop, pick and paste. What reads them loads when they come. */
import type { NamedFile } from "../../tools/io/files.ts";
import { takeTileset } from "../tileset/follow.ts";
import { topDialog } from "../ui/dialog.tsx";
import { withErrorDialog } from "../ui/error-dialog.ts";
import { pastedText, pickFiles, transferredFiles } from "../ui/read-files.ts";
import { currentScreen } from "./router.ts";

/** Files that came earlier go first, however long they take to read. Later ones may be their solutions. */
let earlier: Promise<unknown> | undefined;

export async function importFiles(reading: Promise<NamedFile[]> | NamedFile[]): Promise<void> {
  document.body.classList.add("reading");
  await withErrorDialog(async () => {
    if (SINGLE_FILE) return;
    const loading = Promise.all([
      Promise.resolve(reading).then(takeTileset),
      import("./convert.tsx"),
      earlier,
    ]);
    earlier = loading.catch(() => {});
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

export async function openAddDialog(): Promise<void> {
  if (!SINGLE_FILE) await withErrorDialog(async () => (await import("./add-dialog.tsx")).showAddDialog());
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
