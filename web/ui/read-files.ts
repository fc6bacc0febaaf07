/** Gets the bytes of files and folders that were picked, dropped or pasted, within the limits. */
import { compareNames, type NamedFile } from "../../tools/io/files.ts";
import { MAX_BYTES, MAX_FILES } from "../../tools/io/limits.ts";
import { InputError } from "../../tools/io/problem.ts";

type Found = [name: string, file: File];

function refuseMany(count: number): void {
  if (count > MAX_FILES) throw new InputError({ message: `there are more than ${MAX_FILES} files` });
}

/** In natural order and without what is hidden in folders, as on the command line. */
async function readAll(found: Found[]): Promise<NamedFile[]> {
  const wanted = found.filter(([name]) => !name.includes("/.")).sort(([a], [b]) => compareNames(a, b));
  refuseMany(wanted.length);
  if (wanted.reduce((bytes, [, { size }]) => bytes + size, 0) > MAX_BYTES)
    throw new InputError({ message: `the files are larger than ${MAX_BYTES >> 20} MiB` });
  if (wanted.length === 0) throw new InputError({ message: "the folder holds no files" });
  const files: NamedFile[] = [];
  for (const [name, file] of wanted) {
    const buffer = await new Response(file).arrayBuffer().catch(() => {
      throw new InputError({ file: name, message: "the file cannot be read" });
    });
    files.push({ name, bytes: new Uint8Array(buffer) });
  }
  return files;
}

async function walk(entries: FileSystemEntry[]): Promise<Found[]> {
  const found: Found[] = [];
  for (const entry of entries) {
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
      found.push([entry.fullPath.slice(1), file]);
      continue;
    }
    // A folder is listed in batches, and the last is empty.
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    for (let more = true; more;) {
      const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
        reader.readEntries(resolve, reject),
      );
      entries.push(...batch.filter(({ name }) => !name.startsWith(".")));
      refuseMany(entries.length);
      more = batch.length > 0;
    }
  }
  return found;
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
    if (found.length > 0) use(readAll(found));
  });
  input.click();
}

export function pastedText(text: string): NamedFile[] {
  return [{ name: "Pasted levels", bytes: new TextEncoder().encode(text) }];
}

/** Call during the drop or paste event: the browser empties `transfer` afterwards. */
export async function transferredFiles(transfer: DataTransfer): Promise<NamedFile[]> {
  const entries = Array.from(transfer.items, (item) => item.webkitGetAsEntry?.() ?? []).flat();
  if (entries.some(({ isDirectory }) => isDirectory)) return readAll(await walk(entries));
  const files = Array.from(transfer.files, (file): Found => [file.name, file]);
  return files.length > 0 ? readAll(files) : pastedText(transfer.getData("text/plain"));
}
