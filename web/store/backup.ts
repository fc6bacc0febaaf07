/** The whole store as one JSON file, and such a file merged back in. docs/browser.md has the format. */
import { fromBase64, toBase64 } from "../../tools/core/base64.ts";
import type { NamedFile } from "../../tools/core/pack.ts";
import { InputError, type Problem } from "../../tools/core/problem.ts";
import { decodeCartridge, encodeCartridge } from "../../vm/cartridge/sections.ts";
import { addDraft, type Draft, listDrafts } from "./drafts.ts";
import { isCount, isText, kindOf, readRecord, STORE_VERSION } from "./records.ts";
import { withSolutionsOf } from "./solutions.ts";
import { allRecords, idsOf, offer, read, readCartridge, writeCartridge } from "./store.ts";

const FORMAT = "tilecart-progress";
const MOST_LISTED = 20;

type DraftEntry = Omit<Draft, "id" | "revision" | "bytes"> & { bytes: string };

interface Backup {
  format: string;
  version: number;
  records: Record<string, unknown>;
  cartridges: Record<string, string>;
  /** By revision. A file need not have any. */
  drafts?: Record<string, DraftEntry>;
}

export interface Imported {
  wins: number;
  packs: number;
  drafts: number;
  problems: Problem[];
}

export async function exportStore(): Promise<string> {
  const records = Object.fromEntries(allRecords("").filter(([key]) => kindOf(key) !== "pack"));
  const backup: Backup = { format: FORMAT, version: STORE_VERSION, records, cartridges: {} };
  for (const id of idsOf("pack")) {
    const bytes = await readCartridge(id);
    if (bytes) backup.cartridges[id] = toBase64(bytes);
  }
  backup.drafts = {};
  for (const { revision, updated, source, format, index, bytes } of await listDrafts())
    backup.drafts[revision] = { updated, source, format, index, bytes: toBase64(bytes) };
  return JSON.stringify(backup);
}

export function isBackup({ bytes }: NamedFile): boolean {
  return new TextDecoder().decode(bytes.subarray(0, 100)).includes(`"${FORMAT}"`);
}

function parse(source: NamedFile): Backup {
  const refuse = (message: string): never => {
    throw new InputError({ file: source.name, message });
  };
  const FOREIGN = "this is not a file of Tilecart progress";
  let backup: Backup;
  try {
    backup = Object(JSON.parse(new TextDecoder().decode(source.bytes)));
  } catch {
    return refuse(isBackup(source) ? "the file is damaged or cut short" : FOREIGN);
  }
  if (backup.format !== FORMAT || !Number.isInteger(backup.version)) refuse(FOREIGN);
  if (backup.version > STORE_VERSION)
    refuse(`the file has version ${backup.version}, and this Tilecart reads up to ${STORE_VERSION}`);
  if ([backup.records, backup.cartridges].some((part) => typeof part !== "object" || !part))
    refuse("the file is damaged: it lacks its records or its cartridges");
  return backup;
}

/** Says whether the pack is new. One that is on the shelf only gains solutions. */
async function importCartridge(id: string, base64: string): Promise<boolean> {
  if (!/^[a-z\d-]*-[a-f\d]{8}$/.test(id)) throw new Error("no pack can have this name");
  const bytes = fromBase64(base64);
  const offered = decodeCartridge(bytes);
  const stored = read("pack", id) !== undefined && (await readCartridge(id));
  if (!stored) {
    await writeCartridge(id, offered.title, bytes);
    return true;
  }
  const own = decodeCartridge(stored);
  const joined = withSolutionsOf(own, offered);
  if (joined !== own) await writeCartridge(id, own.title, encodeCartridge(joined));
  return false;
}

async function importDraft(revision: string, entry: DraftEntry): Promise<void> {
  const { updated, source, format, index, bytes } = entry;
  if (![updated, index].every(isCount) || !Number.isInteger(source) || ![format, bytes].every(isText))
    throw new Error("a part is missing");
  await addDraft({ revision, updated, source, format, index, bytes: fromBase64(bytes) });
}

/** Adds to what is there and removes nothing. Throws InputError if nothing in the file can be used. */
export async function importStore(source: NamedFile): Promise<Imported> {
  const { records, cartridges, drafts } = parse(source);
  const imported: Imported = { wins: 0, packs: 0, drafts: 0, problems: [] };
  const skip = (name: string, cause: string): void => {
    const message = `"${name.slice(0, 60)}" was skipped: ${cause}`;
    if (imported.problems.length < MOST_LISTED)
      imported.problems.push({ severity: "error", file: source.name, message });
  };
  for (const [id, base64] of Object.entries(cartridges)) {
    await importCartridge(id, base64).then(
      (isNew) => isNew && imported.packs++,
      (error: Error) => skip(id, error.message),
    );
  }
  const revisions = new Set((await listDrafts()).map(({ revision }) => revision));
  for (const [revision, entry] of Object.entries(drafts ?? {})) {
    if (revisions.has(revision)) continue;
    await importDraft(revision, entry).then(
      () => imported.drafts++,
      () => skip(revision, "the draft is damaged"),
    );
  }
  const offers = Object.entries(records).map(async ([key, stored]): Promise<void> => {
    const record = readRecord(key, stored);
    if (!record || record.value === null || kindOf(key) === "pack") skip(key, "the record is damaged");
    else if ((await offer(key, record)) && kindOf(key) === "best") imported.wins++;
  });
  await Promise.all(offers);
  return imported;
}
