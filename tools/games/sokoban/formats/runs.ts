/** Run-length encoding, which boards and moves share: `4#` and `2(#2-)`. */
import { MAX_GROUP_DEPTH } from "../../../io/limits.ts";

export type Expansion = { text: string } | { fault: string; tooLarge: boolean };

function malformed(fault: string): Expansion {
  return { fault, tooLarge: false };
}

/** Never builds more than `limit` characters. */
export function expandRuns(encoded: string, limit: number): Expansion {
  const groups: { before: string; count: number }[] = [];
  const tooLarge = { fault: `it expands to more than ${limit} characters`, tooLarge: true };
  let text = "";
  let outside = 0;
  for (const [, digits, token] of encoded.matchAll(/(\d*)([()]|[^\d()]+|$)/g)) {
    const count = digits ? Number(digits) : 1;
    if (digits && (token === "" || token === ")")) return malformed("a count has nothing to repeat");
    if (count > limit) return tooLarge;
    if (token === "(") {
      if (groups.length === MAX_GROUP_DEPTH) {
        return { fault: `groups nest more than ${MAX_GROUP_DEPTH} deep`, tooLarge: true };
      }
      groups.push({ before: text, count });
      outside += text.length;
      text = "";
    } else if (token === ")") {
      const group = groups.pop();
      if (!group) return malformed('a ")" closes no group');
      if (outside + text.length * group.count > limit) return tooLarge;
      outside -= group.before.length;
      text = group.before + text.repeat(group.count);
    } else if (token) {
      if (outside + text.length + count + token.length - 1 > limit) return tooLarge;
      text += token[0].repeat(count) + token.slice(1);
    }
  }
  return groups.length > 0 ? malformed('a "(" is never closed') : { text };
}
