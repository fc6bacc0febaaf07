/** Gathers the levels of one Sokoban file, reporting and passing over the broken ones. */
import type { Credits } from "../../../game/pack.ts";
import { type Reading, spend } from "../../../game/reading.ts";
import { MAX_LEVELS } from "../../../io/limits.ts";
import { InputError, type Problem } from "../../../io/problem.ts";
import { occursMoreThan } from "../../../io/text.ts";
import { checkSokoban } from "../checks.ts";
import type { SokobanLevel, SokobanPack } from "../level.ts";
import { applyGameLines } from "./notes.ts";

export interface SokobanFile {
  pack: SokobanPack;
  /** For each board in the file, its level, or null if it could not be read. A `.lurd` counts these. */
  places: (SokobanLevel | null)[];
}

function tooManyLevels(file: string): InputError {
  return new InputError({ file, message: `the file has more than ${MAX_LEVELS} levels` });
}

/** Refuses a file before it is parsed, which takes far more memory than its text. `level` matches once a level. */
export function refuseManyLevels(text: string, level: RegExp, { file }: Reading): void {
  if (occursMoreThan(text, level, MAX_LEVELS)) throw tooManyLevels(file);
}

export class LevelCollector {
  private readonly reading: Reading;
  private readonly places: (SokobanLevel | null)[] = [];
  private readonly rowLines: number[][] = [];
  private readonly problems: Problem[] = [];

  constructor(reading: Reading) {
    this.reading = reading;
  }

  /** `rowLines` has the line of each row in the file. */
  add(level: SokobanLevel | null, rowLines: number[]): void {
    if (this.places.length === MAX_LEVELS) throw tooManyLevels(this.reading.file);
    spend(this.reading, level?.cells.length ?? 0);
    this.places.push(level);
    this.rowLines.push(rowLines);
  }

  skip(message: string, line: number, column?: number): void {
    this.add(null, []);
    const { file } = this.reading;
    const level = this.places.length;
    this.problems.push({
      severity: "error",
      file,
      line,
      column,
      level,
      message: `${message}; the level is left out`,
    });
  }

  /** A level that fails a check keeps its place, so that the others keep their numbers. */
  finish(credits: Credits): SokobanFile {
    const { places, problems, reading } = this;
    const pack: SokobanPack = {
      game: "sokoban",
      ...credits,
      levels: places.filter((level) => level !== null),
    };
    applyGameLines(pack);
    let usable = false;
    places.forEach((level, index) => {
      if (!level) return;
      const found = checkSokoban(level);
      usable ||= found.every(({ severity }) => severity === "warning");
      for (const problem of found) {
        const line = this.rowLines[index][problem.cell?.y ?? 0];
        problems.push({ ...problem, file: reading.file, line, level: index + 1 });
      }
    });
    problems.sort((first, second) => (first.level ?? 0) - (second.level ?? 0));
    if (!usable) {
      const errors = problems.filter(({ severity }) => severity === "error").slice(0, 10);
      throw new InputError(
        ...(errors.length > 0 ? errors : [{ file: reading.file, message: "the file has no levels" }]),
      );
    }
    for (const problem of problems) reading.problems.push(problem);
    return { pack, places };
  }
}
