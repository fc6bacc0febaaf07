/** Pieces of messages. */

/** Text from a file, short enough for a message. */
export function quoted(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** For example "a, b and c". */
export function allOf(parts: string[]): string {
  return parts.join(", ").replace(/, (?!.*, )/, " and ");
}

/** For example "a, b or c". */
export function anyOf(choices: string[]): string {
  return choices.join(", ").replace(/, (?!.*, )/, " or ");
}

/** For example "a, b and 7 more". */
export function firstOf(parts: string[], most: number): string {
  const listed = parts.length > most ? [...parts.slice(0, most), `${parts.length - most} more`] : parts;
  return listed.length > 1 ? `${listed.slice(0, -1).join(", ")} and ${listed.at(-1)}` : listed.join("");
}
