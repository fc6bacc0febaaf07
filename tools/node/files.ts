/** Reads files on disk, as the readers want them. Failures name the file and the cause. */
import { isUtf8 } from "node:buffer";
import {
  type BigIntStats,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
} from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { compareNames, type NamedFile, pathKey } from "../io/files.ts";
import { MAX_BYTES, MAX_FILES } from "../io/limits.ts";
import { InputError, type Problem } from "../io/problem.ts";

export interface DiskFile extends NamedFile {
  /** The same for all the names and links that lead to one file. */
  id: string;
}

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EISDIR: "this is a folder",
  ENOTDIR: "part of this path is not a folder",
  ENOTEMPTY: "this folder is not empty",
  EEXIST: "something of this name is in the way",
  ELOOP: "its links go round in a circle",
  ENAMETOOLONG: "the name is too long",
  ELOCKED: "another command is still writing it",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
};

export function located<T>(file: string, work: () => T): T {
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

function idOf({ dev, ino }: BigIntStats): string {
  return `${dev}:${ino}`;
}

export function fileIdOf(path: string): string | undefined {
  return existsSync(path) ? idOf(statSync(path, { bigint: true })) : undefined;
}

export function isSameFile(first: string, second: string): boolean {
  return existsSync(first) && fileIdOf(first) === fileIdOf(second);
}

/** A name on disk is any bytes, so `path` opens the file and `name` is only for people. */
interface Place {
  name: string;
  path: Buffer;
}

function inside(folder: Place, entry: Buffer): Place {
  return {
    name: join(folder.name, entry.toString(isUtf8(entry) ? "utf8" : "latin1")),
    path: Buffer.concat([folder.path, Buffer.from(sep), entry]),
  };
}

/** Node puts U+FFFD for each byte of an argument that is not UTF-8, so such a name is looked up in its folder. */
function placeOf(name: string): Place {
  const asGiven = { name, path: Buffer.from(name) };
  if (!name.includes("\ufffd") || existsSync(name)) return asGiven;
  const folder = placeOf(dirname(name));
  const matches = located(name, () => readdirSync(folder.path, "buffer")).filter(
    (entry) => String(entry) === basename(name),
  );
  if (matches.length > 1)
    throw new InputError({
      file: name,
      message: "the name is not UTF-8, and fits several files; give their folder",
    });
  return matches.length === 1 ? inside(folder, matches[0]) : asGiven;
}

function readPlace({ name, path }: Place): DiskFile {
  return located(name, () => {
    const stats = statSync(path, { bigint: true });
    if (stats.isCharacterDevice())
      throw new InputError({ file: name, message: "this is a device, not a file" });
    if (stats.size > MAX_BYTES)
      throw new InputError({ file: name, message: `the file is larger than ${MAX_BYTES >> 20} MiB` });
    const { buffer, byteOffset, length } = readFileSync(path);
    return {
      name: name.replaceAll(sep, "/"),
      bytes: new Uint8Array(buffer, byteOffset, length),
      id: idOf(stats),
    };
  });
}

export function readFile(name: string): DiskFile {
  return readPlace(placeOf(name));
}

/**
 * A file, or all that a folder holds, in natural order. Hidden files and links to folders are left out,
 * and `problems` is told of such links and of broken ones.
 */
export function readPath(path: string, problems: Problem[] = []): DiskFile[] {
  const top = placeOf(path);
  if (!located(path, () => statSync(top.path)).isDirectory()) return [readPlace(top)];
  const files: Place[] = [];
  let bytes = 0;
  const folders = [top];
  for (const folder of folders) {
    for (const entry of located(folder.name, () => readdirSync(folder.path, "buffer"))) {
      if (String(entry).startsWith(".")) continue;
      const place = inside(folder, entry);
      const { name: file } = place;
      const own = located(file, () => lstatSync(place.path));
      const stats = own.isSymbolicLink() ? existsSync(place.path) && statSync(place.path) : own;
      if (!stats) problems.push({ severity: "error", file, message: "this link leads to no file" });
      else if (own.isDirectory()) folders.push(place);
      else if (stats.isDirectory())
        problems.push({ severity: "warning", file, message: "skipped: it is a link to a folder" });
      else if (stats.isFile()) {
        files.push(place);
        bytes += stats.size;
      }
      if (files.length + folders.length > MAX_FILES || bytes > MAX_BYTES) {
        throw new InputError({
          file: path,
          message: `the folder holds more than ${MAX_FILES} files or ${MAX_BYTES >> 20} MiB`,
        });
      }
    }
  }
  if (files.length === 0) throw new InputError({ file: path, message: "the folder holds no files" });
  return files.sort((first, second) => compareNames(first.name, second.name)).map(readPlace);
}

/**
 * Gives the means to read a file by its path from `folder`, in any letter case. It gives nothing for one that is not
 * there, or that a link puts outside the folder. `folder` ends with a slash or is "", and begins each file's name.
 */
export function finderInside(folder: string): (path: string) => DiskFile | undefined {
  /** By folder, each entry under its `pathKey`, and under a slash and its exact name. */
  const listings = new Map<string, Map<string, Place>>();
  function entriesOf(parent: Place): Map<string, Place> {
    const listing = listings.get(parent.name) ?? new Map<string, Place>();
    if (!listings.has(parent.name) && existsSync(parent.path) && statSync(parent.path).isDirectory()) {
      const places = located(parent.name, () => readdirSync(parent.path, "buffer")).map((one) =>
        inside(parent, one),
      );
      for (const place of places) listing.set(pathKey(basename(place.name)), place);
      for (const place of places) listing.set(`/${basename(place.name)}`, place);
    }
    listings.set(parent.name, listing);
    return listing;
  }
  const realPath = ({ path }: Place): string => join(realpathSync.native(path, "latin1"), sep);
  return (path) => {
    const top = placeOf(folder || ".");
    let place: Place | undefined = top;
    for (const part of path.split("/"))
      place &&= entriesOf(place).get(`/${part}`) ?? entriesOf(place).get(pathKey(part));
    if (!place || !existsSync(place.path) || !statSync(place.path).isFile()) return undefined;
    const name = folder + relative(top.name, place.name);
    return realPath(place).startsWith(realPath(top)) ? readPlace({ ...place, name }) : undefined;
  };
}

/** The paths of all that a folder holds, at any depth, without what is hidden. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith("."))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name)));
}

/** A file of the Tilecart package itself. */
export function packageFile(path: string): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, "roms/console.ts")) && folder !== dirname(folder)) folder = dirname(folder);
  return join(folder, path);
}
