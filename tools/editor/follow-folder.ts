/** Brings what has changed in a served folder's level file into a draft of it. No edit on either side is lost. */
import { crc32 } from "../../vm/cartridge/container.ts";
import type { FolderState } from "../debug/live-build.ts";
import type { Level, Pack } from "../game/pack.ts";
import { gameOf } from "../games/index.ts";
import { joinBytes } from "../io/bytes.ts";
import { encodeUtf8 } from "../io/text.ts";

const checksums = new WeakMap<Level, number>();

/** Each is the same after the level has been written to a file and read again. */
export function checksumsOf(pack: Pack): number[] {
  const { encode } = gameOf(pack);
  return pack.levels.map((level) => {
    if (!checksums.has(level)) {
      const { data, solutions, title, author, notes, password, hint, moreHints = [] } = encode(level);
      const texts = [title, author, notes, password, hint, ...moreHints].map((text) =>
        text.replace(/\s+/g, " ").trim(),
      );
      const parts = [encodeUtf8(texts.join("\n")), data, ...solutions.map((solution) => solution.data)];
      checksums.set(level, crc32(joinBytes(parts)));
    }
    return checksums.get(level)!;
  });
}

export function stateAfter(folder: Pack, { saved }: FolderState): FolderState {
  const levels = checksumsOf(folder);
  const onDisk = new Set(levels);
  return { levels, saved: saved.filter((level) => !onDisk.has(level)) };
}

/** A level that was changed both in the draft and on disk is there twice afterwards. */
export function followFolder<P extends Pack>(draft: P, folder: P, known: FolderState): P {
  const [own, onDisk] = [checksumsOf(draft), checksumsOf(folder)];
  const withRules = { ...draft, ...(folder.cartridge && { cartridge: folder.cartridge }) };
  const before = new Set(known.levels);
  const now = new Set(onDisk);
  // When the draft's own save arrives, the levels that it replaces must stay for undo.
  const isOwnSave = known.saved.some((level) => now.has(level) && !before.has(level));
  if (!isOwnSave && own.join() === known.levels.join()) {
    const levels = folder.levels.map((level, at) => draft.levels[own.indexOf(onDisk[at])] ?? level);
    return { ...withRules, levels };
  }
  const seen = new Set([...known.levels, ...known.saved, ...own]);
  const levels = [...draft.levels];
  /** Where the draft has a level of the folder, or what it has made of it. */
  function placeOf(at: number): number {
    const same = levels.findIndex((level) => checksums.get(level) === onDisk[at]);
    const { title } = folder.levels[at];
    return same >= 0 || !title ? same : levels.findIndex((level) => level.title === title);
  }
  folder.levels.forEach((level, at) => {
    if (seen.has(onDisk[at])) return;
    const place = at === 0 ? 0 : placeOf(at - 1) + 1 || Math.min(at, levels.length);
    levels.splice(place, 0, level);
  });
  const isGone = (level: Level): boolean =>
    before.has(checksums.get(level)!) && !now.has(checksums.get(level)!);
  const kept = levels.filter((level) => isOwnSave || !isGone(level));
  return { ...withRules, levels: kept.length > 0 ? kept : folder.levels };
}
