/**
 * Settings are stored in parts that merge one by one: "muted", and each entry of a table, such as "keys.undo".
 * No setting is named here, so a new one needs only its line in settings.ts.
 */
import { dequal } from "dequal/lite";
import { readSettings, type Settings } from "./settings.ts";

type Part = [name: string, value: unknown];

function partsOf(settings: Settings): Part[] {
  return Object.entries(settings).flatMap(([name, value]): Part[] =>
    value?.constructor === Object
      ? Object.entries(value).map(([entry, inner]) => [`${name}.${entry}`, inner])
      : [[name, value]],
  );
}

/** A part that has gone has the value null. */
export function changedParts(before: Settings, after: Settings): Part[] {
  const [old, fresh] = [new Map(partsOf(before)), new Map(partsOf(after))];
  return [...new Map([...old, ...fresh]).keys()]
    .filter((name) => !dequal(old.get(name), fresh.get(name)))
    .map((name) => [name, fresh.get(name) ?? null]);
}

export function settingsFrom(parts: Part[]): Settings {
  const stored = new Map<string, unknown>();
  for (const [path, value] of parts) {
    const [name, ...entry] = path.split(".");
    stored.set(name, entry.length > 0 ? { ...Object(stored.get(name)), [entry.join(".")]: value } : value);
  }
  return readSettings(Object.fromEntries(stored));
}
