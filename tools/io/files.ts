/** Files as plain data, and their names: the parts, the natural order, and safe names made from a title. */

/** A file, or a member of a folder or zip. `name` may have directories, separated by "/". */
export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

export function baseName(path: string): string {
  return path.split(/[/\\]/).findLast(Boolean) ?? "";
}

/** Without a slash at its end. It is "" for a name that has no directories. */
export function folderOf(file: string): string {
  return file.slice(0, -baseName(file).length).replace(/\/$/, "");
}

/** The innermost folder that holds all the files. */
export function sharedFolder(files: string[]): string {
  const parts = files[0].split("/").slice(0, -1);
  for (const file of files) {
    const others = file.split("/").slice(0, -1);
    const differs = parts.findIndex((part, depth) => part !== others[depth]);
    if (differs >= 0) parts.length = differs;
  }
  return parts.join("/");
}

/** The same for names that Windows or macOS takes for one. */
export function pathKey(path: string): string {
  return path.replaceAll("\\", "/").normalize().toLowerCase();
}

/** The name without directories or extension. */
export function stem(path: string): string {
  return baseName(path).replace(/(.)\.[a-z]\w{0,4}$/i, "$1");
}

function compareText(first: string, second: string): number {
  return first < second ? -1 : first > second ? 1 : 0;
}

/** Numbers are padded so that they compare by value. A name sorts before those that it begins. */
function sortKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/\d+/g, (digits) => digits.padStart(20, "0"))
    .replace(/[./]/g, "\0");
}

/**
 * "2" comes before "10", whatever the letter case, and the same in every locale. `Intl.Collator` would renumber
 * a folder's levels, as it puts "level-2.txt" before "level.txt", and it is slow to start.
 */
export function compareNames(first: string, second: string): number {
  return compareText(sortKey(first), sortKey(second)) || compareText(first, second);
}

/** Lower-case letters, digits and hyphens only. May be empty. */
export function slug(title: string): string {
  const plain = title
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}']/gu, "")
    .replaceAll("ß", "ss");
  return plain
    .replace(/[^a-z\d]+/g, "-")
    .slice(0, 40)
    .replace(/^-|-$/g, "");
}

/** What file managers and version control leave in folders and zips. */
export function isClutter(path: string): boolean {
  return /(^|\/)(__MACOSX\/|\.(git|svn)\/|\._[^/]*$|(\.DS_Store|Thumbs\.db|desktop\.ini|\.git\w+)$)/i.test(
    path,
  );
}

/** A file that is named after its pack. */
export function packFile({ title }: { title: string }, extension: string, bytes: Uint8Array): NamedFile {
  return { name: `${slug(title) || "levels"}.${extension}`, bytes };
}
