/** Gets the bytes of files and folders that were picked, dropped or pasted. */
import type { NamedFile } from "../../tools/io/files.ts";
import type { Found } from "./found-files.ts";

async function read(found: Found[], folders?: FileSystemEntry[]): Promise<NamedFile[]> {
  const { readAll, walk } = await import("./found-files.ts");
  return readAll(folders ? await walk(folders) : found);
}

export function pickFiles(
  what: "file" | "files" | "folder",
  use: (files: Promise<NamedFile[]>) => void,
): void {
  const input = document.createElement("input");
  Object.assign(input, { type: "file", multiple: what === "files", webkitdirectory: what === "folder" });
  input.addEventListener("change", () => {
    const found = Array.from(input.files ?? [], (file): Found => [
      file.webkitRelativePath || file.name,
      file,
    ]);
    if (found.length > 0) use(read(found));
  });
  input.click();
}

export function pastedText(text: string): NamedFile[] {
  return [{ name: "Pasted levels", bytes: new TextEncoder().encode(text) }];
}

/** Call during the drop or paste event: the browser empties `transfer` afterwards. */
export async function transferredFiles(transfer: DataTransfer): Promise<NamedFile[]> {
  const entries = Array.from(transfer.items, (item) => item.webkitGetAsEntry?.() ?? []).flat();
  if (entries.some(({ isDirectory }) => isDirectory)) return read([], entries);
  const files = Array.from(transfer.files, (file): Found => [file.name, file]);
  return files.length > 0 ? read(files) : pastedText(transfer.getData("text/plain"));
}
