/** The open level's texts, numbers, size and solution. */
import { TICKS_PER_SECOND } from "../../roms/chips/layout.ts";
import { MAX_COUNT } from "../../tools/core/limits.ts";
import type { ChipsLevel } from "../../tools/core/pack.ts";
import { counted } from "../../tools/core/text.ts";
import { isChips, type Level } from "../../tools/editor/level.ts";
import { chipsOnMap } from "../../tools/games/chips/editing/brush.ts";
import { settleOrder } from "../../tools/games/chips/editing/places.ts";
import type { Replay } from "../../tools/replay/replay.ts";
import { h } from "../dom.ts";
import { askSolver } from "../games/sokoban/solve-dialog.ts";
import { button } from "../ui/button.ts";
import type { Desk } from "./context.ts";
import { type Binding, checkField, liveText, numberField, textField } from "./controls.ts";
import { openResizeDialog } from "./resize.ts";

function bind<Name extends keyof ChipsLevel>({ bench }: Desk, name: Name): Binding<ChipsLevel[Name]> {
  return {
    get: () => (bench.level as ChipsLevel)[name],
    set: (value) => bench.setLevel({ ...bench.level, [name]: value } as Level, name),
  };
}

function chipsFields(desk: Desk): HTMLElement[] {
  const chips = bind(desk, "chips");
  const onMap = (): number => chipsOnMap(desk.bench.level as ChipsLevel);
  const all = button("", () => chips.set(onMap()), { kind: "small" });
  desk.watch(
    () => [desk.bench.level],
    () => (all.textContent = `Need all ${onMap()}`),
  );
  return [
    h(
      "div",
      { class: "editor-pair" },
      numberField(desk, "Chips needed", chips, MAX_COUNT),
      all,
      numberField(desk, "Seconds, or 0", bind(desk, "time"), MAX_COUNT),
      textField(desk, "Password", bind(desk, "password")),
    ),
    textField(desk, "Hint", bind(desk, "hint"), 2),
  ];
}

function ruleFields(desk: Desk): HTMLElement[] {
  const { bench } = desk;
  const set = (textRules: boolean): void =>
    bench.setLevel(settleOrder({ ...(bench.level as ChipsLevel), textRules }));
  const about =
    "Every link of a button acts, monsters move in reading order, and with no socket the exit waits for the chips.";
  return [
    checkField(desk, "Frogs take a shortest path", bind(desk, "pathFrogs")),
    checkField(desk, "Chip text's rules", { ...bind(desk, "textRules"), set }),
    h("p", { class: "muted" }, about),
  ];
}

function solutionRow(desk: Desk, watch: (replay: Replay) => void): HTMLElement {
  const { bench } = desk;
  const row = h("div", { class: "editor-line" });
  desk.watch(
    // Typing a name need not replay the solution.
    () => [bench.rules, ...Object.values(bench.level).filter((value) => typeof value !== "string")],
    () => {
      const solution = bench.referee.solution(bench.rules, bench.level);
      if (!solution)
        return row.replaceChildren(h("p", { class: "muted" }, "Play and win to store a solution."));
      const { recorded, replay } = solution;
      const length = isChips(bench.level)
        ? `${(recorded / TICKS_PER_SECOND).toFixed(1)} s`
        : counted(recorded, "move");
      const watcher = button("Watch", () => watch(replay), { kind: "small" });
      row.replaceChildren(h("p", { class: "editor-good" }, `Solved in ${length}`), watcher);
    },
  );
  return row;
}

export function levelPanel(desk: Desk, watch: (replay: Replay) => void): HTMLElement {
  const { bench } = desk;
  const chips = isChips(bench.level);
  const size = liveText(desk, () => `${bench.level.width} × ${bench.level.height} cells`, h("p"));
  return h(
    "section",
    { class: "editor-panel", "aria-label": "Level" },
    textField(desk, "Name", bind(desk, "title")),
    ...(chips ? chipsFields(desk) : []),
    h(
      "div",
      { class: "editor-line" },
      size,
      button("Resize", () => openResizeDialog(desk), { kind: "small" }),
    ),
    solutionRow(desk, watch),
    !chips && button("Is it solvable?", () => askSolver(desk), { kind: "small" }),
    h(
      "details",
      {},
      h("summary", {}, chips ? "Credits and rules" : "Credits"),
      textField(desk, "Author", bind(desk, "author")),
      textField(desk, "Notes", bind(desk, "notes"), 3),
      ...(chips ? ruleFields(desk) : []),
    ),
  );
}
