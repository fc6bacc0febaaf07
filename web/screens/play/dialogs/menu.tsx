/** The play screen's menu: replays, copy and paste, the host's entries, and the settings. */
import "../../settings/forms.css";
import type { JSX } from "preact";
import { levelAuthor, levelTitle } from "../../../model/pack.ts";
import { distinctBests } from "../../../model/recording.ts";
import { openDialog } from "../../../ui/dialog.tsx";
import { Button } from "../../../ui/widgets.tsx";
import { ControlsTable } from "../../settings/bindings.tsx";
import { GameSettings } from "../../settings/game-settings.tsx";
import { SettingsForm } from "../../settings/settings-form.tsx";
import type { Play } from "../context.ts";
import { toggleFullScreen } from "../devices.ts";
import type { PlayAction } from "../types.ts";
import { legendAction } from "./legend.tsx";
import { storyAction } from "./story.tsx";

type Entries = (PlayAction | false | null | undefined)[];

function replayEntries({ player, aids, exportReplay }: Play): Entries {
  const solutions = player.recordings.solutions();
  const label = (title: string, index: number): string => {
    if (!/^(solution)?$/i.test(title)) return `Watch “${title}”`;
    return index === 0 ? "Watch the solution" : `Watch solution ${index + 1}`;
  };
  return [
    ...distinctBests(player.recordings.bests.value, player.game).map(({ win, goal }) => {
      const name = goal?.name.toLowerCase() ?? "best";
      return {
        label: `Watch your ${name}`,
        run: () => player.watch({ title: `Your ${name}`, replay: win.replay, help: win.help }),
      };
    }),
    ...(aids?.winActions("menu") ?? []),
    ...solutions.map(({ title, replay }, index) => ({
      label: label(title, index),
      run: () => player.watch({ title: title || "Solution", replay }),
    })),
    !player.fault.value &&
      !player.watching.value &&
      player.status.value.hasBegun && {
        label: "Export this game",
        run: () => exportReplay(player.timeline.value!.replay()),
      },
  ];
}

function overviewLabel({ overview, watching }: Play["player"]): string {
  if (overview.isShown.value) return "Hide the whole map";
  return watching.value ? "Show the whole map" : "Show the whole map (an assist)";
}

function inspectorEntry({ player, inspector, openInspector }: Play): PlayAction {
  if (inspector.value) return { label: "Close the inspector", run: inspector.value.close };
  const isAssist = player.realtime && !player.watching.value;
  return { label: isAssist ? "Inspector (an assist)" : "Inspector", run: openInspector };
}

export function openMenu(play: Play): void {
  const { player } = play;
  const { cartridge, level, settings } = player;
  const { actions = [], back, within, goTo } = play.options;
  const next = within?.sequence.after(within.place);
  const { notes } = cartridge.levels[level - 1];
  const author = levelAuthor(player, level);
  function group(name: string, entries: Entries): JSX.Element | false {
    const buttons = entries
      .filter((entry) => !!entry)
      .map(({ label, run }, index) => {
        const choose = (): void => {
          dialog.close();
          run();
        };
        return <Button label={label} kind={name === "Game" && index === 0 ? "primary" : ""} run={choose} />;
      });
    return (
      buttons.length > 0 && (
        <div class="play-entries" role="group" aria-label={name}>
          {buttons}
        </div>
      )
    );
  }
  const opens = (title: string, ...body: JSX.Element[]): PlayAction => ({
    label: title,
    run: () => openDialog({ title, body }),
  });
  const dialog = openDialog({
    title: levelTitle(player, level),
    body: [
      author && <p class="muted">by {author}</p>,
      group("Game", [
        { label: "Resume", run: () => player.pause(false) },
        player.watching.value && { label: "Stop watching", run: () => player.stopWatching() },
        { label: "Restart", run: () => player.restart() },
        { label: "Snapshots", run: () => play.command("snapshots", true) },
        player.realtime && { label: overviewLabel(player), run: () => play.command("overview", true) },
        opens(
          "Settings",
          <SettingsForm settings={settings} />,
          <GameSettings settings={settings} game={player.game} />,
        ),
        opens("Controls", <p>{cartridge.rom.help}</p>, <ControlsTable settings={settings} />),
        play.expert && { label: "Expert tools", run: play.expert.openDialog },
        inspectorEntry(play),
        document.fullscreenEnabled && { label: "Full screen", run: toggleFullScreen },
        back,
      ]),
      group("Replays", replayEntries(play)),
      group("Copy and paste", play.aids?.actions ?? []),
      group("More", [
        !!next && { label: "Skip this level", run: () => goTo?.(next) },
        ...actions,
        storyAction(player),
        legendAction(cartridge.rom),
      ]),
      notes && <p class="play-notes muted">{notes}</p>,
    ],
  });
}
