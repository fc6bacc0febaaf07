import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { describeProblem, InputError } from "../../tools/io/problem.ts";
import { openPack } from "../../tools/packs/open.ts";

export const SEEDED = { seed: 20090401, numRuns: 100 };

// Vitest compares typed arrays an element at a time, which would be most of these tests' time.
expect.addEqualityTesters([
  (first, second) =>
    first?.constructor === Uint8Array && second?.constructor === Uint8Array
      ? Buffer.compare(first, second) === 0
      : undefined,
]);

export function fileOf(content, name = "pack") {
  return {
    name,
    bytes: typeof content === "string" ? new TextEncoder().encode(content) : Uint8Array.from(content),
  };
}

export function textOf(file) {
  return new TextDecoder().decode(file.bytes);
}

export function fixture(name) {
  return fileOf(readFileSync(join(import.meta.dirname, "../fixtures/formats", name)), name);
}

/** A small file that shows one kind of fault. */
export function faultFile(name) {
  return fileOf(readFileSync(join(import.meta.dirname, "../fixtures/faults", name)), name);
}

/** The pack, with its problems as the lines that a user sees. */
export function open(files, options?) {
  const { pack, problems } = openPack(
    [files].flat().map((file) => (file.bytes ? file : fileOf(file))),
    options,
  );
  return { ...pack, said: problems.map((problem) => `${problem.severity} ${describeProblem(problem)}`) };
}

/** The message with which the files are refused. */
export function refusal(files, options?) {
  try {
    open(files, options);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Error("The files were accepted.");
}

/** A chip text level from rows of cells. */
export function chipText(rows, { links = [], chips = 0, password = "ABCD", title = "Test", hint = "" } = {}) {
  const size = `${rows[0].split(",").length},${rows.length}`;
  return [
    title,
    `${size},100,${chips},${password}`,
    hint,
    ...rows.map((row) => `${row},`),
    ...links,
    "",
  ].join("\n");
}

export function utf16(text, { bigEndian = false, mark = true } = {}) {
  const bytes = Buffer.from((mark ? "\ufeff" : "") + text, "utf16le");
  return bigEndian ? bytes.swap16() : bytes;
}

/** The ways in which one text gets saved. */
export const SAVINGS = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "CRLF twice over": (text) => text.replaceAll("\n", "\r\r\n"),
  "no last line end": (text) => text.trimEnd(),
  "trailing spaces": (text) => text.replaceAll("\n", "  \n"),
  "blank lines around": (text) => `\n\n${text}\n\n`,
  "a DOS end mark": (text) => `${text}\x1a`,
  "UTF-8 with a mark": (text) => `\ufeff${text}`,
  "Windows-1252": (text) => Buffer.from(text, "latin1"),
  "UTF-16": (text) => utf16(text),
  "UTF-16 big-endian": (text) => utf16(text, { bigEndian: true }),
};
