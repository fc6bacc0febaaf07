/** The winning solutions that one file had for one ruleset, as the store keeps them. A worker makes these. */
import type { Result } from "../../tools/game/ranking.ts";
import { fromBase64 } from "../../tools/io/base64.ts";
import type { Replay } from "../../tools/replay/replay.ts";
import { ByteReader } from "../../vm/bytes.ts";
import { inflateSection } from "../../vm/cartridge/inflate-section.ts";

/** The page reads every record as it starts, and so unpacks only the replays that it comes to need. */
export interface PackedReplay extends Omit<Replay, "runs"> {
  /** In base64: a size, then a blob that inflates to so many bytes, which are the list of runs. */
  packed: string;
}

export interface SetWin extends Result {
  /** The level's key. */
  level: string;
  /** The digest of the solution as a cartridge holds it. */
  stored: string;
  replay: PackedReplay;
}

export interface SolutionSet {
  /** Its file's. */
  name: string;
  rules: string;
  wins: SetWin[];
}

/** This is over four bytes for each move of the longest solution that is read. */
const MAX_BYTES = 64 << 20;

/** A damaged replay has no moves. */
export function unpackReplay({ seed, options, packed }: PackedReplay): Replay {
  try {
    const outer = new ByteReader(fromBase64(packed), "a replay");
    const size = outer.atMost(MAX_BYTES, "its size");
    const inner = new ByteReader(inflateSection(outer.blob(), size) ?? outer.fail("damaged"), "a replay");
    return { seed, options, runs: inner.list(size, "runs", () => inner.unsigned()) };
  } catch {
    return { seed, options, runs: [] };
  }
}
