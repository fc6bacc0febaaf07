/** The play screen's menu: replays, earlier attempts, copy and paste, the host's entries, and the settings. */
import "./forms.css";
import type { JSX } from "preact";
import type { MoveCodec } from "../../tools/replay/solutions.ts";
import { distinctBests } from "../store/wins.ts";
import { openDialog } from "../ui/dialog.tsx";
import { Button } from "../ui/widgets.tsx";
import { describeWin } from "./cards.ts";
import type { Play } from "./context.ts";
import { levelAuthor, levelTitle } from "./naming.ts";
import { offeredSolutions } from "./offered-solutions.ts";
import { toggleFullScreen } from "./page.ts";
import { ControlsTable, SettingsForm } from "./settings-form.tsx";
import type { PlayAction } from "./types.ts";

type Entries = (PlayAction | false | null | undefined)[];

function replayEntries({ player, aids, exportReplay }: Play, moves: MoveCodec): Entries {
  const { cartridge } = player.options;
  const solutions = offeredSolutions(player.options, moves);
  const label = (title: string, index: number): string => {
    if (!/^(solution)?$/i.test(title)) return `Watch “${title}”`;
    return index === 0 ? "Watch the solution" : `Watch solution ${index + 1}`;
  };
  return [
    ...distinctBests(player.bests.value, cartridge.rom.rules).map(({ win, goal }) => {
      const name = goal?.name.toLowerCase() ?? "best";
      return {
        label: `Watch your ${name}`,
        run: () => player.watch({ title: `Your ${name}`, replay: win.replay, own: win }),
      };
    }),
    ...(aids.value?.winActions("menu") ?? []),
    ...solutions.map(({ title, replay }, index) => ({
      label: label(title, index),
      run: () => player.watch({ title: title || "Solution", replay }),
    })),
    !player.fault.value &&
      player.status.value.hasBegun && {
        label: "Export this game",
        run: () => exportReplay(player.session.attempt().replay),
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

export function openMenu(play: Play, moves: MoveCodec): void {
  const { player } = play;
  const { cartridge, level, actions = [], back, settings, onSettings } = player.options;
  const { notes } = cartridge.levels[level - 1];
  const author = levelAuthor(player.options, level);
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
  const earlier = player.earlier.value.map((attempt, index) => ({
    label: `Back to ${describeWin(attempt, cartridge.rom) || `attempt ${index + 1}`}${attempt.history ? ", with moves to redo" : ""}`,
    run: () => player.goBack(attempt),
  }));
  const dialog = openDialog({
    title: levelTitle(player.options, level),
    body: [
      author && <p class="muted">by {author}</p>,
      group("Game", [
        { label: "Resume", run: () => player.pause(false) },
        player.watching.value && { label: "Stop watching", run: () => player.stopWatching() },
        { label: "Restart", run: () => player.restart() },
        player.options.snapshots && { label: "Snapshots", run: () => play.command("snapshots", true) },
        player.realtime && { label: overviewLabel(player), run: () => play.command("overview", true) },
        opens("Settings", <SettingsForm settings={settings} onSettings={onSettings} />),
        opens("Controls", <p>{cartridge.rom.help}</p>, <ControlsTable settings={settings} />),
        play.game.expert && { label: "Expert tools", run: play.openExpertTools },
        inspectorEntry(play),
        document.fullscreenEnabled && { label: "Full screen", run: toggleFullScreen },
        back,
      ]),
      group("Earlier attempts", earlier),
      group("Replays", replayEntries(play, moves)),
      group("Copy and paste", play.aids.value?.actions ?? []),
      group("More", actions),
      notes && <p class="play-notes muted">{notes}</p>,
    ],
  });
}
