/** The editor with a pack open: the bar along the top, the palette, the map and the panels. */
import type { Cartridge } from "../../vm/types.ts";
import { h } from "../dom.ts";
import { showShareDialog } from "../share/dialog.tsx";
import { toast } from "../ui/toast.ts";
import {
  eraseCommand,
  historyCommands,
  levelCommands,
  selectionCommands,
  toolCommands,
  viewCommands,
} from "./commands.ts";
import type { EditorContext } from "./context.ts";
import { type Command, commandButton, liveText } from "./controls.ts";
import type { DraftKeeper, SaveState } from "./drafts.ts";
import { listenToKeys, showKeys } from "./keyboard.ts";
import { levelPanel } from "./level-panel.ts";
import { packPanel } from "./pack-panel.ts";
import { Palette } from "./palette.ts";
import { problemPanel } from "./problem-panel.ts";
import { openSaveDialog } from "./saving.ts";
import { stage } from "./stage.ts";
import { isPlayable, TestPlay, type TestPlayOptions } from "./test-play.ts";

export interface WorkspaceOptions extends TestPlayOptions {
  addToShelf: (cartridge: Cartridge) => Promise<void>;
}

const SAVE_STATES: Record<SaveState, string> = {
  untouched: "No changes",
  saving: "Keeping…",
  saved: "Draft kept",
  failed: "Draft not kept",
};

function share(editor: EditorContext): void {
  const { runner, level, pack } = editor.doc;
  if (!isPlayable(editor)) return;
  const replay = runner.solution(level)?.replay;
  const cartridge = { ...runner.cartridge(level), author: pack.author };
  showShareDialog(cartridge, 1, replay && { label: "With its solution", replay });
}

function paletteCommands(palette: Palette, own: Command[] = []): Command[] {
  const numbers = [1, 2, 3, 4, 5, 6, 7].map((number) => ({
    label: "",
    keys: [String(number)],
    run: () => palette.takeNumber(number - 1),
  }));
  return [
    { label: "Previous tile", keys: ["[", ","], run: () => palette.step(-1) },
    { label: "Next tile", keys: ["]", "."], run: () => palette.step(1) },
    ...own,
    ...numbers,
  ];
}

/** A narrow screen shows one panel at a time. A wide one always shows the tiles and the problems too. */
function tabs(editor: EditorContext, panels: Record<string, HTMLElement>): HTMLElement {
  const wide = matchMedia("(min-width: 60rem)");
  let chosen = "Tiles";
  const isFixed = (name: string): boolean => wide.matches && (name === "Tiles" || name === "Problems");
  const isOpen = (name: string): boolean => name === (isFixed(chosen) ? "Level" : chosen);
  const buttons = Object.entries(panels).map(([label, panel]) => {
    const run = (): void => {
      chosen = label;
      editor.refresh();
    };
    const tab = commandButton(editor, { label, run, pressed: () => isOpen(label) }, "quiet small");
    editor.watch(
      () => [isOpen(label), isFixed(label)],
      () => {
        tab.hidden = isFixed(label);
        panel.hidden = !isOpen(label) && !isFixed(label);
      },
    );
    if (label === "Problems") tab.append(liveText(editor, () => String(editor.problemCount || ""), h("b")));
    return tab;
  });
  editor.listen("resize", () => editor.refresh());
  return h("nav", { class: "editor-tabs", "aria-label": "Panels" }, ...buttons);
}

function heading(editor: EditorContext, keeper: DraftKeeper): HTMLElement {
  const { doc } = editor;
  const place = (): string => `${doc.index + 1} of ${doc.pack.levels.length} · `;
  const title = (): string => ` · ${doc.pack.title || "Untitled"}`;
  const state = liveText(editor, () => SAVE_STATES[keeper.state], h("span", { class: "editor-kept" }));
  editor.watch(
    () => [keeper.state],
    () => (state.dataset.state = keeper.state),
  );
  return h(
    "div",
    { class: "editor-heading" },
    liveText(editor, () => doc.level.title || "Untitled level", h("h1")),
    h("p", { class: "muted" }, liveText(editor, place), state, liveText(editor, title)),
  );
}

export function workspace(
  editor: EditorContext,
  keeper: DraftKeeper,
  options: WorkspaceOptions,
  leave: () => void,
): HTMLElement {
  const { doc, tools, parts } = editor;
  const element = h("main", { class: "editor" });
  const testPlay = new TestPlay(editor, element, options);
  const palette = new Palette(editor);
  const play: Command = { label: "Play", icon: "play", keys: ["P"], run: () => testPlay.start() };
  const files: Command[] = [
    { label: "Keys", icon: "help", keys: ["?"], run: () => showKeys(commands) },
    // A link has no room for a game's own rules.
    ...(doc.pack.cartridge ? [] : [{ label: "Share", icon: "share" as const, run: () => share(editor) }]),
    {
      label: "Save",
      icon: "download",
      keys: ["Ctrl+S"],
      run: () => openSaveDialog(editor, options.addToShelf),
    },
  ];
  const commands: Command[] = [
    play,
    { label: "Let go; leave a test play", keys: ["Escape"], run: () => tools.reset() },
    ...toolCommands(editor),
    ...selectionCommands(editor),
    ...paletteCommands(palette, parts.commands),
    ...[historyCommands, eraseCommand, viewCommands, levelCommands].flatMap((list) => list(editor)),
    ...files,
  ];
  listenToKeys(editor, commands, () => !testPlay.isOn);
  doc.onBrokenSolution = () => toast("That edit broke the stored solution. Undo brings it back.");

  const squares = (name: string, list: Command[]): HTMLElement =>
    h(
      "div",
      { class: `editor-group ${name}` },
      ...list.map((command) => commandButton(editor, command, "quiet small square")),
    );
  const panels = {
    Tiles: palette.element,
    Level: levelPanel(editor, (replay) => testPlay.start(replay)),
    ...parts.panels?.(),
    Pack: packPanel(editor),
    Problems: problemPanel(editor),
  };
  const bar = h(
    "header",
    { class: "editor-bar" },
    commandButton(editor, { label: "Packs", icon: "back", run: leave }, "quiet small"),
    heading(editor, keeper),
    squares("editor-steps", levelCommands(editor)),
    squares("editor-history", historyCommands(editor)),
    h(
      "div",
      { class: "editor-group editor-files" },
      ...files.map((command) => commandButton(editor, command)),
    ),
    commandButton(editor, play, "primary small"),
  );
  const { Tiles, ...others } = panels;
  element.append(bar, Tiles, stage(editor), tabs(editor, panels), ...Object.values(others));
  return element;
}
