/** The editor with a pack open: the bar along the top, the palette, the map and the panels. */
import { isChips } from "../../tools/editor/level.ts";
import type { Cartridge } from "../../vm/types.ts";
import { h } from "../dom.ts";
import { cellPanel } from "../games/chips/cell-panel.ts";
import { showShareLink } from "../share/dialog.ts";
import { toast } from "../ui/toast.ts";
import {
  eraseCommand,
  historyCommands,
  levelCommands,
  selectionCommands,
  toolCommands,
  viewCommands,
} from "./commands.ts";
import type { Desk } from "./context.ts";
import { type Command, commandButton, liveText } from "./controls.ts";
import type { DraftKeeper, SaveState } from "./drafts.ts";
import { listenToKeys, showKeys } from "./keyboard.ts";
import { levelPanel } from "./level-panel.ts";
import { packPanel } from "./pack-panel.ts";
import { Palette } from "./palette.ts";
import { problemPanel } from "./problem-panel.ts";
import { openSaveDialog } from "./saving.ts";
import { stage } from "./stage.ts";
import { isPlayable, Trial, type TrialOptions } from "./test-play.ts";

export interface WorkspaceOptions extends TrialOptions {
  addToShelf: (cartridge: Cartridge) => Promise<void>;
}

const SAVE_STATES: Record<SaveState, string> = {
  untouched: "No changes",
  saving: "Keeping…",
  saved: "Draft kept",
  failed: "Draft not kept",
};

function share(desk: Desk): void {
  const { referee, rules, level, pack } = desk.bench;
  if (!isPlayable(desk)) return;
  const replay = referee.solution(rules, level)?.replay;
  const cartridge = { ...referee.cartridge(rules, level), author: pack.author };
  showShareLink(cartridge, 1, replay && { label: "With its solution", replay });
}

function paletteCommands(palette: Palette, chips: boolean): Command[] {
  const numbers = [1, 2, 3, 4, 5, 6, 7].map((number) => ({
    label: "",
    keys: [String(number)],
    run: () => palette.takeNumber(number - 1),
  }));
  return [
    { label: "Previous tile", keys: ["[", ","], run: () => palette.step(-1) },
    { label: "Next tile", keys: ["]", "."], run: () => palette.step(1) },
    ...(chips ? [{ label: "Turn the tile", keys: ["T"], run: () => palette.turn() }] : []),
    ...numbers,
  ];
}

/** A narrow screen shows one panel at a time. A wide one always shows the tiles and the problems too. */
function tabs(desk: Desk, panels: Record<string, HTMLElement>): HTMLElement {
  const wide = matchMedia("(min-width: 60rem)");
  let chosen = "Tiles";
  const isFixed = (name: string): boolean => wide.matches && (name === "Tiles" || name === "Problems");
  const isOpen = (name: string): boolean => name === (isFixed(chosen) ? "Level" : chosen);
  const buttons = Object.entries(panels).map(([label, panel]) => {
    const run = (): void => {
      chosen = label;
      desk.refresh();
    };
    const tab = commandButton(desk, { label, run, pressed: () => isOpen(label) }, "quiet small");
    desk.watch(
      () => [isOpen(label), isFixed(label)],
      () => {
        tab.hidden = isFixed(label);
        panel.hidden = !isOpen(label) && !isFixed(label);
      },
    );
    if (label === "Problems") tab.append(liveText(desk, () => String(desk.problemCount || ""), h("b")));
    return tab;
  });
  desk.listen("resize", () => desk.refresh());
  return h("nav", { class: "editor-tabs", "aria-label": "Panels" }, ...buttons);
}

function heading(desk: Desk, keeper: DraftKeeper): HTMLElement {
  const { bench } = desk;
  const place = (): string => `${bench.index + 1} of ${bench.pack.levels.length} · `;
  const title = (): string => ` · ${bench.pack.title || "Untitled"}`;
  const state = liveText(desk, () => SAVE_STATES[keeper.state], h("span", { class: "editor-kept" }));
  desk.watch(
    () => [keeper.state],
    () => (state.dataset.state = keeper.state),
  );
  return h(
    "div",
    { class: "editor-heading" },
    liveText(desk, () => bench.level.title || "Untitled level", h("h1")),
    h("p", { class: "muted" }, liveText(desk, place), state, liveText(desk, title)),
  );
}

export function workspace(
  desk: Desk,
  keeper: DraftKeeper,
  options: WorkspaceOptions,
  leave: () => void,
): HTMLElement {
  const { bench, hand } = desk;
  const chips = isChips(bench.level);
  const editor = h("main", { class: "editor" });
  const trial = new Trial(desk, editor, options);
  const palette = new Palette(desk);
  const play: Command = { label: "Play", icon: "play", keys: ["P"], run: () => trial.start() };
  const files: Command[] = [
    { label: "Keys", icon: "help", keys: ["?"], run: () => showKeys(commands) },
    { label: "Share", icon: "share", run: () => share(desk) },
    {
      label: "Save",
      icon: "download",
      keys: ["Ctrl+S"],
      run: () => openSaveDialog(desk, options.addToShelf),
    },
  ];
  const commands: Command[] = [
    play,
    { label: "Let go; leave a test play", keys: ["Escape"], run: () => hand.reset() },
    ...toolCommands(desk),
    ...selectionCommands(desk),
    ...paletteCommands(palette, chips),
    ...[historyCommands, eraseCommand, viewCommands, levelCommands].flatMap((list) => list(desk)),
    ...files,
  ];
  listenToKeys(desk, commands, () => !trial.isOn);
  bench.onBrokenSolution = () => toast("That edit broke the stored solution. Undo brings it back.");

  const squares = (name: string, list: Command[]): HTMLElement =>
    h(
      "div",
      { class: `editor-group ${name}` },
      ...list.map((command) => commandButton(desk, command, "quiet small square")),
    );
  const panels = {
    Tiles: palette.element,
    Level: levelPanel(desk, (replay) => trial.start(replay)),
    ...(chips && { Cell: cellPanel(desk) }),
    Pack: packPanel(desk),
    Problems: problemPanel(desk),
  };
  const bar = h(
    "header",
    { class: "editor-bar" },
    commandButton(desk, { label: "Packs", icon: "back", run: leave }, "quiet small"),
    heading(desk, keeper),
    squares("editor-steps", levelCommands(desk)),
    squares("editor-history", historyCommands(desk)),
    h("div", { class: "editor-group editor-files" }, ...files.map((command) => commandButton(desk, command))),
    commandButton(desk, play, "primary small"),
  );
  const { Tiles, ...others } = panels;
  editor.append(bar, Tiles, stage(desk), tabs(desk, panels), ...Object.values(others));
  return editor;
}
