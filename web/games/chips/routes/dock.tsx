/** The route tools in the play screen's dock. docs/routes.md has them from the player's side. */
import "./routes.css";
import { type Signal, signal, useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Play } from "../../../screens/play/context.ts";
import { DockTabs } from "../../../screens/play/dock-tabs.tsx";
import type { IconName } from "../../../ui/icons.ts";
import { toast } from "../../../ui/toast.ts";
import { Button } from "../../../ui/widgets.tsx";
import { expertOf } from "../expert/tools.tsx";
import { RouteDesk } from "./desk.ts";
import { GhostTab } from "./ghost-tab.tsx";
import { MovesTab } from "./moves-tab.tsx";
import { SeedHunt } from "./seed-hunt.ts";
import { SeedsTab } from "./seeds-tab.tsx";
import { TextTab } from "./text-tab.tsx";
import { describeFault } from "./wording.ts";

interface RouteTools {
  play: Play;
  desk: RouteDesk;
  hunt: SeedHunt;
  tab: Signal<string>;
}

/** Typed text and found seeds outlast the dock, which a phone must close to reach its pad. */
const toolsOf = new WeakMap<Play, RouteTools>();

function Bar({ desk }: RouteTools): JSX.Element {
  const { player, expert } = desk;
  const watch = player.watching.value;
  const clock = useComputed(() => expert.clock);
  const button = (label: string, icon: IconName, run: () => void, kind = ""): JSX.Element => (
    <Button label={label} icon={icon} kind={`small square ${kind}`} run={run} />
  );
  function toMove(way: 1 | -1): void {
    const now = expert.ticksRun.value;
    const { route, endTick } = desk.played.value;
    const ticks = route.moves.map(({ tick }) => tick);
    // Past the last move comes the game's end.
    const target =
      way > 0 ? (ticks.find((tick) => tick > now) ?? endTick + 2) : ticks.findLast((tick) => tick < now);
    if (way < 0 || target! > now) desk.goTo(target ?? 0);
  }
  return (
    <div class={`dock-steps ${watch ? "watching" : ""}`} role="group" aria-label="Step through the route">
      {button("A move back", "rewind", () => toMove(-1))}
      {button("A tick back", "left", () => desk.goTo(expert.ticksRun.value - 1))}
      {watch &&
        button(
          watch.isPlaying.value ? "Pause the replay" : "Play the replay",
          watch.isPlaying.value ? "pause" : "play",
          () => player.command("pause", true),
        )}
      <b>{clock}</b>
      {button("A tick forward", "right", () => desk.goTo(expert.ticksRun.value + 1))}
      {button("A move forward", "rewind", () => toMove(1), "mirrored")}
    </div>
  );
}

function Body({ play, desk, hunt, tab }: RouteTools): JSX.Element {
  function onPlayed(): void {
    tab.value = "Moves";
    play.focus();
  }
  function onRace(): void {
    desk.player.restart();
    // The dock may stand where the touch pad does.
    if (matchMedia("(pointer: coarse)").matches) play.setDock(null);
  }
  const tabs = {
    Moves: <MovesTab desk={desk} />,
    Text: <TextTab desk={desk} play={play} onPlayed={onPlayed} />,
    Seeds: <SeedsTab desk={desk} hunt={hunt} />,
    Ghost: <GhostTab desk={desk} onRace={onRace} />,
  };
  return <DockTabs chosen={tab} tabs={tabs} />;
}

function toolsFor(play: Play): RouteTools {
  if (!toolsOf.has(play)) {
    const desk = new RouteDesk(expertOf(play.player));
    toolsOf.set(play, { play, desk, hunt: new SeedHunt(desk), tab: signal("Moves") });
  }
  return toolsOf.get(play)!;
}

/** Text that is pasted by mistake gets a message, and opens nothing. */
export function openRoutes(play: Play, pasted?: string): void {
  const tools = toolsFor(play);
  const fault = pasted === undefined ? undefined : tools.desk.paste(pasted);
  if (fault) return toast(`That is no route. ${describeFault(fault)}`, "error");
  if (pasted !== undefined) tools.tab.value = "Moves";
  if (play.dock.value?.title === "Route") return;
  play.setDock({
    title: "Route",
    Bar: () => <Bar {...tools} />,
    Body: () => <Body {...tools} />,
    close: () => tools.hunt.stop(),
  });
}
