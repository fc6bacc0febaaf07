/** The whole store as one JSON file, and such a file merged back in. docs/storage.md has the format. */
import { isValid as isBase64 } from "js-base64";
import * as v from "valibot";
import { fromBase64, toBase64 } from "../../tools/io/base64.ts";
import type { NamedFile } from "../../tools/io/files.ts";
import { InputError, type Problem } from "../../tools/io/problem.ts";
import { store } from "./browser.ts";
import type { Copy } from "./copies.ts";
import { addDraft, listDrafts } from "./drafts.ts";
import { type Merged, mergeRecords, recordsToFile } from "./merge-file.ts";
import { type Listing, listPacks, storeCopy } from "./packs.ts";
import { COUNT, INTEGER, STORE_VERSION } from "./records.ts";

const FORMAT = "tilecart-progress";
const MOST_LISTED = 20;

const HEADER = v.object({ format: v.literal(FORMAT), version: INTEGER });
/** Entries are checked one by one, so that a damaged entry costs only itself. */
const CONTENT = v.object({
  records: v.object({}),
  settings: v.optional(v.object({})),
  shortened: v.optional(v.object({})),
  solutions: v.optional(v.object({})),
  snapshots: v.optional(v.object({})),
  cartridges: v.object({}),
  drafts: v.optional(v.unknown()),
});
/** The decoder would pass over stray characters. */
const BASE64 = v.pipe(v.string(), v.check<string>(isBase64));
const DRAFT = v.object({ updated: COUNT, source: INTEGER, format: v.string(), index: COUNT, bytes: BASE64 });

export interface Imported extends Omit<Merged, "damaged"> {
  packs: number;
  drafts: number;
  problems: Problem[];
}

export interface ImportHelp {
  /** `importedCopy`, perhaps in a worker. */
  copy: (offered: Uint8Array, stored?: Uint8Array) => Promise<Copy> | Copy;
  /** It may throw, to stop the import there. */
  report?: (doing: string, done: number, total: number) => void;
}

export async function exportStore(): Promise<string> {
  const cartridges: Record<string, string> = {};
  for (const id of store.idsOf("pack")) {
    const bytes = await store.readCartridge(id);
    if (bytes) cartridges[id] = toBase64(bytes);
  }
  const drafts: Record<string, v.InferInput<typeof DRAFT>> = {};
  for (const { revision, updated, source, format, index, bytes } of await listDrafts())
    drafts[revision] = { updated, source, format, index, bytes: toBase64(bytes) };
  return JSON.stringify({
    format: FORMAT,
    version: STORE_VERSION,
    ...recordsToFile(store),
    cartridges,
    drafts,
  });
}

export function isBackup({ bytes }: NamedFile): boolean {
  return new TextDecoder().decode(bytes.subarray(0, 100)).includes(`"${FORMAT}"`);
}

function parse(source: NamedFile): v.InferInput<typeof CONTENT> {
  const refuse = (message: string): never => {
    throw new InputError({ file: source.name, message });
  };
  const FOREIGN = "this is not a file of Tilecart progress";
  let backup: unknown;
  try {
    backup = JSON.parse(new TextDecoder().decode(source.bytes));
  } catch {
    return refuse(isBackup(source) ? "the file is damaged or cut short" : FOREIGN);
  }
  if (!v.is(HEADER, backup)) return refuse(FOREIGN);
  if (backup.version > STORE_VERSION)
    refuse(`the file has version ${backup.version}, and this Tilecart reads up to ${STORE_VERSION}`);
  return v.is(CONTENT, backup)
    ? backup
    : refuse("the file is damaged: it lacks its records or its cartridges");
}

/** A pack that is already on the shelf only gains what it lacks. */
async function importCartridge(
  id: string,
  base64: unknown,
  { copy }: ImportHelp,
): Promise<Listing | undefined> {
  if (!/^[a-z\d-]*-[a-f\d]{8}$/.test(id)) throw new Error("no pack can have this name");
  if (!v.is(BASE64, base64)) throw new Error("the cartridge is damaged");
  return storeCopy(store, id, (stored) => copy(fromBase64(base64), stored));
}

async function importDraft(revision: string, entry: unknown): Promise<void> {
  const draft = v.parse(DRAFT, entry);
  await addDraft({ ...draft, revision, bytes: fromBase64(draft.bytes) });
}

/** An import adds to the store and removes nothing. It throws InputError if nothing in the file can be used. */
export async function importStore(source: NamedFile, help: ImportHelp): Promise<Imported> {
  const { cartridges, drafts, ...records } = parse(source);
  const imported = { packs: 0, drafts: 0, problems: [] as Problem[] };
  const skip = (name: string, cause: string): void => {
    const message = `"${name.slice(0, 60)}" was skipped: ${cause}`;
    if (imported.problems.length < MOST_LISTED)
      imported.problems.push({ severity: "error", file: source.name, message });
  };
  const [packs, listings] = [Object.entries(cartridges), [] as (Listing | undefined)[]];
  try {
    for (const [done, [id, base64]] of packs.entries()) {
      help.report?.("Adding packs", done, packs.length);
      await importCartridge(id, base64, help).then(
        (listing) => listings.push(listing),
        (error: Error) => skip(id, error.message),
      );
    }
  } finally {
    imported.packs = listings.filter((one) => one && store.read("pack", one.id) === undefined).length;
    await listPacks(store, listings);
  }
  help.report?.("Adding drafts", 0, 1);
  const revisions = new Set((await listDrafts()).map(({ revision }) => revision));
  for (const [revision, entry] of Object.entries(drafts ?? {})) {
    if (revisions.has(revision)) continue;
    await importDraft(revision, entry).then(
      () => imported.drafts++,
      () => skip(revision, "the draft is damaged"),
    );
  }
  const { damaged, ...merged } = await mergeRecords(store, records, (done, total) =>
    help.report?.("Merging results", done, total),
  );
  for (const key of damaged) skip(key, "the record is damaged");
  return { ...imported, ...merged };
}
