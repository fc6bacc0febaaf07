/** The play screen: puts a player, its canvases and its view together. */
import "./play.css";
import { computed, effect, signal, untracked } from "@preact/signals";
import { createElement, render } from "preact";
import { turnDirection, undoing } from "../../../tools/game/editing/turning.ts";
import { findByRules } from "../../../tools/game/game.ts";
import type { Point } from "../../../tools/game/pack.ts";
import { click } from "../../../vm/registers.ts";
import { ACTIONS, type Command } from "../../model/commands.ts";
import { Narrator } from "../../model/player/narrator.ts";
import { Player } from "../../model/player/player.ts";
import type { Sequence } from "../../model/sequence.ts";
import { topDialog } from "../../ui/dialog.tsx";
import { withErrorDialog } from "../../ui/error-dialog.ts";
import { withShownArt } from "../../ui/shown-art.ts";
import { WholeBoard } from "../board/whole-board.tsx";
import type { PageGame } from "../page-game.ts";
import { cardOf } from "./cards.ts";
import type { Play, PlayParts, PlayTools } from "./context.ts";
import { connectToPage, measureDisplay, toggleFullScreen } from "./devices.ts";
import { tellStory } from "./dialogs/story.tsx";
import { Layout } from "./layout.tsx";
import { DIRECTIONS, followPointer } from "./pointer.ts";
import { Stage } from "./stage.ts";
import type { CellActions, DockContent, PlayOptions, PlayScreen } from "./types.ts";

const MOVES: Command[] = ["up", "right", "down", "left", "wait", ...ACTIONS];

/** The options for a level of a pack or a run. `finish` is where the last win leads, if anywhere. */
export function inSequence(
  sequence: Sequence,
  place: number,
  goTo: (place: number) => void,
  finish?: () => void,
): Pick<PlayOptions, "within" | "goTo" | "next"> {
  const next = sequence.after(place);
  return {
    within: { sequence, place },
    goTo: (other) => other >= 1 && other <= sequence.count && goTo(other),
    next: next ? { label: "Next level", run: () => goTo(next) } : finish && { label: "Finish", run: finish },
  };
}

/** Loads what `mountPlay` needs at once for a pack with these rules. */
export async function preparePlay(games: PageGame[], parts: PlayParts, rules: string): Promise<void> {
  if (findByRules(games, rules).hasAids) await parts.gameAids.load();
}

/** Fills `root`, which is as large as the viewport unless the screen is embedded. Call `preparePlay` first. */
export function mountPlay(
  root: HTMLElement,
  games: PageGame[],
  parts: PlayParts,
  options: PlayOptions,
): PlayScreen {
  const { embedding, settings, recordings, within, goTo } = options;
  const { rom } = recordings.pack.cartridge;
  const isResumed = !!recordings.underWay();
  const player = new Player({
    ...options,
    cartridge: withShownArt(recordings.pack.cartridge),
    onSounds: (effects) => parts.audio.now?.playEffects(rom.sounds, effects, settings.value),
  });
  const game = findByRules(games, rom.rules);
  const stage = new Stage(player);
  const aids = game.hasAids ? parts.gameAids.now![game.id](player, options) : undefined;
  const expert = game.expert?.(player);
  const narrator = new Narrator(player);
  const dock = signal<DockContent | null>(null);
  // The screen has an element of its own, since `root` may be part of another view.
  const element = root.appendChild(document.createElement("div"));
  const heldAs = new Map<Command, Command>();
  let isClosed = false;

  function withTools(use: (tools: PlayTools) => unknown): void {
    void withErrorDialog(() => parts.playTools.load().then((tools) => isClosed || use(tools)));
  }

  function clickCell(cell: Point): void {
    if (player.watching.value || player.fault.value) return;
    const { x, y } = player.machine.panel().player;
    if (aids) aids.click(cell);
    else player.tap(click(cell.x - x, cell.y - y));
  }

  /** A direction is meant as the screen shows it. Its key may come up after the view has turned. */
  function onLevel(command: Command, isDown: boolean): Command {
    const direction = DIRECTIONS.findIndex((name) => name === command);
    const turns = player.watching.value ? [] : undoing(player.overview.turns.value);
    if (direction >= 0 && isDown) heldAs.set(command, DIRECTIONS[turnDirection(direction, turns)]);
    return heldAs.get(command) ?? command;
  }

  const actions: Partial<Record<Command, () => void>> = {
    menu: () => withTools(({ openMenu }) => topDialog() || openMenu(play)),
    hint: () => aids?.command("hint"),
    snapshot: () => options.isTrial || withTools(({ saveAtOnce }) => saveAtOnce(player)),
    snapshots: () => withTools(({ openSnapshots }) => topDialog() || openSnapshots(play)),
    fullScreen: toggleFullScreen,
    nextLevel: () => within && goTo?.(within.place + 1),
    previousLevel: () => within && goTo?.(within.place - 1),
  };
  const play: Play = {
    player,
    options,
    game,
    stage,
    aids,
    expert,
    narrator,
    dock,
    setDock(content) {
      dock.value?.close?.();
      dock.value = content;
      play.focus();
    },
    openInspector: () => withTools(({ openInspector }) => openInspector(play)),
    openGameDock: (pasted) =>
      void withErrorDialog(() =>
        parts.gameDocks.load().then((docks) => isClosed || docks[game.id](play, pasted)),
      ),
    exportReplay: (replay) => withTools(({ openExport }) => openExport(player, replay)),
    card: computed(() => cardOf(player, options)),
    focus: () => element.querySelector<HTMLElement>(".play-screen")?.focus({ preventScroll: true }),
    hasFocus: () =>
      embedding ? embedding.root.activeElement !== null : window.parent === window || document.hasFocus(),
    command(given, isDown, time) {
      const command = onLevel(given, isDown);
      if (isDown && narrator.command(command)) return;
      player.command(command, isDown, time);
      if (!isDown) return;
      actions[command]?.();
      if (command === game.dock?.command) play.openGameDock();
      else if (game.commands?.[command]) (aids ?? expert)?.command(command);
      if (player.overview.isShown.value) stage.board.command(command);
      if (MOVES.includes(command) && !player.watching.value) play.focus();
    },
    confirm() {
      // After a win, Enter goes on without waiting for the ending.
      const main = play.card.value?.actions[0] ?? (player.result.value && options.next);
      const cursor = narrator.leaveCursor();
      if (cursor) clickCell(cursor);
      else if (player.watching.value) player.takeOver();
      else if (main) main.run();
      else return false;
      return true;
    },
  };

  const cells: CellActions = {
    click: clickCell,
    grab: (cell) => aids?.grab(cell),
    hover: (cell) => aids?.hover(cell),
  };
  stage.board = new WholeBoard(play, cells);
  measureDisplay();
  // The lettering is wider than the font that stands in for it.
  void document.fonts?.ready.then(measureDisplay);
  render(createElement(Layout, { play }), element);
  followPointer(stage.canvas, play, { ...cells, cellAt: (event) => stage.cellAt(event) });
  if (options.inspector?.isOpen) play.openInspector();
  const disconnect = connectToPage(play, parts.audio);
  if (within && !isResumed && play.hasFocus()) tellStory(player, "prologue");
  const stopFollowingWins = effect(() => {
    const win = player.result.value?.win;
    return untracked(() => {
      if (win && within && play.hasFocus()) tellStory(player, "epilogue");
      return win && options.onWin?.(win);
    });
  });

  return {
    focus: play.focus,
    close(): void {
      isClosed = true;
      disconnect();
      stopFollowingWins();
      dock.value?.close?.(true);
      aids?.close();
      expert?.close();
      player.save();
      render(null, element);
      element.remove();
    },
  };
}
