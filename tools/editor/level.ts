/** What the editor works on. No edit changes a level or a pack: each gives a new one. */
import type { ChipsLevel, ChipsPack, SokobanLevel, SokobanPack } from "../core/pack.ts";

export type Level = SokobanLevel | ChipsLevel;
export type EditablePack = SokobanPack | ChipsPack;

export function isChips(level: Level): level is ChipsLevel {
  return "upper" in level;
}

export function layersOf(level: Level): Uint8Array[] {
  return isChips(level) ? [level.upper, level.lower] : [level.cells];
}

export function withLayers<L extends Level>(level: L, layers: Uint8Array[]): L {
  return isChips(level) ? { ...level, upper: layers[0], lower: layers[1] } : { ...level, cells: layers[0] };
}

export function withLevels<P extends EditablePack>(pack: P, levels: Level[]): P {
  return { ...pack, levels };
}

/** `level` with the solutions and saved games that `source` has. */
export function withRecordsOf(source: Level, level: Level): Level {
  return { ...level, ...(isChips(source) ? { solutions: source.solutions } : { records: source.records }) };
}

/** Equality of plain data: numbers, strings, arrays and objects. */
export function isSame(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (!first || !second || typeof first !== "object" || typeof second !== "object") return false;
  if (first instanceof Uint8Array && second instanceof Uint8Array)
    return first.length === second.length && first.every((byte, at) => byte === second[at]);
  const entries = Object.entries(first);
  return (
    entries.length === Object.keys(second).length &&
    entries.every(([key, value]) => isSame(value, (second as Record<string, unknown>)[key]))
  );
}
