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
