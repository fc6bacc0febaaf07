import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, it } from "vitest";

export const CORPUS = resolve(
  process.env.TILECART_CORPUS ?? join(import.meta.dirname, "../../shared/corpus"),
);

/** A file of the corpus, such as "sokoban/microban.txt". */
export function corpusFile(path) {
  return { name: path.split("/").at(-1), bytes: new Uint8Array(readFileSync(join(CORPUS, path))) };
}

/** A suite that needs something from outside the repository. Without it: skipped aloud, or failed in CI. */
export function describeWith(available, missing, title, suite) {
  if (available) describe(title, suite);
  else if (process.env.CI) {
    it(title, () => {
      throw new Error(missing);
    });
  } else {
    process.stderr.write(`Skipping "${title}": ${missing}\n`);
    it.skip(`${title} (${missing})`);
  }
}

export function describeCorpus(title, suite) {
  describeWith(existsSync(CORPUS), `no corpus at ${CORPUS}; set TILECART_CORPUS`, title, suite);
}
