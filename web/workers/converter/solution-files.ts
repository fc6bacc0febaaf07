/** Sorts a pack's replayed solutions by the file and the ruleset that they came from, and makes recordings of them. */
import { dequal } from "dequal";
import type { SolutionFile } from "../../../tools/game/game.ts";
import { baseName, folderOf } from "../../../tools/io/files.ts";
import { append } from "../../../tools/io/lists.ts";
import { joinSolutionFiles } from "../../../tools/packs/read-solutions.ts";
import type { ReplayedSolutions, WinningSolution } from "../../../tools/packs/replay-solutions.ts";
import type { Rom } from "../../../vm/types.ts";
import { importedName, type ReplayedFile } from "../../model/imports.ts";
import { digest, programKey } from "../../model/pack.ts";
import { notationOf, type StoredRecording } from "../../model/recording.ts";
import { levelGroup, withResult } from "../../model/recordings.ts";
import { packOf } from "./host.ts";

type NamedSolutions = SolutionFile & { name: string };

/** Files of one level each are listed as one for each folder and ruleset, under the folder's name. */
function byFolder(files: NamedSolutions[], levelCount: number): NamedSolutions[] {
  const groups = new Map<string | NamedSolutions, NamedSolutions[]>();
  for (const file of files) {
    const key = file.level === undefined ? file : `${file.rules}/${folderOf(file.name)}`;
    append(groups, key, file);
  }
  return Array.from(groups.values(), (group) => {
    const [first] = group;
    if (group.length === 1) return first;
    const name = baseName(folderOf(first.name)) || `${first.name} and ${group.length - 1} more`;
    return { ...joinSolutionFiles(group, first.rules!, levelCount), name };
  });
}

/** `roms` has each ruleset that was played. What none of the `files` has came with the levels, in the file `source`. */
export function sortIntoFiles(
  { cartridge, wins, failures }: ReplayedSolutions,
  roms: Record<string, Rom>,
  source: string,
  files: NamedSolutions[],
): ReplayedFile[] {
  const pack = packOf(cartridge);
  function replayed(
    name: string,
    rules: string,
    members: WinningSolution[],
    failed: number,
    levels: number[] = [],
  ): ReplayedFile {
    const reached = levels.map((level) => pack.keys[level - 1]);
    const names = members.map(({ level, stored }) => pack.keys[level - 1] + digest(stored.data));
    const id = digest(rules + [...names, ...reached].join());
    const recordings = members.map(({ level, stored, score, counters }): [string, StoredRecording] => [
      `${levelGroup(pack, level, rules)}/${importedName(id, digest(stored.data))}`,
      withResult(
        { origin: "imported", help: "none", moves: notationOf(stored), file: id, saved: 0, score, counters },
        programKey(roms[rules]),
        { score, counters },
      ),
    ]);
    return {
      id,
      name: baseName(name),
      rules,
      count: members.length,
      reached,
      wins: recordings,
      failures: failed,
    };
  }
  const byLevel = pack.keys.map((): WinningSolution[] => []);
  for (const win of wins) byLevel[win.level - 1].push(win);
  const unclaimed = new Set(wins);

  const ofFiles = byFolder(files, byLevel.length).map(
    ({ name, rules = cartridge.rom.rules, solutionsFor, reached }) => {
      const offered = byLevel.flatMap((candidates, index) =>
        solutionsFor(index + 1).map(({ replay }) =>
          candidates.find((win) => win.rules === rules && dequal(win.replay, replay)),
        ),
      );
      const members = offered.filter((win) => win !== undefined);
      for (const win of members) unclaimed.delete(win);
      return replayed(name, rules, members, offered.length - members.length, reached);
    },
  );
  const ofPack = [...new Set([...wins, ...failures].map(({ rules }) => rules))].flatMap((rules) => {
    const members = [...unclaimed].filter((win) => win.rules === rules);
    const failed = ofFiles.reduce(
      (left, file) => left - (file.rules === rules ? file.failures : 0),
      failures.filter((failure) => failure.rules === rules).length,
    );
    return members.length > 0 || failed > 0 ? replayed(source, rules, members, Math.max(0, failed)) : [];
  });
  return [...ofPack, ...ofFiles];
}
