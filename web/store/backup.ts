/** The whole store as one JSON file, and such a file merged back in. docs/browser.md has the format. */
import { fromBase64, toBase64 } from "../../tools/base64.ts";
import type { NamedFile } from "../../tools/pack.ts";
import { InputError, type Problem } from "../../tools/problem.ts";
import { decodeCartridge } from "../../vm/cartridge.ts";
import { kindOf, readRecord, STORE_VERSION } from "./records.ts";
import { allRecords, idsOf, offer, read, readCartridge, writeCartridge } from "./store.ts";

const FORMAT = "tilecart-progress";
const MOST_LISTED = 20;

interface Backup {
  format: string;
  version: number;
  records: Record<string, unknown>;
  cartridges: Record<string, string>;
}

export interface Imported {
  wins: number;
  packs: number;
  problems: Problem[];
}

export async function exportStore(): Promise<string> {
  const records = Object.fromEntries(allRecords("").filter(([key]) => kindOf(key) !== "pack"));
  const backup: Backup = { format: FORMAT, version: STORE_VERSION, records, cartridges: {} };
  for (const id of idsOf("pack")) {
    const bytes = await readCartridge(id);
    if (bytes) backup.cartridges[id] = toBase64(bytes);
  }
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

async function importCartridge(id: string, base64: string): Promise<void> {
  if (!/^[a-z\d-]*-[a-f\d]{8}$/.test(id)) throw new Error("no pack can have this name");
  const bytes = fromBase64(base64);
  await writeCartridge(id, decodeCartridge(bytes).title, bytes);
}

/** Adds to what is there and removes nothing. Throws InputError if nothing in the file can be used. */
export async function importStore(source: NamedFile): Promise<Imported> {
  const { records, cartridges } = parse(source);
  const imported: Imported = { wins: 0, packs: 0, problems: [] };
  const skip = (name: string, cause: string): void => {
    const message = `"${name.slice(0, 60)}" was skipped: ${cause}`;
    if (imported.problems.length < MOST_LISTED)
      imported.problems.push({ severity: "error", file: source.name, message });
  };
  for (const [id, base64] of Object.entries(cartridges)) {
    if (read("pack", id) !== undefined) continue;
    await importCartridge(id, base64).then(
      () => imported.packs++,
      (error: Error) => skip(id, error.message),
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
