/** Lists dropped folders and reads files, within the limits. It loads when files come. */
import { compareNames, type NamedFile } from "../../tools/io/files.ts";
import { MAX_BYTES, MAX_FILES } from "../../tools/io/limits.ts";
import { InputError } from "../../tools/io/problem.ts";

export type Found = [name: string, file: File];

function refuseMany(count: number): void {
  if (count > MAX_FILES) throw new InputError({ message: `there are more than ${MAX_FILES} files` });
}

/** In natural order and without what is hidden in folders, as on the command line. */
export async function readAll(found: Found[]): Promise<NamedFile[]> {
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

export async function walk(entries: FileSystemEntry[]): Promise<Found[]> {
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
