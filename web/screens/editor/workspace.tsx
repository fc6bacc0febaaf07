/** The editor with a pack open: the bar along the top, the palette, the map and the panels. */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { toast } from "../../ui/toast.ts";
import { Button } from "../../ui/widgets.tsx";
import { showShareDialog } from "../transfer/share-dialog.tsx";
import {
  eraseCommand,
  historyCommands,
  levelCommands,
  selectionCommands,
  toolCommands,
  viewCommands,
} from "./commands.ts";
import type { EditorContext, EditorProps } from "./context.ts";
import { type Command, CommandButtons, Panel } from "./controls.tsx";
import type { SaveState } from "./draft-keeper.ts";
import { listenToKeys, showKeys } from "./keyboard.tsx";
import { LevelPanel } from "./level-panel.tsx";
import { overviewCommand } from "./overview.tsx";
import { PackPanel } from "./pack-panel.tsx";
import { Palette, paletteCommands } from "./palette.tsx";
import { ProblemPanel } from "./problem-panel.tsx";
import { openSaveDialog } from "./saving.tsx";
import { Stage } from "./stage.tsx";
import { isPlayable, startTestPlay, TestPlay } from "./test-play.tsx";

const SAVE_STATES: Record<SaveState, string> = {
  untouched: "No changes",
  saving: "Keeping…",
  saved: "Draft kept",
  failed: "Draft not kept",
  deleted: "Draft deleted",
  overtaken: "Changed in another tab",
};

const SOLUTION_NEWS = {
  broken: "That edit broke the stored solution. It comes back when it wins again.",
  restored: "The stored solution is back.",
};

const WIDE = matchMedia("(min-width: 60rem)");
const isWide = signal(WIDE.matches);
addEventListener("resize", () => (isWide.value = WIDE.matches));

function share(editor: EditorContext): void {
  const { doc } = editor;
  if (!isPlayable(editor)) return;
  const replay = doc.solutionOf(doc.level)?.replay;
  const cartridge = { ...doc.runner.cartridge(doc.level), author: doc.pack.author };
  showShareDialog(cartridge, 1, replay && { label: "With its solution", replay });
}

function commandsOf(editor: EditorContext): { play: Command; files: Command[]; all: Command[] } {
  const play: Command = { label: "Play", icon: "play", keys: ["P"], run: () => startTestPlay(editor) };
  const files: Command[] = [
    { label: "Keys", icon: "help", keys: ["?"], run: () => showKeys(all) },
    overviewCommand(editor),
    // A link has no room for a game's own rules.
    ...(editor.doc.pack.cartridge
      ? []
      : [{ label: "Share", icon: "share" as const, run: () => share(editor) }]),
    { label: "Save", icon: "download", keys: ["Ctrl+S"], run: () => openSaveDialog(editor) },
  ];
  const lists = [
    toolCommands,
    selectionCommands,
    paletteCommands,
    historyCommands,
    eraseCommand,
    viewCommands,
    levelCommands,
  ];
  const all: Command[] = [
    play,
    { label: "Let go; leave a test play", keys: ["Escape"], run: () => editor.tools.reset() },
    ...lists.flatMap((list) => list(editor)),
    ...files,
  ];
  return { play, files, all };
}

function Heading({ editor: { doc, keeper } }: EditorProps): JSX.Element {
  return (
    <div class="editor-heading">
      <h1>{doc.level.title || "Untitled level"}</h1>
      <p class="muted">
        {doc.index + 1} of {doc.pack.levels.length} ·{" "}
        <span class={keeper.isAtRisk ? "editor-bad" : ""}>{SAVE_STATES[keeper.state.value]}</span> ·{" "}
        {doc.pack.title || "Untitled"}
      </p>
    </div>
  );
}

/** A narrow screen shows one panel at a time. A wide one always shows the tiles and the problems too. */
function Panels({ editor }: EditorProps): JSX.Element {
  const [chosen, choose] = useState("Tiles");
  const cell = editor.parts.slots?.cell;
  const fixed = isWide.value ? ["Tiles", "Problems"] : [];
  const open = fixed.includes(chosen) ? "Level" : chosen;
  const isHidden = (name: string): boolean => name !== open && !fixed.includes(name);
  const tabs = ["Tiles", "Level", ...(cell ? ["Cell"] : []), "Pack", "Problems"].filter(
    (name) => !fixed.includes(name),
  );
  const problems = editor.problems.value?.length;
  return (
    <>
      <Palette editor={editor} hidden={isHidden("Tiles")} />
      <Stage editor={editor} />
      <nav class="editor-tabs" aria-label="Panels">
        {tabs.map((name) => (
          <Button
            key={name}
            label={name}
            kind="quiet small"
            aria-pressed={name === open}
            run={() => choose(name)}
          >
            {name === "Problems" && !!problems && <b>{problems}</b>}
          </Button>
        ))}
      </nav>
      <LevelPanel editor={editor} hidden={isHidden("Level")} />
      {open === "Cell" && (
        <Panel label="Cell" hidden={false}>
          {cell}
        </Panel>
      )}
      <PackPanel editor={editor} hidden={isHidden("Pack")} />
      <ProblemPanel editor={editor} hidden={isHidden("Problems")} />
    </>
  );
}

export function Workspace({ editor, leave }: EditorProps & { leave: () => void }): JSX.Element {
  const { play, files, all } = useMemo(() => commandsOf(editor), []);
  const isPlaying = editor.testPlay.value !== null;
  useLayoutEffect(() => {
    editor.doc.onSolution = (news) => toast(SOLUTION_NEWS[news]);
    return editor.keeper.listen();
  }, []);
  useLayoutEffect(() => {
    if (isPlaying) return;
    editor.view.canvas.focus();
    return listenToKeys(editor, all);
  }, [isPlaying]);
  return (
    <>
      <main class="editor" hidden={isPlaying}>
        <header class="editor-bar">
          <CommandButtons commands={[{ label: "Packs", icon: "back", run: leave }]} kind="quiet small" />
          <Heading editor={editor} />
          <div class="editor-group editor-steps">
            <CommandButtons commands={levelCommands(editor)} kind="quiet small square" />
          </div>
          <div class="editor-group">
            <CommandButtons commands={historyCommands(editor)} kind="quiet small square" />
          </div>
          <div class="editor-group editor-files">
            <CommandButtons commands={files} kind="small" />
          </div>
          <CommandButtons commands={[play]} kind="primary small" />
        </header>
        <Panels editor={editor} />
      </main>
      {isPlaying && <TestPlay editor={editor} />}
    </>
  );
}
