import { expect, it } from "vitest";
import { shortcutsOf } from "../../web/screens/editor/shortcuts.ts";

it.each([
  ["Russian", { key: "я", code: "KeyZ", ctrlKey: true }, ["Ctrl+Я", "Ctrl+Z"]],
  ["Greek", { key: "Ζ", code: "KeyZ", metaKey: true, shiftKey: true }, ["Ctrl+Shift+Ζ", "Ctrl+Shift+Z"]],
  ["Arabic", { key: "لا", code: "KeyB" }, ["لا", "B"]],
  ["Russian punctuation", { key: "ъ", code: "BracketRight" }, ["Ъ", "]"]],
  ["French digits", { key: "&", code: "Digit1" }, ["&", "1"]],
  ["German, by its own letters", { key: "z", code: "KeyY", ctrlKey: true }, ["Ctrl+Z"]],
  ["German AltGr", { key: "[", code: "Digit8", ctrlKey: true, altKey: true }, ["["]],
  ["Polish AltGr", { key: "ż", code: "KeyZ", ctrlKey: true, altKey: true }, ["Ż"]],
])("names a key on any layout: %s", (_, press, names) => {
  expect(shortcutsOf(press)).toEqual(names);
});
