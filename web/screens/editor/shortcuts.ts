/** What a key press is called in a list of commands, on any keyboard layout. */

type Press = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "shiftKey" | "altKey">;

const PUNCTUATION: Record<string, string> = {
  BracketLeft: "[",
  BracketRight: "]",
  Comma: ",",
  Period: ".",
  Minus: "-",
  Equal: "=",
  Slash: "?",
};

/**
 * Such as "B", "?" or "Ctrl+Shift+Z". The Command key counts as Ctrl. A key that types no ASCII, or that is in the
 * row of digits, also goes by what a US keyboard has in its place, as a second choice.
 */
export function shortcutsOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }: Press): string[] {
  const typed = key.length === 1 ? key.toUpperCase() : key;
  // Windows reports AltGr as Ctrl with Alt.
  if (altKey) return [typed];
  const goesByPlace = /[^ -~]|^Dead$/.test(key) || (code.startsWith("Digit") && !shiftKey);
  const place = goesByPlace && (/^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? PUNCTUATION[code]);
  const prefix = ctrlKey || metaKey ? `Ctrl+${shiftKey ? "Shift+" : ""}` : "";
  return (place ? [typed, place] : [typed]).map((name) => prefix + name);
}
