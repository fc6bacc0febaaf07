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

/**
 * A suite that needs something from outside the repository. Without that it is skipped, and the report says why.
 * It fails instead if the thing `isRequired`, as every program is in CI, which installs them.
 */
export function describeWith(available, missing, title, suite, isRequired = !!process.env.CI) {
  if (available) return describe(title, suite);
  it(title, ({ skip }) => {
    if (isRequired) throw new Error(missing);
    skip(missing);
  });
}

/** Not everyone can have the corpus, so only a CI run that names its folder requires it. */
export function describeCorpus(title, suite) {
  const isRequired = !!process.env.CI && !!process.env.TILECART_CORPUS;
  describeWith(existsSync(CORPUS), `no corpus at ${CORPUS}; set TILECART_CORPUS`, title, suite, isRequired);
}

const LEVELS_IN_SMALLEST_SET = 140;

/** Every Nth level is compared with its trace. An N past a set's last level would compare nothing. */
export function traceEvery(text) {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= LEVELS_IN_SMALLEST_SET) return Number(text);
  throw new Error(
    `TILECART_TRACE_EVERY must be a whole number from 1 to ${LEVELS_IN_SMALLEST_SET}, not "${text}"`,
  );
}
export const TRACE_EVERY = traceEvery(process.env.TILECART_TRACE_EVERY ?? "10");
