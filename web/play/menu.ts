/** The play screen's menu: replays, copy and paste, the host's entries, and the settings. */
import "./forms.css";
import type { MoveCodec } from "../../tools/replay/solutions.ts";
import { h } from "../dom.ts";
import { button } from "../ui/button.ts";
import { openDialog } from "../ui/dialog.tsx";
import type { Actions } from "./cards.ts";
import { levelAuthor, levelTitle } from "./naming.ts";
import type { Player } from "./player.ts";
import { createElement } from "preact";
import { ControlsTable, SettingsForm } from "./settings-form.tsx";

/** A level may carry any number of saved games. */
const MAX_SOLUTIONS = 20;

function replayActions(player: Player, moves: MoveCodec): Actions {
  const { best, session, options, fault } = player;
  const solutions = moves
    .solutions(options.cartridge.levels[options.level - 1], options.cartridge.rom.rules)
    .slice(0, MAX_SOLUTIONS);
  const exportGame = (): void => player.exportReplay(session.attempt().replay);
  const label = (title: string, index: number): string => {
    if (!/^(solution)?$/i.test(title)) return `Watch “${title}”`;
    return index === 0 ? "Watch the solution" : `Watch solution ${index + 1}`;
  };
  return [
    best && { label: "Watch your best", run: () => player.watch(best.replay, "Your best") },
    ...solutions.map(({ title, replay }, index) => ({
      label: label(title, index),
      run: () => player.watch(replay, title || "Solution"),
    })),
    !fault && session.timeline.position > 0 && { label: "Export this game", run: exportGame },
  ];
}

export function openMenu(player: Player, moves: MoveCodec): void {
  const { cartridge, level, actions = [], back } = player.options;
  const { notes } = cartridge.levels[level - 1];
  const author = levelAuthor(player.options, level);
  const group = (name: string, entries: Actions): HTMLElement | false => {
    const buttons = entries
      .filter((entry) => !!entry)
      .map(({ label, run }) =>
        button(label, () => {
          dialog.close();
          run();
        }),
      );
    return (
      buttons.length > 0 && h("div", { class: "play-entries", role: "group", "aria-label": name }, ...buttons)
    );
  };
  const showSettings = (): void =>
    void openDialog({
      title: "Settings",
      body: createElement(SettingsForm, {
        settings: player.options.settings,
        onSettings: (changes) => player.change(changes),
      }),
    });
  const showControls = (): void =>
    void openDialog({
      title: "Controls",
      body: [h("p", {}, cartridge.rom.help), createElement(ControlsTable, player.options)],
    });

  const dialog = openDialog({
    title: levelTitle(player.options, level),
    body: [
      author && h("p", { class: "muted" }, `by ${author}`),
      group("Game", [
        { label: "Resume", run: () => player.pause(false) },
        { label: "Restart", run: () => player.restart() },
        { label: "Settings", run: showSettings },
        { label: "Controls", run: showControls },
        document.fullscreenEnabled && { label: "Full screen", run: () => player.command("fullScreen", true) },
        back,
      ]),
      group("Replays", replayActions(player, moves)),
      group("Copy and paste", player.aids?.actions ?? []),
      group("More", actions),
      notes && h("p", { class: "play-notes muted" }, notes),
    ],
  });
  dialog.element.querySelector("button")?.classList.add("primary");
}
