/** Sorts a pack's replayed solutions into sets: one for each file and ruleset. */
import { dequal } from "dequal";
import { deflateSync } from "fflate";
import type { SolutionFile } from "../../tools/game/game.ts";
import { toBase64 } from "../../tools/io/base64.ts";
import { baseName } from "../../tools/io/files.ts";
import type { ReplayedSolutions, WinningSolution } from "../../tools/packs/replay-solutions.ts";
import type { Replay } from "../../tools/replay/replay.ts";
import { ByteWriter } from "../../vm/bytes.ts";
import { digest } from "../store/level-key.ts";
import type { PackedReplay, SolutionSet } from "../store/solution-set.ts";

export interface FoundSet {
  /** The same solutions have the same id, whatever their file is called. */
  id: string;
  /** It may have no wins, and is then not stored. */
  set: SolutionSet;
  /** How many more the file had, which do not win. */
  failures: number;
}

export function packReplay({ seed, options, runs }: Replay): PackedReplay {
  const [inner, outer] = [new ByteWriter(), new ByteWriter()];
  inner.list(runs, (run) => inner.unsigned(run));
  const bytes = inner.finish();
  outer.unsigned(bytes.length);
  outer.blob(deflateSync(bytes, { level: 1 }));
  return { seed, options, packed: toBase64(outer.finish()) };
}

/** `keys` are the levels'. What none of the `files` has came with the levels, in the file `source`. */
export function makeSets(
  { cartridge, wins, failures }: ReplayedSolutions,
  keys: string[],
  source: string,
  files: (SolutionFile & { name: string })[],
): FoundSet[] {
  function found(name: string, rules: string, members: WinningSolution[], failed: number): FoundSet {
    const won = members.map(({ level, stored, score, counters, replay }) => {
      return {
        level: keys[level - 1],
        stored: digest(stored.data),
        score,
        counters,
        replay: packReplay(replay),
      };
    });
    const id = digest(
      new TextEncoder().encode(rules + won.map(({ level, stored }) => level + stored).join()),
    );
    return { id, set: { name: baseName(name), rules, wins: won }, failures: failed };
  }
  const byLevel = keys.map((): WinningSolution[] => []);
  for (const win of wins) byLevel[win.level - 1].push(win);
  const unclaimed = new Set(wins);

  const ofFiles = files.map(({ name, rules = cartridge.rom.rules, solutionsFor }) => {
    const offered = byLevel.flatMap((candidates, index) =>
      solutionsFor(index + 1).map(({ replay }) =>
        candidates.find((win) => win.rules === rules && dequal(win.replay, replay)),
      ),
    );
    const members = offered.filter((win) => win !== undefined);
    for (const win of members) unclaimed.delete(win);
    return found(name, rules, members, offered.length - members.length);
  });
  const ofPack = [...new Set([...wins, ...failures].map(({ rules }) => rules))].flatMap((rules) => {
    const members = [...unclaimed].filter((win) => win.rules === rules);
    const failed = ofFiles.reduce(
      (left, file) => left - (file.set.rules === rules ? file.failures : 0),
      failures.filter((failure) => failure.rules === rules).length,
    );
    return members.length > 0 || failed > 0 ? found(source, rules, members, Math.max(0, failed)) : [];
  });
  return [...ofPack, ...ofFiles];
}
