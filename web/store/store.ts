/**
 * One tab's records: in memory, where screens read them at once and follow them as signals, and in a `Backend`,
 * where they last. When that refuses, play goes on from memory and `warning` says why.
 */
import { batch, computed, type Signal, signal, untracked } from "@preact/signals";
import {
  goalKeys,
  type Kind,
  kindOf,
  merge,
  readRecord,
  STORE_VERSION,
  type StoreRecord,
  type Values,
} from "./records.ts";
import { changedParts, settingsFrom } from "./setting-parts.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";

/** What all tabs share. Each update is atomic. */
export interface Backend {
  records(): Promise<[string, unknown][]>;
  updateRecord(key: string, change: (stored: unknown) => unknown): Promise<void>;
  cartridge(id: string): Promise<Uint8Array | undefined>;
  updateCartridge(id: string, change: (stored?: Uint8Array) => Uint8Array): Promise<void>;
  removeCartridge(id: string): Promise<void>;
  /** The other tabs pass this to their `receive`. */
  announce(key: string, record: StoreRecord): void;
}

/** How long a database may take to answer. */
export const PATIENCE_MS = 4000;
const WARNINGS = {
  blocked: "This browser blocks storage, so progress may be lost when this tab closes.",
  full: "This browser's storage is full, so new progress may be lost when this tab closes.",
  newer: "A newer Tilecart wrote the saved progress. It is left alone, and nothing new is saved.",
};

export class Store {
  readonly failure = signal<keyof typeof WARNINGS>();
  readonly warning = computed(() => this.failure.value && WARNINGS[this.failure.value]);
  readonly settings = computed(() =>
    settingsFrom(this.idsOf("setting").map((name) => [name, this.read("setting", name)])),
  );
  /** The records that the backend does not have yet. */
  readonly unsaved = new Map<string, StoreRecord>();
  private readonly records = new Map<string, StoreRecord>();
  /** Readers follow a whole kind, since a signal for each record would cost a long pack one for each level. */
  private readonly changes = new Map<string, Signal<number>>();
  /** Only the cartridges that could not be stored are held in memory. */
  private readonly held = new Map<string, Uint8Array>();
  /** Writing is off until the backend has been read, and for good if a newer release wrote it. */
  private mayWrite = false;

  constructor(
    private readonly backend: Backend,
    private readonly now: () => number = Date.now,
  ) {}

  async open(): Promise<void> {
    const stored = await this.backend.records().catch(() => this.fail("blocked"));
    if (!stored) return;
    const version = stored.find(([key]) => key === "version")?.[1];
    this.mayWrite = !(Number(version) > STORE_VERSION);
    this.failure.value = this.mayWrite ? undefined : "newer";
    if (!this.mayWrite) return;
    batch(() => stored.forEach(([key, record]) => this.remember(key, record)));
    if (!version) void this.tryTo(() => this.backend.updateRecord("version", () => STORE_VERSION));
    // A backend that answers late gets what was played in the meantime.
    for (const key of this.unsaved.keys()) void this.save(key);
    this.splitSettings();
    // Release 0.1 keeps one win a level, which may be the best for the other goals too.
    batch(() => stored.forEach(([key, record]) => void this.offerToGoals(key, record)));
  }

  read<Name extends Kind>(kind: Name, id: string = ""): Values[Name] | undefined {
    void this.changesOf(kind).value;
    return (this.records.get(`${kind}/${id}`)?.value ?? undefined) as Values[Name] | undefined;
  }

  record(key: string): StoreRecord | undefined {
    void this.changesOf(kindOf(key)).value;
    return this.records.get(key);
  }

  /** The records of these kinds, oldest first, without removals. */
  all(...kinds: Kind[]): [string, StoreRecord][] {
    for (const kind of kinds) void this.changesOf(kind).value;
    return [...this.records]
      .filter(([key, { value }]) => value !== null && kinds.includes(kindOf(key) as Kind))
      .sort(([, a], [, b]) => a.time - b.time);
  }

  idsOf(kind: Kind): string[] {
    return this.all(kind).map(([key]) => key.slice(kind.length + 1));
  }

  /**
   * A write takes effect at once, and its promise ends when storing is done or has failed. Null removes the record.
   * `rank` keeps records that are written at the same moment in their order.
   */
  async write<Name extends Kind>(
    kind: Name,
    id: string,
    value: Values[Name] | null,
    rank: number = 0,
  ): Promise<void> {
    const key = `${kind}/${id}`;
    // The record must be newer than what it replaces, even if the clock has been set back.
    const time = Math.max(this.now() + rank, (this.records.get(key)?.time ?? 0) + 1);
    await this.offer(key, JSON.parse(JSON.stringify({ time, value })));
  }

  /** Only what differs from the present settings is written. */
  readonly changeSettings = (changes: Partial<Settings>): void => {
    const before = this.settings.peek();
    const parts = changedParts(before, { ...before, ...changes });
    batch(() => parts.forEach(([name, value]) => void this.write("setting", name, value)));
  };

  /** A record from any source is merged into the store. The result is true if the store took it. */
  async offer(key: string, offered: unknown): Promise<boolean> {
    const taken = await Promise.all([this.take(key, offered), ...this.offerToGoals(key, offered)]);
    return taken.includes(true);
  }

  /** Takes a record that another tab has stored. */
  receive(key: string, record: unknown): void {
    if (this.remember(key, record) && kindOf(key) === "settings") this.splitSettings();
    void this.offerToGoals(key, record);
  }

  isStored(id: string): boolean {
    return !this.held.has(id);
  }

  async readCartridge(id: string): Promise<Uint8Array | undefined> {
    return this.held.get(id) ?? this.backend.cartridge(id);
  }

  /** `change` gets the bytes that are stored at that moment, so that two tabs can add to one pack. */
  async updateCartridge(id: string, change: (stored?: Uint8Array) => Uint8Array): Promise<void> {
    const update = (stored?: Uint8Array): Uint8Array => change(this.held.get(id) ?? stored);
    if (await this.tryTo(() => this.backend.updateCartridge(id, update))) return void this.held.delete(id);
    // A backend that never answers has given no packs either, and so is not waited for.
    const isOnShelf = this.read("pack", id) !== undefined;
    this.held.set(id, change(isOnShelf ? await this.readCartridge(id).catch(() => undefined) : undefined));
  }

  async removeCartridge(id: string): Promise<void> {
    this.held.delete(id);
    await this.write("pack", id, null);
    await this.tryTo(() => this.backend.removeCartridge(id));
  }

  /** The first failure is the one that the player is told of. */
  fail(cause: keyof typeof WARNINGS): undefined {
    this.failure.value = this.failure.peek() ?? cause;
  }

  private async take(key: string, offered: unknown): Promise<boolean> {
    if (!this.remember(key, offered)) return false;
    if (kindOf(key) === "settings") this.splitSettings();
    // A later visit must not find a pack without its cartridge.
    if (kindOf(key) !== "pack" || this.isStored(key.slice("pack/".length))) await this.save(key);
    return true;
  }

  private offerToGoals(key: string, offered: unknown): Promise<boolean>[] {
    return goalKeys(key).map((goalKey) => this.take(goalKey, offered));
  }

  private changesOf(kind: string): Signal<number> {
    if (!this.changes.has(kind)) this.changes.set(kind, signal(0));
    return this.changes.get(kind) as Signal<number>;
  }

  /** The result is true if the offered record replaced the one in memory, or is the first with its key. */
  private remember(key: string, offered: unknown): boolean {
    const record = readRecord(key, offered);
    if (!record || merge(key, this.records.get(key), record) !== record) return false;
    this.records.set(key, record);
    const changes = this.changesOf(kindOf(key));
    changes.value = changes.peek() + 1;
    return true;
  }

  private async save(key: string): Promise<void> {
    const record = this.records.get(key) as StoreRecord;
    this.unsaved.set(key, record);
    const change = (stored: unknown): StoreRecord => merge(key, readRecord(key, stored), record);
    const isStored = await this.tryTo(() => this.backend.updateRecord(key, change));
    if (isStored && this.unsaved.get(key) === record) this.unsaved.delete(key);
    this.backend.announce(key, record);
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

  /** Release 0.1 writes all settings as one record. What it has changed since the last look is taken over. */
  private splitSettings(): void {
    untracked(() => {
      const [whole, seen] = [this.record("settings/"), this.record("settings/seen")];
      if (!whole?.value || whole.time <= (seen?.time ?? -1)) return;
      const parts = changedParts((seen?.value as Settings) ?? DEFAULT_SETTINGS, whole.value as Settings);
      for (const [name, value] of parts) void this.offer(`setting/${name}`, { time: whole.time, value });
      void this.offer("settings/seen", whole);
    });
  }
}
