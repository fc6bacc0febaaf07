/** A site as an output. Its record says which of a folder's files are Tilecart's, and no others are touched. */
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as v from "valibot";
import { crc32 } from "../../../vm/cartridge/container.ts";
import { tryOrReport } from "../../game/reading.ts";
import { isSameBytes } from "../../io/bytes.ts";
import { isClutter, type NamedFile } from "../../io/files.ts";
import { readJson } from "../../io/source-files.ts";
import { encodeUtf8 } from "../../io/text.ts";
import { quoted } from "../../io/wording.ts";
import { type DiskFile, fileIdOf, isFolder, located, readFile } from "../../node/files.ts";
import { SITE_RECORD } from "../../node/server.ts";
import { requireWritableFolder, writeFolder } from "../../node/writing.ts";
import type { Listing } from "../../packs/listing.ts";
import { whileLocked } from "./lock.ts";
import { type ForceOption, refuse, requireNoLoss } from "./save.ts";

export interface SiteOutput {
  path: string;
  files: NamedFile[];
  listing: Listing;
  isTitleStated: boolean;
  /** Part of the input could not be read, so what the site lacks may not have been removed on purpose. */
  hasLeftOut: boolean;
}

/** A recorded file may be deleted, so its name must not lead out of the folder. */
const OWN_NAME = v.pipe(v.string(), v.regex(/^(\w[\w.-]*\/)*\w[\w.-]*$/));
const RECORD = v.object({
  title: v.string(),
  /** How many levels each has, by its id. */
  packs: v.record(v.string(), v.number()),
  /** The checksum of each. */
  files: v.record(OWN_NAME, v.number()),
});
type SiteRecord = v.InferOutput<typeof RECORD>;

function readRecord(folder: string): SiteRecord | undefined {
  return tryOrReport([], () => readJson(readFile(join(folder, SITE_RECORD)), RECORD, String));
}

/** A site may lie inside an input folder, and its files are no packs to publish again. */
export function withoutSites(files: DiskFile[]): DiskFile[] {
  const folders = files.filter(({ name }) => basename(name) === SITE_RECORD).map(({ name }) => dirname(name));
  const paths = folders.flatMap((folder) =>
    [SITE_RECORD, ...Object.keys(readRecord(folder)?.files ?? {})].map((name) => join(folder, name)),
  );
  const ids = new Set(paths.map(fileIdOf));
  return files.filter(({ id }) => !ids.has(id));
}

function lostPacks(
  earlier: SiteRecord,
  now: SiteRecord,
  { isTitleStated, hasLeftOut }: SiteOutput,
): string[] {
  const ids = Object.keys(earlier.packs);
  const countNow = (id: string): number => (Object.hasOwn(now.packs, id) ? now.packs[id] : 0);
  const isNamesake = earlier.title === now.title && (isTitleStated || ids.length === 1);
  if (!isNamesake && !ids.some(countNow)) return [`another site, ${quoted(earlier.title)},`];
  const shrunk = ids.filter((id) => hasLeftOut && countNow(id) < earlier.packs[id]);
  return shrunk.map((id) => `${countNow(id) ? "levels of " : ""}its pack ${quoted(id)}`);
}

function writeSite(output: SiteOutput, options: ForceOption): void {
  const { path, listing } = output;
  const earlier = readRecord(path);
  const isEmpty = (): boolean =>
    located(path, () => readdirSync(path)).every((name) => name.startsWith(".") || isClutter(name));
  if (!earlier && isFolder(path) && !isEmpty() && !options.force)
    refuse(path, "this folder is not empty, and is no earlier site; name another, or give --force");
  const record: SiteRecord = {
    title: listing.title,
    packs: Object.fromEntries(listing.packs.map(({ id, count }) => [id, count])),
    files: Object.fromEntries(output.files.map(({ name, bytes }) => [name, crc32(bytes)])),
  };
  const present = new Map<string, Uint8Array>();
  for (const name of Object.keys({ ...earlier?.files, ...record.files }))
    if (existsSync(join(path, name))) present.set(name, readFile(join(path, name)).bytes);
  const edited = [...present]
    .filter(([name, bytes]) => ![earlier?.files[name], record.files[name]].includes(crc32(bytes)))
    .map(([name]) => `the changes to ${name}`);
  requireNoLoss(path, [...(earlier ? lostPacks(earlier, record, output) : []), ...edited], options);

  const changed = output.files.filter(
    ({ name, bytes }) => !present.has(name) || !isSameBytes(present.get(name)!, bytes),
  );
  // The old page works until the new one is in place, and by then all that the new one names is there.
  const isAsset = ({ name }: NamedFile): boolean => name.includes("/");
  const files = [
    ...changed.filter(isAsset),
    ...changed.filter((file) => !isAsset(file)),
    { name: SITE_RECORD, bytes: encodeUtf8(`${JSON.stringify(record, null, 1)}\n`) },
  ];
  writeFolder(
    path,
    files,
    [...present.keys()].filter((name) => !(name in record.files)),
  );
}

export async function saveSite(output: SiteOutput, options: ForceOption): Promise<void> {
  requireWritableFolder(output.path);
  await whileLocked(output.path, () => writeSite(output, options));
}
