/** Files on disk, as the readers and writers want them. Failures name the file and the cause. */
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { compareNames } from "../core/file-names.ts";
import { MAX_BYTES, MAX_FILES } from "../core/limits.ts";
import type { NamedFile } from "../core/pack.ts";
import { InputError } from "../core/problem.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EISDIR: "this is a folder",
  ENOTDIR: "part of this path is not a folder",
  ENOTEMPTY: "this folder is not empty",
  EEXIST: "something of this name is in the way",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
};

function located<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code ? new InputError({ file, message: CAUSES[code] ?? message }) : error;
  }
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

export function isSameFile(first: string, second: string): boolean {
  return existsSync(first) && existsSync(second) && realpathSync(first) === realpathSync(second);
}

export function readFile(name: string): NamedFile {
  return located(name, () => {
    const stats = statSync(name);
    if (stats.isCharacterDevice())
      throw new InputError({ file: name, message: "this is a device, not a file" });
    if (stats.size > MAX_BYTES)
      throw new InputError({ file: name, message: `the file is larger than ${MAX_BYTES >> 20} MiB` });
    const { buffer, byteOffset, length } = readFileSync(name);
    return { name: name.replaceAll("\\", "/"), bytes: new Uint8Array(buffer, byteOffset, length) };
  });
}

/** A file, or all that a folder holds, in natural order. Hidden files and links to folders are left out. */
export function readPath(path: string): NamedFile[] {
  if (!isFolder(path)) return [readFile(path)];
  const names: string[] = [];
  let bytes = 0;
  const folders = [path];
  for (const folder of folders) {
    for (const entry of located(folder, () => readdirSync(folder, { withFileTypes: true }))) {
      const name = join(folder, entry.name);
      if (entry.name.startsWith(".")) continue;
      if (entry.isDirectory()) folders.push(name);
      else if (existsSync(name) && statSync(name).isFile()) {
        names.push(name);
        bytes += statSync(name).size;
      }
      if (names.length + folders.length > MAX_FILES || bytes > MAX_BYTES) {
        throw new InputError({
          file: path,
          message: `the folder holds more than ${MAX_FILES} files or ${MAX_BYTES >> 20} MiB`,
        });
      }
    }
  }
  if (names.length === 0) throw new InputError({ file: path, message: "the folder holds no files" });
  return names.sort(compareNames).map(readFile);
}

/** Builds the output under another name and then renames it, so that it appears whole or not at all. */
function replaceWhole(path: string, build: (draft: string) => void): void {
  located(path, () => {
    const target = existsSync(path) ? realpathSync(path) : path;
    const draft = join(dirname(target), `.${basename(target).slice(0, 100)}.${process.pid}.part`);
    mkdirSync(dirname(target), { recursive: true });
    try {
      build(draft);
      if (existsSync(target)) chmodSync(draft, statSync(target).mode);
      renameSync(draft, target);
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  });
}

export function writeWhole(path: string, bytes: Uint8Array | string): void {
  // Renaming would replace a pipe or device, such as standard output, rather than write to it.
  if (existsSync(path) && !statSync(path).isFile()) located(path, () => writeFileSync(path, bytes));
  else replaceWhole(path, (draft) => writeFileSync(draft, bytes));
}

/** The folder must be new or empty: files left from another pack would be read as part of this one. */
export function writeFolder(path: string, files: NamedFile[]): void {
  replaceWhole(path, (draft) => {
    mkdirSync(draft);
    for (const { name, bytes } of files) writeFileSync(join(draft, name), bytes);
  });
}

/** A file of the Tilecart package itself. */
export function packageFile(path: string): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, "roms/console.ts")) && folder !== dirname(folder)) folder = dirname(folder);
  return join(folder, path);
}
