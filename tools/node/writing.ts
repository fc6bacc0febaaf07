/** Writes files and folders whole or not at all, and only where a shell's `>` could. */
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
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
import { isFolder, located } from "./files.ts";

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

export function writeWhole(path: string, bytes: Uint8Array | string): void {
  requireWritableFile(path);
  located(path, () => {
    if (isStream(path)) return writeFileSync(path, bytes);
    const target = destinationOf(path);
    mkdirSync(dirname(path), { recursive: true });
    withDraftIn(dirname(target), (draft) => {
      writeFileSync(draft, bytes);
      if (existsSync(target)) chmodSync(draft, statSync(target).mode);
      renameSync(draft, target);
    });
  });
}

function moveAll(names: string[], from: string, to: string): void {
  try {
    for (const name of names) renameSync(join(from, name), join(to, name));
  } catch (error) {
    for (const name of names) rmSync(join(to, name), { force: true });
    throw error;
  }
}

/** The folder must be new or empty: files left from another pack would be read as part of this one. */
export function requireEmptyFolder(path: string): void {
  located(path, () => {
    const target = destinationOf(path);
    if (!existsSync(target)) return;
    if (!isFolder(target)) throw new InputError({ file: path, message: "this is not a folder" });
    if (readdirSync(target).length > 0)
      throw new InputError({ file: path, message: "this folder is not empty" });
    requirePermission(path);
  });
}

/** An empty folder is filled and not replaced, as a shell may be standing in it. */
export function writeFolder(path: string, files: NamedFile[]): void {
  requireEmptyFolder(path);
  located(path, () => {
    const target = destinationOf(path);
    const exists = existsSync(target);
    mkdirSync(dirname(path), { recursive: true });
    withDraftIn(exists ? target : dirname(target), (draft) => {
      mkdirSync(draft);
      for (const { name, bytes } of files) writeFileSync(join(draft, name), bytes);
      if (exists) moveAll(readdirSync(draft), draft, target);
      else renameSync(draft, target);
    });
  });
}
