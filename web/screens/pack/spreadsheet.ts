/** Rows as text for a spreadsheet, in which a title stays a title and never becomes a formula, a number or a date. */

export type Cell = string | number | undefined;

/** These start with a letter, and still are read as a truth value or a date. */
const LOOKS_LIKE_VALUE =
  /^(true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s.,/-]*\d[\d\s.,/-]*)$/i;

/** A leading apostrophe is how spreadsheets mark text. */
function asText(text: string): string {
  const line = text
    .replace(/[\p{Cc}\u2028\u2029]+/gu, " ")
    .trim()
    // Where a semicolon or a comma parts cells, a formula could start after one.
    .replace(/([;,])(?=[\s"]*[=+@-])/g, "$1'");
  return line && (!/^\p{L}/u.test(line) || LOOKS_LIKE_VALUE.test(line)) ? `'${line}` : line;
}

function write(rows: Cell[][], separator: string, quote: (text: string) => string): string {
  const field = (cell: Cell): string | number =>
    typeof cell === "string" ? quote(asText(cell)) : (cell ?? "");
  return rows.map((row) => `${row.map(field).join(separator)}\r\n`).join("");
}

/** For the clipboard. */
export function toTabbedText(rows: Cell[][]): string {
  return write(rows, "\t", (text) => text);
}

/** Excel needs the byte order mark to read UTF-8. */
export function toCsv(rows: Cell[][]): string {
  return `\ufeff${write(rows, ",", (text) => `"${text.replace(/"/g, '""')}"`)}`;
}
