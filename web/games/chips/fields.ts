/** The fields that only Chip's Challenge levels and packs have. */
import { MAX_COUNT } from "../../../tools/core/limits.ts";
import { chipsOnMap } from "../../../tools/games/chips/editing/brush.ts";
import { settleOrder } from "../../../tools/games/chips/editing/places.ts";
import type { ChipsLevel, ChipsPack } from "../../../tools/games/chips/level.ts";
import { h } from "../../dom.ts";
import { EditorContext } from "../../editor/context.ts";
import { bindLevel, bindPack, checkField, numberField, textField } from "../../editor/controls.ts";
import { button } from "../../ui/button.ts";

export type ChipsEditorContext = EditorContext<ChipsLevel, ChipsPack>;

export function chipsFields(editor: ChipsEditorContext): HTMLElement[] {
  const chips = bindLevel(editor, "chips");
  const onMap = (): number => chipsOnMap(editor.doc.level);
  const all = button("", () => chips.set(onMap()), { kind: "small" });
  editor.watch(
    () => [editor.doc.level],
    () => (all.textContent = `Need all ${onMap()}`),
  );
  return [
    h(
      "div",
      { class: "editor-pair" },
      numberField(editor, "Chips needed", chips, MAX_COUNT),
      all,
      numberField(editor, "Seconds, or 0", bindLevel(editor, "time"), MAX_COUNT),
      textField(editor, "Password", bindLevel(editor, "password")),
    ),
    textField(editor, "Hint", bindLevel(editor, "hint"), 2),
  ];
}

export function ruleFields(editor: ChipsEditorContext): HTMLElement[] {
  const { doc } = editor;
  const set = (textRules: boolean): void => doc.setLevel(settleOrder({ ...doc.level, textRules }));
  const about =
    "Every link of a button acts, monsters move in reading order, and with no socket the exit waits for the chips.";
  return [
    checkField(editor, "Frogs take a shortest path", bindLevel(editor, "pathFrogs")),
    checkField(editor, "Chip text's rules", { ...bindLevel(editor, "textRules"), set }),
    h("p", { class: "muted" }, about),
  ];
}

export function passwordFields(editor: ChipsEditorContext): HTMLElement[] {
  return [
    checkField(editor, "Levels are locked by passwords", bindPack(editor, "usePasswords")),
    numberField(editor, "Finished after level (0: the last)", bindPack(editor, "lastLevel"), MAX_COUNT),
  ];
}
