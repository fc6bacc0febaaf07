/** The play screen: puts a player, its canvases and its view together, and loads the rest on demand. */
import "./play.css";
import { computed, effect, signal } from "@preact/signals";
import { createElement, render } from "preact";
import type { Point } from "../../tools/game/pack.ts";
import { click } from "../../vm/registers.ts";
import { pageGameFor } from "../games/index.ts";
import type { ExpertTools } from "../games/page-game.ts";
import type { Command } from "../store/settings.ts";
import { topDialog } from "../ui/dialog.tsx";
import { withErrorDialog } from "../ui/error-dialog.ts";
import { withShownArt } from "../ui/shown-art.ts";
import { toast } from "../ui/toast.ts";
import { cardOf } from "./cards.ts";
import type { Play } from "./context.ts";
import { Layout } from "./layout.tsx";
import { connectToPage, measureDisplay, toggleFullScreen } from "./page.ts";
import { Player } from "./player.ts";
import { followPointer } from "./pointer.ts";
import { soleBank } from "./sound.ts";
import { Stage } from "./stage.ts";
import type { CellActions, PlayAids, PlayOptions, PlayScreen } from "./types.ts";

const MOVES: Command[] = ["up", "right", "down", "left", "wait", "action"];

/** Fills `root`, which is as large as the viewport unless the screen is embedded. */
export function mountPlay(root: HTMLElement, options: PlayOptions): PlayScreen {
  const { embedding } = options;
  const sounds = embedding?.sounds ?? soleBank(options.cartridge.rom.sounds);
  const player = new Player({ ...options, cartridge: withShownArt(options.cartridge) }, (effects) =>
    sounds.play(effects, options.settings.value),
  );
  const game = pageGameFor(options.cartridge.rom.rules);
  const stage = new Stage(player);
  const aids = signal<PlayAids | null>(null);
  const expert = signal<ExpertTools | null>(null);
  // It has an element of its own, since `root` may be part of another view.
  const element = root.appendChild(document.createElement("div"));
  let isClosed = false;

  /** Uses what is loaded on demand, unless the screen has closed by then. */
  function load<Loaded>(loading: Promise<Loaded>, use: (loaded: Loaded) => void): void {
    void withErrorDialog(() => loading.then((loaded) => isClosed || use(loaded)));
  }

  /** A click that comes while the aids are loading is not lost. */
  function withAids(use: (aids: PlayAids) => void): void {
    if (aids.value) use(aids.value);
    else if (game.aids) load(game.aids(), (Aids) => use((aids.value ??= new Aids(player))));
  }

  function withExpert(use?: (tools: ExpertTools) => void): void {
    if (expert.value) use?.(expert.value);
    else if (game.expert)
      load(game.expert.load(), (make) => {
        expert.value ??= make(player);
        use?.(expert.value);
      });
  }

  function withSnapshots(use: (loaded: typeof import("../snapshots/dialog.tsx")) => void): void {
    if (options.snapshots) load(import("../snapshots/dialog.tsx"), use);
  }

  function clickCell(cell: Point): void {
    if (player.watching.value || player.fault.value) return;
    if (game.aids) return withAids((loaded) => loaded.click(cell));
    const { x, y } = player.machine.panel().player;
    player.press(click(cell.x - x, cell.y - y));
    player.session.release(click(cell.x - x, cell.y - y));
  }

  const actions: Partial<Record<Command, () => void>> = {
    menu: () =>
      load(
        Promise.all([import("./menu.tsx"), game.moves()]),
        ([{ openMenu }, moves]) => topDialog() || openMenu(play, moves),
      ),
    hint: () => withAids((loaded) => loaded.hint()),
    snapshot: () => withSnapshots(({ saveAtOnce }) => saveAtOnce(player)),
    snapshots: () =>
      withSnapshots(({ openSnapshots }) =>
        load(game.moves(), (moves) => topDialog() || openSnapshots(play, moves)),
      ),
    fullScreen: toggleFullScreen,
    nextLevel: options.nextLevel,
    previousLevel: options.previousLevel,
  };
  const play: Play = {
    player,
    game,
    stage,
    aids,
    expert,
    openExpertTools: () => withExpert((tools) => tools.openDialog()),
    inspector: signal(null),
    openInspector: () =>
      load(import("../inspector/inspector.tsx"), ({ openInspector }) => openInspector(play, options)),
    card: computed(() => cardOf(player, aids.value)),
    focus: () => element.querySelector<HTMLElement>(".play-screen")?.focus({ preventScroll: true }),
    hasFocus: () => !embedding || embedding.root.activeElement !== null,
    command(command, isDown, time) {
      player.command(command, isDown, time);
      if (isDown) actions[command]?.();
      if (isDown && game.expert?.commands.includes(command)) withExpert((tools) => tools.command(command));
      if (isDown && player.overview.isShown.value) stage.board.value?.command(command);
      if (isDown && MOVES.includes(command) && !player.watching.value) play.focus();
    },
    confirm() {
      // After a win, Enter goes on without waiting for the ending.
      const main = play.card.value?.actions[0] ?? (player.result.value && options.next);
      if (player.watching.value) player.takeOver();
      else if (main) main.run();
      else return false;
      return true;
    },
    exportReplay: (replay) =>
      load(Promise.all([import("./exports.tsx"), game.moves()]), ([{ openExport }, moves]) =>
        openExport(player, moves, replay),
      ),
  };

  measureDisplay();
  render(createElement(Layout, { play }), element);
  const cells: CellActions = { click: clickCell, grab: (cell) => aids.value?.grab(cell) };
  followPointer(stage.canvas, play, { ...cells, cellAt: (event) => stage.cellAt(event) });
  const stopLoadingBoard = effect(() => {
    if (!player.overview.isShown.value || stage.board.value) return;
    import("../board/whole-board.tsx").then(
      ({ WholeBoard }) => (stage.board.value ??= new WholeBoard(play, cells)),
      () => {
        player.overview.hasFailed.value = true;
        if (!isClosed) toast("The whole-board view could not be loaded.", "error");
      },
    );
  });
  // If this fails, the first click tries again and says why.
  game.aids?.().then(
    (Aids) => isClosed || (aids.value ??= new Aids(player)),
    () => {},
  );
  const stopLoading = computed(() => !!game.expert?.areNeeded(player)).subscribe(
    (are) => are && withExpert(),
  );
  if (options.inspector?.isOpen) play.openInspector();
  const disconnect = connectToPage(play, sounds);

  return {
    focus: play.focus,
    close(): void {
      isClosed = true;
      disconnect();
      stopLoading();
      stopLoadingBoard();
      aids.value?.close();
      expert.value?.close();
      player.save();
      render(null, element);
      element.remove();
    },
  };
}
