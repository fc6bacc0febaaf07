/** Small jobs on text that is already decoded. encodings.ts decodes it. */

export function encodeUtf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** Counts without keeping the matches, and stops at the limit. `pattern` must be global. */
export function occursMoreThan(text: string, pattern: RegExp, limit: number): boolean {
  if (text.length <= limit) return false;
  let count = 0;
  const search = new RegExp(pattern);
  while (count <= limit && search.test(text)) count++;
  return count > limit;
}

/** Gives the line of each of a rising series of offsets. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let next = text.indexOf("\n");
  return (offset) => {
    for (; next >= 0 && next < offset; next = text.indexOf("\n", next + 1)) line++;
    return line;
  };
}

export function looksBinary(sample: string): boolean {
  const controls = sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return controls > 2 && controls > sample.length / 32;
}

export function oneLine(text: string): string {
  return text
    .split(/[\r\n\u2028\u2029\x85]+/)
    .map((line) => line.trim())
    .filter(Boolean)
    .join(" ");
}

/** Notes without blank lines around them, trailing spaces, or several blank lines in a row. */
export function tidyNotes(notes: string): string {
  return notes
    .split(/\r\n?|[\n\u2028\u2029\x85]/)
    .map((line) => line.trimEnd())
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
