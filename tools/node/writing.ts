/** Writes files and folders whole or not at all, and only where a shell's `>` could. */
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import type { NamedFile } from "../io/files.ts";
import { InputError } from "../io/problem.ts";
import { fileIdOf, isFolder, located } from "./files.ts";

const WRITE_BITS = 0o222;

/** The real path that a write to `path` makes or replaces. A link is followed even if it leads to nothing yet. */
export function destinationOf(path: string): string {
  return located(path, () => {
    if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
    const folder = dirname(path);
    if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink())
      return folder === path ? path : join(destinationOf(folder), basename(path));
    const target = readlinkSync(path);
    // Not `join`, which would take ".." out before the links above it are followed.
    return destinationOf(isAbsolute(target) ? target : folder + sep + target);
  });
}

/** A pipe or device, such as standard output. It is written to, as renaming would replace it. */
export function isStream(path: string): boolean {
  return existsSync(path) && !statSync(path).isFile() && !isFolder(path);
}

/** Renaming would replace a read-only file, and so would anything that the superuser does. */
function requirePermission(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return;
  if (!(stats.mode & WRITE_BITS))
    throw new InputError({ file: path, message: "not written: it is read-only" });
  accessSync(path, constants.W_OK);
}

export function requireWritableFile(path: string): void {
  if (isFolder(path) || /[/\\]$/.test(path))
    throw new InputError({ file: path, message: "this is a folder" });
  located(path, () => requirePermission(path));
}

/** The draft is hidden, so that one left by a power cut is not read as part of a pack. */
function withDraftIn(folder: string, work: (draft: string) => void): void {
  const draft = join(folder, `.tilecart-${Math.random().toString(36).slice(2)}.part`);
  try {
    work(draft);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** The bytes reach the disk before a rename can put them in the place of `target`, whose permissions they get. */
function writeDraft(draft: string, bytes: Uint8Array | string, target: string, flush: boolean): void {
  const mode = statSync(target, { throwIfNoEntry: false })?.mode;
  writeFileSync(draft, bytes, { mode, flush });
  if (mode !== undefined) chmodSync(draft, mode);
}

export function writeWhole(path: string, bytes: Uint8Array | string): void {
  requireWritableFile(path);
  located(path, () => {
    if (isStream(path)) return writeFileSync(path, bytes);
    const target = destinationOf(path);
    mkdirSync(dirname(target), { recursive: true });
    withDraftIn(dirname(target), (draft) => {
      writeDraft(draft, bytes, target, true);
      renameSync(draft, target);
    });
  });
}

export function requireWritableFolder(path: string): void {
  if (existsSync(path) && !isFolder(path))
    throw new InputError({ file: path, message: "this is not a folder" });
  located(path, () => requirePermission(path));
}

/**
 * Writes files into a folder, and then deletes those named in `stale`. Nothing is moved into place until all are
 * written. A folder that exists is filled and not replaced, as a shell may be standing in it.
 */
export function writeFolder(path: string, files: NamedFile[], stale: string[]): void {
  requireWritableFolder(path);
  for (const name of [...files.map((file) => file.name), ...stale]) requireWritableFile(join(path, name));
  located(path, () => {
    const target = destinationOf(path);
    const exists = existsSync(target);
    mkdirSync(dirname(target), { recursive: true });
    withDraftIn(exists ? target : dirname(target), (draft) => {
      mkdirSync(draft);
      for (const { name, bytes } of files) {
        const replaced = join(target, name);
        if (name.includes("/")) mkdirSync(dirname(join(draft, name)), { recursive: true });
        // Flushing thousands of files is slow, and one that replaces nothing can cost nothing.
        writeDraft(join(draft, name), bytes, replaced, stale.length > 0 || existsSync(replaced));
      }
      if (!exists) return renameSync(draft, target);
      // Where letter case makes no difference, a stale name may lead to a new file.
      const staleIds = new Map(stale.map((name) => [join(target, name), fileIdOf(join(target, name))]));
      for (const folder of new Set(files.map(({ name }) => dirname(name))))
        mkdirSync(join(target, folder), { recursive: true });
      for (const { name } of files) renameSync(join(draft, name), destinationOf(join(target, name)));
      for (const [file, id] of staleIds) if (fileIdOf(file) === id) rmSync(file, { force: true });
    });
  });
}
