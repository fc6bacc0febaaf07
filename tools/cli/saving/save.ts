/**
 * The one way that commands write. Each says what it would put in the place of the present content, and what that would
 * lose. A loss is refused without `--force`, and if another command gets there first, the question is asked again.
 */
import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { tryOrReport } from "../../game/reading.ts";
import { isSameBytes } from "../../io/bytes.ts";
import { compareNames, isClutter, type NamedFile } from "../../io/files.ts";
import { InputError } from "../../io/problem.ts";
import { firstOf } from "../../io/wording.ts";
import { isFolder, located, readFile } from "../../node/files.ts";
import {
  isStream,
  requireWritableFile,
  requireWritableFolder,
  writeFolder,
  writeWhole,
} from "../../node/writing.ts";
import { whileLocked } from "./lock.ts";

export interface ForceOption {
  force?: boolean;
}

export interface Content {
  bytes: Uint8Array;
  /** What the earlier file holds and `bytes` lacks, in words. */
  lost: string[];
}

export interface FileOutput<Made extends Content = Content> {
  path: string;
  /** There is no `earlier` if the file is new or empty. */
  contentOver(earlier?: NamedFile): Made;
}

export interface FolderOutput {
  path: string;
  /** They may depend on the files of their kind that are there. */
  files: NamedFile[] | ((earlier: NamedFile[]) => NamedFile[]);
  /** Whether a file of this name is of the kind that the folder is for. Others are never touched. */
  isOfKind(name: string): boolean;
  /** The files are only some of the folder's, so the rest of their kind stay. */
  isPart?: boolean;
  lostFrom(earlier: NamedFile[]): string[];
}

export function refuse(output: string, reason: string): never {
  throw new InputError({ file: output, message: `not written: ${reason}` });
}

export function requireNoLoss(path: string, lost: string[], { force }: ForceOption): void {
  if (force || lost.length === 0) return;
  refuse(path, `${firstOf(lost, 5)} would be lost; name another file, or give --force`);
}

/** Bytes that replace an earlier file whole. The same bytes again lose nothing. */
export function replacing(
  path: string,
  bytes: Uint8Array,
  lostFrom: (earlier: NamedFile) => string[],
): FileOutput {
  return {
    path,
    contentOver: (earlier) => ({
      bytes,
      lost: earlier && !isSameBytes(earlier.bytes, bytes) ? lostFrom(earlier) : [],
    }),
  };
}

/** An earlier output is UTF-8, whatever `--encoding` says of the input. */
export function encodingOf({ bytes }: NamedFile, given: string | undefined): string | undefined {
  return isUtf8(bytes) ? undefined : given;
}

function readEarlier(path: string, { force }: ForceOption): NamedFile | undefined {
  requireWritableFile(path);
  if (!existsSync(path) || isStream(path)) return undefined;
  const file = force ? tryOrReport([], () => readFile(path)) : readFile(path);
  return file?.bytes.length ? file : undefined;
}

function areSame(one: (NamedFile | undefined)[], other: (NamedFile | undefined)[]): boolean {
  const isSame = (first?: NamedFile, second?: NamedFile): boolean =>
    first && second ? first.name === second.name && isSameBytes(first.bytes, second.bytes) : first === second;
  return one.length === other.length && one.every((file, index) => isSame(file, other[index]));
}

/** Refuses now what `save` would refuse, for a command with more to write or a long search ahead. */
export function requireSavable(output: FileOutput, options: ForceOption): void {
  requireNoLoss(output.path, output.contentOver(readEarlier(output.path, options)).lost, options);
}

export async function save<Made extends Content>(
  output: FileOutput<Made>,
  options: ForceOption,
): Promise<Made> {
  const { path } = output;
  for (;;) {
    const earlier = readEarlier(path, options);
    // Replays may take longer than a lock lasts, so they come before it.
    const content = output.contentOver(earlier);
    requireNoLoss(path, content.lost, options);
    const write = (): boolean => {
      if (!areSame([earlier], [readEarlier(path, options)])) return false;
      writeWhole(path, content.bytes);
      return true;
    };
    // A pipe has nothing to lose, and may block for ever.
    if (isStream(path) ? write() : await whileLocked(path, write)) return content;
  }
}

/** Nothing is written unless all may be. */
export async function saveAll(outputs: FileOutput[], options: ForceOption): Promise<void> {
  if (outputs.length > 1) for (const output of outputs) requireSavable(output, options);
  for (const output of outputs) await save(output, options);
}

function readEarlierFolder({ path, isOfKind }: FolderOutput, { force }: ForceOption): NamedFile[] {
  requireWritableFolder(path);
  const names = (isFolder(path) ? located(path, () => readdirSync(path)) : [])
    .filter((name) => !name.startsWith(".") && !isClutter(name))
    .sort(compareNames);
  const own = names.filter((name) => isOfKind(name) && !isFolder(join(path, name)));
  if (own.length === 0 && names.length > 0 && !force)
    refuse(path, "this folder is not empty, and is no earlier output; name another, or give --force");
  return own.map((name) => ({ name, bytes: readFile(join(path, name)).bytes }));
}

export async function saveFolder(output: FolderOutput, options: ForceOption): Promise<void> {
  const { path, isPart } = output;
  for (;;) {
    const earlier = readEarlierFolder(output, options);
    const files = typeof output.files === "function" ? output.files(earlier) : output.files;
    const names = new Set(files.map(({ name }) => name));
    const replaced = earlier.filter(({ name }) => !isPart || names.has(name));
    if (replaced.length > 0 && !areSame(replaced, files))
      requireNoLoss(path, output.lostFrom(replaced), options);
    const stale = replaced.flatMap(({ name }) => (names.has(name) ? [] : name));
    const write = (): boolean => {
      if (!areSame(earlier, readEarlierFolder(output, options))) return false;
      writeFolder(path, files, stale);
      return true;
    };
    if (await whileLocked(path, write)) return;
  }
}
