/**
 * One tab's records: in memory, where they are read at once and followed as signals, and in a `Backend`, where they
 * last. All that is written in one go is stored in one transaction. If the backend refuses, play goes on from memory
 * and `warning` says why.
 */
import { batch, computed, signal } from "@preact/signals";
import { dequal } from "dequal";
import type { Backend } from "./backend.ts";
import { migrate } from "./migrate.ts";
import {
  type Entry,
  isRecordingKind,
  type Kind,
  KINDS,
  merge,
  readRecord,
  splitKey,
  STORE_VERSION,
  type StoreRecord,
  type Values,
} from "./records.ts";

const WARNINGS = {
  blocked: "This browser blocks storage, so progress may be lost when this tab closes.",
  full: "This browser's storage is full, so new progress may be lost when this tab closes.",
  newer: "A newer Tilecart wrote the saved progress. It is left alone, and nothing new is saved.",
};

/** Turns the backend's record into the one to store. */
type Change = (stored: StoreRecord | undefined) => StoreRecord;

/** Recordings are listed by level, and other records by kind. */
function groupOf(key: string): string {
  const [kind] = splitKey(key);
  return isRecordingKind(kind) ? key.slice(0, key.lastIndexOf("/")) : kind;
}

export class Store {
  readonly failure = signal<keyof typeof WARNINGS>();
  readonly warning = computed(() => this.failure.value && WARNINGS[this.failure.value]);
  /** The records that the backend does not have yet. */
  readonly unsaved = new Map<string, StoreRecord>();
  /** Stops following other tabs. */
  readonly close: () => void;
  private readonly records = new Map<string, StoreRecord>();
  /** The same records, by `groupOf`. */
  private readonly groups = new Map<string, Map<string, StoreRecord>>();
  /** Readers follow a whole kind, since a signal for each record would cost a long pack one for each level. */
  private readonly changes = new Map(KINDS.map((kind) => [kind, signal(0)]));
  /** Only the cartridges that could not be stored are held in memory. */
  private readonly held = new Map<string, Uint8Array>();
  private queue = new Map<string, Change[]>();
  /** The records of an earlier version that the next transaction replaces. */
  private migrated: Entry[] | undefined;
  private flushing: Promise<boolean> | undefined;
  /** Writing is off until the backend has been read, and for good if a newer release wrote it. */
  private mayWrite = false;

  constructor(
    readonly backend: Backend,
    readonly now: () => number = Date.now,
  ) {
    this.close = backend.listen(({ records = [] }) =>
      batch(() => records.forEach(([key, stored]) => this.remember(key, readRecord(key, stored)))),
    );
  }

  async open(): Promise<void> {
    const stored = await this.backend.records().catch(() => this.fail("blocked"));
    if (!stored) return;
    const version = stored.find(([key]) => key === "version")?.[1];
    this.mayWrite = !(Number(version) > STORE_VERSION);
    this.failure.value = this.mayWrite ? undefined : "newer";
    if (!this.mayWrite) return;
    const { added, replaced } = migrate(stored);
    if (version !== STORE_VERSION || replaced.length > 0) this.migrated = replaced;
    batch(() => {
      for (const [key, record] of stored) this.remember(key, readRecord(key, record));
      for (const [key, record] of added) void this.offer(key, record);
    });
    // A backend that answers late also gets what was played in the meantime.
    void this.flushSoon();
  }

  read<Name extends Kind>(kind: Name, id: string = ""): Values[Name] | undefined {
    return this.record(kind, id)?.value ?? undefined;
  }

  record<Name extends Kind>(kind: Name, id: string): StoreRecord<Values[Name]> | undefined {
    void this.changes.get(kind)!.value;
    return this.records.get(`${kind}/${id}`) as StoreRecord<Values[Name]> | undefined;
  }

  /** The ids and records of a kind, oldest first and without removals. `level` narrows recordings to "LEVEL/RULES". */
  list<Name extends Kind>(kind: Name, level?: string): [string, StoreRecord<Values[Name]>][] {
    void this.changes.get(kind)!.value;
    const isEveryLevel = isRecordingKind(kind) && !level;
    const groups = isEveryLevel
      ? [...this.groups.keys()].filter((group) => splitKey(group)[0] === kind)
      : [level ? `${kind}/${level}` : kind];
    // Views ask this for every level of a pack, and a chain of array methods takes several times as long.
    const listed: [string, StoreRecord<Values[Name]>][] = [];
    for (const group of groups)
      this.groups.get(group)?.forEach((record, key) => {
        if (record.value !== null)
          listed.push([key.slice(kind.length + 1), record as StoreRecord<Values[Name]>]);
      });
    return listed.length > 1 ? listed.sort(([, one], [, other]) => one.time - other.time) : listed;
  }

  /**
   * Takes effect at once. The promise tells whether the record was stored. `rank` keeps records that are written at
   * the same moment in their order.
   */
  write<Name extends Kind>(
    kind: Name,
    id: string,
    value: Values[Name] | null,
    rank: number = 0,
  ): Promise<boolean> {
    const key = `${kind}/${id}`;
    return this.take(key, { time: this.timeAfter(this.records.get(key), rank), value });
  }

  /** As `write`, but `change` is applied again if another tab has changed the record. With undefined, nothing changes. */
  update<Name extends Kind>(
    kind: Name,
    id: string,
    change: (value: Values[Name] | undefined) => Values[Name] | undefined,
  ): Promise<boolean> {
    const key = `${kind}/${id}`;
    const apply = (base: StoreRecord | undefined, after = base): StoreRecord | undefined => {
      const old = (base?.value ?? undefined) as Values[Name] | undefined;
      const value = change(old);
      return value === undefined || value === old ? base : { time: this.timeAfter(after), value };
    };
    const before = this.records.get(key);
    const own = apply(before);
    if (!own || !this.remember(key, own)) return Promise.resolve(!this.unsaved.has(key));
    return this.enqueue(key, [
      ...(this.queue.get(key) ?? []),
      (stored) => {
        const isChanged = stored && stored.time >= (before?.time ?? 0) && !dequal(stored, before);
        return isChanged ? apply(stored, merge(own, stored))! : own;
      },
    ]);
  }

  /** `time` is that of the version to remove. By default it is the one that this tab has. */
  remove(kind: Kind, id: string, time = this.records.get(`${kind}/${id}`)?.time): Promise<boolean> {
    return time === undefined ? Promise.resolve(true) : this.take(`${kind}/${id}`, { time, value: null });
  }

  /** Merges a record from any source into the store. A damaged one is passed over. */
  offer(key: string, offered: unknown): Promise<boolean> {
    const record = readRecord(key, offered);
    return record ? this.take(key, record) : Promise.resolve(false);
  }

  isStored(id: string): boolean {
    return !this.held.has(id);
  }

  async readCartridge(id: string): Promise<Uint8Array | undefined> {
    return this.held.get(id) ?? this.backend.cartridges.get(id);
  }

  /** `change` gets the bytes that are stored at that moment, so that two tabs can add to one pack. */
  async updateCartridge(id: string, change: (stored?: Uint8Array) => Uint8Array): Promise<void> {
    const update = (stored?: Uint8Array): Uint8Array => change(this.held.get(id) ?? stored);
    if (await this.tryTo(() => this.backend.cartridges.update(id, update))) return void this.held.delete(id);
    // A backend that never answers has given no packs either, and so is not waited for.
    const isOnShelf = this.read("pack", id) !== undefined;
    this.held.set(id, change(isOnShelf ? await this.readCartridge(id).catch(() => undefined) : undefined));
  }

  async removeCartridge(id: string): Promise<void> {
    this.held.delete(id);
    if (await this.write("pack", id, null)) await this.tryTo(() => this.backend.cartridges.remove(id));
  }

  /** The first failure is the one that the player is told of. */
  fail(cause: keyof typeof WARNINGS): undefined {
    this.failure.value = this.failure.peek() ?? cause;
  }

  /** A record must be newer than the one that it replaces, even if the clock has been set back. */
  private timeAfter(record: StoreRecord | undefined, rank: number = 0): number {
    return Math.max(this.now() + rank, (record?.time ?? 0) + 1);
  }

  /** The result is true if the record replaced the one in memory, or is the first with its key. */
  private remember(key: string, record: StoreRecord | undefined): boolean {
    const kept = this.records.get(key);
    if (!record || record === kept || merge(kept, record) !== record) return false;
    const group = groupOf(key);
    this.records.set(key, record);
    this.groups.set(group, (this.groups.get(group) ?? new Map()).set(key, record));
    const changes = this.changes.get(splitKey(key)[0])!;
    changes.value = changes.peek() + 1;
    return true;
  }

  private take(key: string, record: StoreRecord): Promise<boolean> {
    if (!this.remember(key, record)) return Promise.resolve(true);
    const [kind, id] = splitKey(key);
    // A later visit must not find a pack without its cartridge.
    if (kind === "pack" && !this.isStored(id)) return Promise.resolve(false);
    return this.enqueue(key, [(stored) => merge(stored, record)]);
  }

  private enqueue(key: string, changes: Change[]): Promise<boolean> {
    this.queue.set(key, changes);
    this.unsaved.set(key, this.records.get(key)!);
    return this.flushSoon();
  }

  private flushSoon(): Promise<boolean> {
    return (this.flushing ??= Promise.resolve().then(() => this.flush()));
  }

  private async flush(): Promise<boolean> {
    this.flushing = undefined;
    if (!this.mayWrite) return false;
    const { queue, migrated } = this;
    this.queue = new Map();
    this.migrated = undefined;
    const sent = new Map([...queue.keys()].map((key) => [key, this.records.get(key)!]));
    const written = new Map(sent);
    const changes = new Map<string, (stored: unknown) => unknown>();
    // Removals go last, for a backend that may stop halfway.
    const isRemoval = (key: string): number => Number(sent.get(key)!.value === null);
    for (const key of [...queue.keys()].sort((one, other) => isRemoval(one) - isRemoval(other))) {
      changes.set(key, (stored) => {
        const record = queue
          .get(key)!
          .reduce<StoreRecord | undefined>((last, change) => change(last), readRecord(key, stored))!;
        written.set(key, record);
        // Recordings come and go all the time, so their removals are not kept.
        return record.value === null && isRecordingKind(splitKey(key)[0]) ? undefined : record;
      });
    }
    if (migrated) changes.set("version", () => STORE_VERSION);
    for (const [key, old] of migrated ?? [])
      changes.set(key, (stored) => (dequal(stored, old) ? undefined : stored));
    const isStored = changes.size === 0 || (await this.tryTo(() => this.backend.updateRecords(changes)));
    if (isStored) {
      batch(() => written.forEach((record, key) => this.remember(key, record)));
      for (const [key, record] of sent) if (this.unsaved.get(key) === record) this.unsaved.delete(key);
    }
    if (written.size > 0) this.backend.announce({ records: [...(isStored ? written : sent)] });
    return isStored;
  }

  /** The result is true if the work was done. */
  private async tryTo(work: () => Promise<void>): Promise<boolean> {
    if (!this.mayWrite) return false;
    try {
      await work();
      return true;
    } catch (error) {
      this.fail((error as Error | null)?.name === "QuotaExceededError" ? "full" : "blocked");
      return false;
    }
  }
}
