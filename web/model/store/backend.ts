/** Where a store's data lasts, shared by all tabs. Each update is atomic. */
import type { Draft, DraftChange } from "../drafts.ts";
import type { Entry } from "./records.ts";

export interface Table<Value> {
  entries(): Promise<[string, Value][]>;
  get(id: string): Promise<Value | undefined>;
  update(id: string, change: (stored?: Value) => Value): Promise<void>;
  remove(id: string): Promise<void>;
}

/** What one tab tells the others. */
export interface News {
  records?: Entry[];
  draft?: [id: string, change: DraftChange];
}

export interface Backend {
  records(): Promise<Entry[]>;
  /** Changes the records in this order, in one transaction. A change that gives undefined deletes its record. */
  updateRecords(changes: Map<string, (stored: unknown) => unknown>): Promise<void>;
  cartridges: Table<Uint8Array>;
  drafts: Table<Draft>;
  announce(news: News): void;
  /** The result stops the listening. */
  listen(hear: (news: News) => void): () => void;
}

/** How long a database may take to answer. */
export const PATIENCE_MS = 4000;

export function memoryTable<Value>(): Table<Value> {
  const values = new Map<string, Value>();
  return {
    entries: async () => [...values],
    get: async (id) => values.get(id),
    update: async (id, change) => void values.set(id, change(values.get(id))),
    remove: async (id) => void values.delete(id),
  };
}
