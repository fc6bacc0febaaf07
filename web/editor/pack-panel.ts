/** The pack: its levels in order, and its own texts and settings. */
import type { ChipsPack, ChipsRules } from "../../tools/core/pack.ts";
import { InputError } from "../../tools/core/problem.ts";
import { recordCount } from "../../tools/editor/level-runner.ts";
import type { EditablePack, Level } from "../../tools/editor/level.ts";
import { copyOfLevel, newLevel } from "../../tools/editor/levels.ts";
import { h } from "../dom.ts";
import type { Desk } from "./context.ts";
import {
  type Binding,
  checkField,
  choice,
  type Command,
  commandButton,
  labelled,
  numberField,
  textField,
} from "./controls.ts";
import { choosePack } from "./files.ts";

/** Of a longer pack, those round the open level are listed. */
const MOST_LISTED = 1000;
const RULES: [ChipsRules, string][] = [
  ["ms", "MS"],
  ["lynx", "Lynx"],
];

function bind<Name extends keyof ChipsPack>({ bench }: Desk, name: Name): Binding<ChipsPack[Name]> {
  return {
    get: () => (bench.pack as ChipsPack)[name],
    set: (value) => bench.setPack({ ...bench.pack, [name]: value }, `pack ${name}`),
  };
}

function levelList(desk: Desk): HTMLElement {
  const { bench } = desk;
  const list = h("select", {
    size: 9,
    "aria-label": "Levels",
    onchange: () => bench.open(Number(list.value)),
  });
  desk.watch(
    () => [bench.pack.levels, bench.index],
    () => {
      const first = Math.max(
        0,
        Math.min(bench.index - MOST_LISTED / 2, bench.pack.levels.length - MOST_LISTED),
      );
      const levels: Level[] = bench.pack.levels.slice(first, first + MOST_LISTED);
      list.length = levels.length;
      levels.forEach((level, row) => {
        const label = `${first + row + 1}. ${level.title}${recordCount(level) > 0 ? " ✓" : ""}`;
        const option = list.options[row];
        if (option.textContent !== label) Object.assign(option, { textContent: label, value: first + row });
      });
      list.value = String(bench.index);
    },
  );
  return list;
}

function listCommands({ bench }: Desk): Command[] {
  const move = (label: string, icon: Command["icon"], by: number): Command => ({
    label,
    icon,
    run: () => bench.moveLevel(bench.index + by),
    enabled: () => bench.index + by in bench.pack.levels,
  });
  const join = (other: EditablePack): void => {
    if (other.game !== bench.pack.game)
      throw new InputError({ message: "those levels are for the other game" });
    bench.insertLevels(other.levels);
  };
  return [
    { label: "Add a level", icon: "plus", run: () => bench.insertLevels([newLevel(bench.pack)]) },
    {
      label: "Copy the level",
      icon: "copy",
      run: () => bench.insertLevels([copyOfLevel(bench.pack, bench.level)]),
    },
    { label: "Add levels from files", icon: "upload", run: () => choosePack("files", join) },
    move("Move the level up", "up", -1),
    move("Move the level down", "down", 1),
    {
      label: "Remove the level",
      icon: "trash",
      run: () => bench.removeLevel(),
      enabled: () => bench.pack.levels.length > 1,
    },
  ];
}

export function packPanel(desk: Desk): HTMLElement {
  const chips = desk.bench.pack.game === "chips";
  const buttons = listCommands(desk).map((command) => commandButton(desk, command, "small square"));
  return h(
    "section",
    { class: "editor-panel", "aria-label": "Pack" },
    textField(desk, "Pack title", bind(desk, "title")),
    h("div", { class: "editor-group spread" }, ...buttons),
    levelList(desk),
    chips && labelled("Rules", choice(desk, RULES, bind(desk, "rules"))),
    h(
      "details",
      {},
      h("summary", {}, chips ? "Credits and passwords" : "Credits"),
      textField(desk, "Pack author", bind(desk, "author")),
      textField(desk, "Pack notes", bind(desk, "notes"), 3),
      chips && checkField(desk, "Levels are locked by passwords", bind(desk, "usePasswords")),
      chips && numberField(desk, "Finished after level (0: the last)", bind(desk, "lastLevel"), 0xffff),
    ),
  );
}
