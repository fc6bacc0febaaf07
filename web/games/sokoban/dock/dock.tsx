/** Sokoban's tools in the play screen's dock. docs/sokoban-tools.md has them from the player's side. */
import "./dock.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { counted } from "../../../../tools/io/wording.ts";
import type { Play } from "../../../screens/play/context.ts";
import { DockTabs } from "../../../screens/play/dock-tabs.tsx";
import type { DockContent } from "../../../screens/play/types.ts";
import type { IconName } from "../../../ui/icons.ts";
import { problemsOf } from "../../../ui/problems.tsx";
import { toast } from "../../../ui/toast.ts";
import { Button } from "../../../ui/widgets.tsx";
import type { SokobanAids } from "../aids/aids.tsx";
import { BoardTab } from "./board-tab.tsx";
import { MovesTab } from "./moves-tab.tsx";
import { movesIn, playMoves } from "./paste.ts";
import { PositionSearch } from "./searches.ts";
import { SolutionsTab } from "./solutions-tab.tsx";
import { SolverTab } from "./solver-tab.tsx";

/** It stays from level to level. */
const tab = signal("Board");
/** A search and a marked stretch outlast the dock, which a phone must close to reach its pad. */
const contents = new WeakMap<Play, DockContent>();

function Bar({ play }: { play: Play }): JSX.Element {
  const watch = play.player.watching.value;
  const button = (label: string, icon: IconName, command: string, kind = ""): JSX.Element => (
    <Button label={label} icon={icon} kind={`small square ${kind}`} run={() => play.command(command, true)} />
  );
  const pause = watch?.isPlaying.value
    ? button("Pause the replay", "pause", "pause")
    : button("Play the replay", "play", "pause");
  return (
    <div class="dock-steps sokoban-steps" role="group" aria-label="Step through the game">
      {button("A push back", "rewind", "halfBack")}
      {button("A step back", "left", "tickBack")}
      {watch ? pause : button("Undo", "undo", "undo")}
      {button("A step forward", "right", "tickForward")}
      {button("A push forward", "rewind", "halfForward", "mirrored")}
    </div>
  );
}

function paste({ options }: Play, aids: SokobanAids, text: string): void {
  if (options.onBoard && movesIn(text) === undefined) return options.onBoard(text);
  try {
    toast(`Played ${counted(playMoves(aids, text), "move")}.`);
  } catch (error) {
    toast(`Nothing was played: ${problemsOf(error)[0].message}.`, "error");
  }
}

function contentFor(play: Play, aids: SokobanAids): DockContent {
  const search = new PositionSearch(aids.position);
  aids.closers.push(() => search.stop());
  const tabs = {
    Board: <BoardTab play={play} aids={aids} />,
    Moves: <MovesTab aids={aids} mark={signal()} paste={(text) => paste(play, aids, text)} />,
    Solutions: <SolutionsTab aids={aids} shelf={play.options.shelf} />,
    Solver: <SolverTab aids={aids} search={search} isTrial={play.options.isTrial} />,
  };
  return {
    title: "Tools",
    Bar: () => <Bar play={play} />,
    Body: () => <DockTabs chosen={tab} tabs={tabs} />,
  };
}

/** Pasted text is played, and opens nothing. */
export function openTools(play: Play, pasted?: string): void {
  const aids = play.aids as SokobanAids;
  if (pasted !== undefined) return paste(play, aids, pasted);
  if (!contents.has(play)) contents.set(play, contentFor(play, aids));
  play.setDock(contents.get(play)!);
}
