/** The ways to bring files in: drop, pick and paste. */
import type { NamedFile } from "../../tools/core/pack.ts";
import { h } from "../dom.ts";
import { PAGE_GAMES } from "../games/index.ts";
import { isBackup } from "../store/backup.ts";
import { button } from "../ui/button.ts";
import { closeDialogs, openDialog, topDialog } from "../ui/dialog.tsx";
import { withErrorDialog } from "../ui/error-dialog.ts";
import { problemList } from "../ui/problems.tsx";
import { pastedText, pickFiles, transferredFiles } from "../ui/read-files.ts";
import { toast } from "../ui/toast.ts";
import { packAddress } from "./addresses.ts";
import { importProgress } from "./import-progress.ts";
import { currentScreen, go } from "./router.ts";
import { packTitle } from "./shelf.ts";

async function addFiles(files: NamedFile[]): Promise<void> {
  if (files.length === 1 && isBackup(files[0])) return importProgress(files[0]);
  const converter = SINGLE_FILE ? undefined : await import("./convert.ts");
  if (!converter) return;
  const { pack, problems, joined } = await converter.convertFiles(files, currentScreen()?.pack);
  closeDialogs();
  await (currentScreen()?.receive?.(pack) ?? go(packAddress(pack)));
  const count = pack.keys.length;
  const summary = joined
    ? `The files were added to "${packTitle(pack)}".`
    : `"${packTitle(pack)}" is on the shelf, with ${count} ${count === 1 ? "level" : "levels"}.`;
  if (problems.length === 0) return toast(summary);
  const body = [h("p", {}, summary), problemList(problems)];
  openDialog({
    title: "Added, with problems",
    body,
    actions: [{ label: "OK", kind: "primary" }],
    wide: true,
  });
}

async function importFiles(files: Promise<NamedFile[]> | NamedFile[]): Promise<void> {
  document.body.classList.add("reading");
  await withErrorDialog(async () => addFiles(await files), "Nothing was added");
  document.body.classList.remove("reading");
}

export function importText(text: string): void {
  void importFiles(pastedText(text));
}

/** They go to the pack whose page is open. */
export function pickSideFiles(): void {
  pickFiles("files", importFiles);
}

export function openAddDialog(): void {
  const text = h("textarea", {
    class: "board-text",
    rows: 6,
    spellcheck: "false",
    wrap: "off",
    placeholder: "#####\n#@$.#\n#####",
  });
  const packKinds = PAGE_GAMES.flatMap(({ name, extensions }) =>
    extensions ? `${name} (${extensions})` : [],
  );
  const addText = (): boolean => {
    if (text.value.trim()) importText(text.value);
    else text.focus();
    return false;
  };
  openDialog({
    title: "Add a pack",
    body: [
      h(
        "p",
        { class: "muted" },
        `${packKinds.join(", ")}, a cartridge or a zip. Choose any .tws, .lurd, .ccx or .dac along with it. You can also drop files on the page. Nothing leaves this device.`,
      ),
      h(
        "div",
        { class: "row" },
        button("Choose files", () => pickFiles("files", importFiles), { icon: "upload", kind: "primary" }),
        button("Choose a folder", () => pickFiles("folder", importFiles), { icon: "folder" }),
      ),
      h("label", { class: "field" }, h("span", {}, "Or paste levels as text"), text),
    ],
    actions: [{ label: "Add this text", run: addText }],
  });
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
