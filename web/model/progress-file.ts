/** All of the player's work as one JSON file, and such a file merged back in. docs/storage.md has the format. */
import { batch } from "@preact/signals";
import { dequal } from "dequal";
import { isValid as isBase64 } from "js-base64";
import * as v from "valibot";
import { fromBase64, toBase64 } from "../../tools/io/base64.ts";
import type { NamedFile } from "../../tools/io/files.ts";
import { InputError, type Problem } from "../../tools/io/problem.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { type Copy, joinCopies, mergeCopies } from "./copies.ts";
import type { Model } from "./model.ts";
import type { StoredRecording } from "./recording.ts";
import { joinRuns } from "./run.ts";
import { type Arriving, shelve } from "./shelving.ts";
import { recordsOfFile } from "./store/migrate.ts";
import {
  COUNT,
  INTEGER,
  isRecordingKind,
  type Kind,
  KINDS,
  readRecord,
  type RunStep,
  splitKey,
  STORE_VERSION,
  type StoreRecord,
} from "./store/records.ts";

const FORMAT = "tilecart-progress";
const MOST_PROBLEMS = 20;
/** So many records are merged at a time, and the page answers in between. */
const BATCH = 500;

const HEADER = v.object({ format: v.literal(FORMAT), version: INTEGER });
/** Entries are checked one by one, so that a damaged entry costs only itself. */
const CONTENT = v.object({
  records: v.object({}),
  cartridges: v.object({}),
  drafts: v.optional(v.unknown()),
});
/** The decoder would pass over stray characters. */
const BASE64 = v.pipe(v.string(), v.check<string>(isBase64), v.transform(fromBase64));
const DRAFT = v.object({
  updated: COUNT,
  source: INTEGER,
  format: v.string(),
  index: COUNT,
  bytes: BASE64,
  setAside: v.optional(v.array(v.tuple([COUNT, BASE64]))),
  shelfId: v.optional(v.string()),
  folder: v.optional(v.object({ levels: v.array(INTEGER), saved: v.array(INTEGER) })),
});

/** How much of each thing the import has added. */
export interface Imported {
  /** The levels that have a new win of the player's. */
  wins: number;
  /** The solution files that are new, or have another owner now. */
  files: number;
  snapshots: number;
  packs: number;
  drafts: number;
  /** The file's run or tileset, where it would replace a different one. The player decides. */
  conflicts: { kind: Kind; replace: () => void }[];
  problems: Problem[];
}

/** It may throw, to stop the import there. */
type Report = (doing: string, done: number, total: number) => void;

export async function exportProgress({ store, drafts }: Model): Promise<string> {
  const records = KINDS.filter((kind) => kind !== "pack").flatMap((kind) =>
    store.list(kind).map(([id, record]) => [`${kind}/${id}`, record]),
  );
  const cartridges: Record<string, string> = {};
  for (const [id] of store.list("pack")) {
    const bytes = await store.readCartridge(id);
    if (bytes) cartridges[id] = toBase64(bytes);
  }
  const written = (await drafts.list()).map(({ revision, bytes, setAside, ...draft }) => [
    revision,
    {
      ...draft,
      id: undefined,
      bytes: toBase64(bytes),
      setAside: setAside?.map(([level, kept]) => [level, toBase64(kept)]),
    },
  ]);
  return JSON.stringify({
    format: FORMAT,
    version: STORE_VERSION,
    records: Object.fromEntries(records),
    cartridges,
    drafts: Object.fromEntries(written),
  });
}

export function isProgressFile({ bytes }: NamedFile): boolean {
  return new TextDecoder().decode(bytes.subarray(0, 100)).includes(`"${FORMAT}"`);
}

function parse(source: NamedFile): v.InferInput<typeof CONTENT> {
  const refuse = (message: string): never => {
    throw new InputError({ file: source.name, message });
  };
  const FOREIGN = "this is not a file of Tilecart progress";
  let file: unknown;
  try {
    file = JSON.parse(new TextDecoder().decode(source.bytes));
  } catch {
    return refuse(isProgressFile(source) ? "the file is damaged or cut short" : FOREIGN);
  }
  if (!v.is(HEADER, file)) return refuse(FOREIGN);
  if (file.version > STORE_VERSION)
    refuse(`the file has version ${file.version}, and this Tilecart reads up to ${STORE_VERSION}`);
  return v.is(CONTENT, file) ? file : refuse("the file is damaged: it lacks its records or its cartridges");
}

/** An import adds to the store and removes nothing. It throws InputError if nothing in the file can be used. */
export async function importProgress(model: Model, source: NamedFile, report?: Report): Promise<Imported> {
  const file = parse(source);
  const imported: Imported = {
    wins: 0,
    files: 0,
    snapshots: 0,
    packs: 0,
    drafts: 0,
    conflicts: [],
    problems: [],
  };
  function skip(name: string, cause: string): void {
    const message = `"${name.slice(0, 60)}" was skipped: ${cause}`;
    if (imported.problems.length < MOST_PROBLEMS)
      imported.problems.push({ severity: "error", file: source.name, message });
  }

  const packs: Arriving[] = [];
  const cartridges = Object.entries(file.cartridges);
  for (const [id, base64] of cartridges) {
    report?.("Reading packs", packs.length, cartridges.length);
    await new Promise((resolve) => setTimeout(resolve));
    try {
      if (!/^[a-z\d-]*-[a-f\d]{8}$/.test(id)) throw new Error("no pack can have this name");
      const bytes = v.parse(BASE64, base64, { message: "the cartridge is damaged" });
      packs.push({ id, bytes, title: decodeCartridge(bytes).title });
    } catch (error) {
      skip(id, (error as Error).message);
    }
  }
  imported.packs = packs.filter(({ id }) => !model.shelf.isAdded(id)).length;
  // A pack that is already on the shelf only gains what it lacks.
  const gain = ({ title }: Arriving, bytes: Uint8Array, stored: Uint8Array): Copy =>
    dequal(bytes, stored)
      ? { title, bytes }
      : mergeCopies(bytes, stored, (fresh, old) => joinCopies(old, fresh));
  await shelve(model, packs, gain, (done, total) => report?.("Adding packs", done, total));

  const known = await model.drafts.list();
  for (const [revision, entry] of Object.entries(file.drafts ?? {})) {
    const { success, output: draft } = v.safeParse(DRAFT, entry);
    if (!success) skip(revision, "the draft is damaged");
    if (!success || known.some((other) => other.revision === revision)) continue;
    // A pack on the shelf belongs to one draft, which may replace it.
    const shelfId = known.some((other) => other.shelfId === draft.shelfId) ? undefined : draft.shelfId;
    await model.drafts.add({ ...draft, revision, shelfId });
    imported.drafts++;
  }

  const news = { wins: new Set<string>(), files: new Set<string>() };
  const entries = recordsOfFile(file);
  const before = outdating(model);
  for (let done = 0; done < entries.length; done += BATCH) {
    report?.("Merging results", done, entries.length);
    const merging = batch(() =>
      entries.slice(done, done + BATCH).map(([key, stored]) => {
        const record = readRecord(key, stored);
        if (!record || record.value === null || key.startsWith("pack/"))
          return skip(key, "the record is damaged");
        return mergeRecord(model, key, record, imported, news, before);
      }),
    );
    await Promise.all(merging);
  }
  return { ...imported, wins: news.wins.size, files: news.files.size };
}

/** By "LEVEL/RULES": when the player last won the level here, or played on in it. */
function outdating({ store }: Model): Map<string, number> {
  const latest = new Map<string, number>();
  for (const [id, { value }] of [...store.list("win"), ...store.list("position")]) {
    const level = id.slice(0, id.lastIndexOf("/"));
    if (["played", "autosave"].includes(value!.origin))
      latest.set(level, Math.max(value!.saved, latest.get(level) ?? 0));
  }
  return latest;
}

function mergeRecord(
  { store }: Model,
  key: string,
  { time, value }: StoreRecord,
  imported: Imported,
  news: { wins: Set<string>; files: Set<string> },
  lastPlayed: Map<string, number>,
): unknown {
  const [kind, id] = splitKey(key);
  const own = store.record(kind, id);
  const replace = (by: unknown = value): unknown => store.write(kind, id, by);
  if (dequal(own?.value, value)) return undefined;
  if (kind === "mine" && time > (own?.time ?? -1) && value !== (own?.value ?? false)) news.files.add(id);
  if (own?.value && (kind === "run" || kind === "tileset")) {
    const joined = kind === "run" && joinRuns(own.value as RunStep[], value as RunStep[]);
    return joined
      ? dequal(joined, own.value) || replace(joined)
      : imported.conflicts.push({ kind, replace: () => void replace() });
  }
  if (kind !== "file" && kind !== "tileset" && !isRecordingKind(kind))
    return store.offer(key, { time, value });
  if (own?.value) return kind === "position" && store.offer(key, { time, value });

  // The store lacks the record. The file is also how a player gets back one that was removed.
  const { origin, saved, name } = value as StoredRecording;
  const level = id.slice(0, id.lastIndexOf("/"));
  if (kind === "file") news.files.add(id);
  if (origin === "played") news.wins.add(level);
  if (origin === "snapshot" && name) imported.snapshots++;
  // A game that is older than what was played here is not resumed, and is kept as an automatic snapshot.
  const isOutdated = origin === "autosave" && saved < (lastPlayed.get(level) ?? 0);
  const kept = isOutdated ? { ...(value as StoredRecording), origin: "snapshot" } : value;
  return store.offer(key, { time: Math.max(time, (own?.time ?? -1) + 1), value: kept });
}
