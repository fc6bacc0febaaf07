/** The pack: its levels in order, and its own texts and settings. */
import type { Level, Pack } from "../../tools/core/pack.ts";
import { InputError } from "../../tools/core/problem.ts";
import { copyOfLevel, newLevel } from "../../tools/editor/levels.ts";
import { gameOf, rulesOf } from "../../tools/games/index.ts";
import { h } from "../dom.ts";
import { familyOf } from "../games/index.ts";
import type { EditorContext } from "./context.ts";
import { bindPack, choice, type Command, commandButton, labelled, textField } from "./controls.ts";
import { choosePack } from "./files.ts";

/** Of a longer pack, those round the open level are listed. */
const MOST_LISTED = 1000;
function levelList(editor: EditorContext): HTMLElement {
  const { doc } = editor;
  const list = h("select", {
    size: 9,
    "aria-label": "Levels",
    onchange: () => doc.open(Number(list.value)),
  });
  editor.watch(
    () => [doc.pack.levels, doc.index],
    () => {
      const first = Math.max(0, Math.min(doc.index - MOST_LISTED / 2, doc.pack.levels.length - MOST_LISTED));
      const levels: Level[] = doc.pack.levels.slice(first, first + MOST_LISTED);
      list.length = levels.length;
      levels.forEach((level, row) => {
        const label = `${first + row + 1}. ${level.title}${doc.model.solutionCount(level) > 0 ? " ✓" : ""}`;
        const option = list.options[row];
        if (option.textContent !== label) Object.assign(option, { textContent: label, value: first + row });
      });
      list.value = String(doc.index);
    },
  );
  return list;
}

function listCommands({ doc }: EditorContext): Command[] {
  const move = (label: string, icon: Command["icon"], by: number): Command => ({
    label,
    icon,
    run: () => doc.moveLevel(doc.index + by),
    enabled: () => doc.index + by in doc.pack.levels,
  });
  const join = (other: Pack): void => {
    if (familyOf(rulesOf(other)) !== familyOf(rulesOf(doc.pack)))
      throw new InputError({ message: "those levels are for another game" });
    doc.insertLevels(other.levels);
  };
  return [
    { label: "Add a level", icon: "plus", run: () => doc.insertLevels([newLevel(doc.pack)]) },
    {
      label: "Copy the level",
      icon: "copy",
      run: () => doc.insertLevels([copyOfLevel(doc.pack, doc.level)]),
    },
    { label: "Add levels from files", icon: "upload", run: () => choosePack("files", join) },
    move("Move the level up", "up", -1),
    move("Move the level down", "down", 1),
    {
      label: "Remove the level",
      icon: "trash",
      run: () => doc.removeLevel(),
      enabled: () => doc.pack.levels.length > 1,
    },
  ];
}

export function packPanel(editor: EditorContext): HTMLElement {
  const details = editor.parts.packDetails;
  const rulesets = gameOf(editor.doc.pack).rulesets.map(({ id, name }): [string, string] => [id, name]);
  const rules = { ...bindPack(editor, "rules"), get: () => rulesOf(editor.doc.pack) };
  const buttons = listCommands(editor).map((command) => commandButton(editor, command, "small square"));
  return h(
    "section",
    { class: "editor-panel", "aria-label": "Pack" },
    textField(editor, "Pack title", bindPack(editor, "title")),
    h("div", { class: "editor-group spread" }, ...buttons),
    levelList(editor),
    rulesets.length > 1 && labelled("Rules", choice(editor, rulesets, rules)),
    h(
      "details",
      {},
      h("summary", {}, details?.heading ?? "Credits"),
      textField(editor, "Pack author", bindPack(editor, "author")),
      textField(editor, "Pack notes", bindPack(editor, "notes"), 3),
      ...(details?.fields() ?? []),
    ),
  );
}
