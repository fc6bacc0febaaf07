/** The parser is native code, and a file nested thousands deep crashes it. This finds one from its text. */

/** Each open bracket, operator and `else` may be a level of the tree. The machine allows far fewer. */
const MAX_DEPTH = 2000;

const SKIPPED = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/;
/** A semicolon, a comma, or the line break that stands for a semicolon. */
const SEPARATOR = /[;,]|(?<=[\w)\]])\n(?=[ \t]*\w)/;
const TOKEN = new RegExp(
  `${SKIPPED.source}|(${SEPARATOR.source})|([^\\w\\s]|\\b(?:else|do|new|as|void|typeof)\\b)`,
  "g",
);

/** The place at which the text is too deep, or null. */
export function tooDeepAt(text: string): number | null {
  /** The depth just inside each open bracket. */
  const open = [0];
  let depth = 0;
  let hasEnded = false;
  for (const { 1: separator, 2: mark, index } of text.matchAll(TOKEN)) {
    if (separator) hasEnded = true;
    if (!mark) continue;
    if (hasEnded && mark !== "else") depth = open[open.length - 1];
    hasEnded = mark === "}";
    if (")]}".includes(mark)) depth = open.length > 1 ? open.pop()! : 0;
    else if (++depth > MAX_DEPTH) return index;
    else if ("([{".includes(mark)) open.push(depth);
  }
  return null;
}
