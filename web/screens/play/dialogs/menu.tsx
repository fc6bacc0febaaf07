/** The play screen's menu. It has a few entries for everyone; the replays and the experts' tools are a step further. */
import "../../settings/forms.css";
import type { ComponentChildren } from "preact";
import { chosenValue, startChoicesOf } from "../../../../tools/game/start-choices.ts";
import { levelAuthor, levelTitle } from "../../../model/pack.ts";
import { distinctBests } from "../../../model/recording.ts";
import { openDialog } from "../../../ui/dialog.tsx";
import { connectedPads } from "../../../ui/gamepad.ts";
import { Button } from "../../../ui/widgets.tsx";
import { ControlsTable } from "../../settings/bindings.tsx";
import { GameSettings } from "../../settings/game-settings.tsx";
import { SettingsForm } from "../../settings/settings-form.tsx";
import type { Play } from "../context.ts";
import { toggleFullScreen } from "../devices.ts";
import type { PlayAction } from "../types.ts";
import { Legend } from "./legend.tsx";
import { storyAction } from "./story.tsx";

type Entries = (PlayAction | false | null | undefined)[];

function openChoices(title: string, entries: Entries, footnote?: ComponentChildren): void {
  const button = ({ label, run }: PlayAction): ComponentChildren => (
    <Button label={label} run={() => [dialog.close(), run()]} />
  );
  const dialog = openDialog({
    title,
    body: [
      <div class="pair play-entries">{entries.map((entry) => entry && button(entry))}</div>,
      footnote && <p class="play-notes muted">{footnote}</p>,
    ],
  });
}

/** One replay is an entry of its own. */
function replaysEntry({ player }: Play): PlayAction | undefined {
  const label = (title: string, index: number): string => {
    if (!/^(solution[ \d/]*(\(par\))?)?$/i.test(title)) return `Watch “${title}”`;
    return index === 0 ? "Watch the solution" : `Watch solution ${index + 1}`;
  };
  const entries = [
    ...distinctBests(player.recordings.bests.value, player.game).map(({ win, goal }) => {
      const name = goal?.name.toLowerCase() ?? "best";
      return {
        label: `Watch your ${name}`,
        run: () => player.watch({ title: `Your ${name}`, replay: win.replay, help: win.help }),
      };
    }),
    ...player.recordings.solutions().map(({ title, replay }, index) => ({
      label: label(title, index),
      run: () => player.watch({ title: title || "Solution", replay }),
    })),
  ];
  return entries.length > 1 ? { label: "Replays…", run: () => openChoices("Replays", entries) } : entries[0];
}

/** For a game that has no expert tools to offer these in. */
function startEntries({ player }: Play): Entries {
  const { game, cartridge, chosenStart, status } = player;
  const { rules } = cartridge.rom;
  const { options = 0 } = chosenStart.value ?? {};
  const when = status.value.hasBegun ? "from the next restart" : "for each restart of this level";
  return startChoicesOf(game, rules).map((choice) => {
    const entries = choice.values.map(({ label, bits }) => ({
      label,
      run: () => player.chooseStart({ options: (options & ~choice.masks[rules]) | bits }),
    }));
    return {
      label: `${choice.label}: ${chosenValue(choice, rules, options).label}`,
      run: () => openChoices(choice.label, entries, `This is ${choice.about}. Your choice holds ${when}.`),
    };
  });
}

function openTools(play: Play): void {
  const { player, expert, options } = play;
  const { realtime, overview, watching, fault, status, timeline } = player;
  const isOwnGame = !watching.value && !fault.value;
  const entries = [
    ...(expert ? [{ label: "Expert tools", run: expert.openDialog }] : startEntries(play)),
    play.game.dock && { label: play.game.dock.label, run: () => play.openGameDock() },
    realtime && {
      label: overview.isShown.value ? "Hide the whole map" : "Show the whole map",
      run: () => play.command("overview", true),
    },
    isOwnGame &&
      status.value.hasBegun && {
        label: "Export this game",
        run: () => play.exportReplay(timeline.value!.replay()),
      },
    ...(options.tools ?? []),
    { label: "Inspector", run: play.openInspector },
    document.fullscreenEnabled && { label: "Full screen", run: toggleFullScreen },
    connectedPads().length > 0 && { label: "Snapshots", run: () => play.command("snapshots", true) },
  ];
  const footnote =
    realtime && isOwnGame && "If you look at the whole map or the inspector, a win counts as assisted.";
  openChoices("Tools", entries, footnote);
}

function openHelp({ player }: Play): void {
  const { rom, levels } = player.cartridge;
  const { notes } = levels[player.level - 1];
  const { element } = openDialog({
    title: "How to play",
    body: [
      notes && <p class="play-notes">{notes}</p>,
      <Legend rom={rom} />,
      <ControlsTable settings={player.settings} player={player} />,
    ],
    wide: true,
  });
  // The legend takes the focus, which scrolls a long one past the title.
  element.scrollTop = 0;
}

export function openMenu(play: Play): void {
  const { player } = play;
  const { cartridge, level, settings, game } = player;
  const { actions = [], back, within, goTo } = play.options;
  const next = within?.sequence.after(within.place);
  const author = levelAuthor(player, level);
  const { password } = cartridge.levels[level - 1];
  function skip(): void {
    within!.sequence.skipTo(next!);
    goTo?.(next!);
  }
  const body = [<SettingsForm settings={settings} />, <GameSettings settings={settings} game={game} />];
  const entries = [
    { label: "How to play", run: () => openHelp(play) },
    replaysEntry(play),
    !!next && !player.result.value && { label: "Skip this level", run: skip },
    storyAction(player),
    ...actions,
    { label: "Settings", run: () => openDialog({ title: "Settings", body }) },
    { label: "Tools…", run: () => openTools(play) },
    // A gamepad cannot reach the console's own buttons.
    connectedPads().length > 0 && back,
  ];
  const facts = [author && `By ${author}.`, password && `The password for this level is “${password}”.`];
  openChoices(levelTitle(player, level), entries, facts.filter(Boolean).join(" "));
}
