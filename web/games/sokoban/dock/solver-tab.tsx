/** The solver as a partner: solving from here, and shortening the pack's solutions. */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { lurdReplay, MOVE_FRAMES } from "../../../../tools/games/sokoban/moves.ts";
import type { Goal } from "../../../../tools/games/sokoban/ranking.ts";
import { counted } from "../../../../tools/io/wording.ts";
import { withAssist } from "../../../../tools/replay/session.ts";
import { toast } from "../../../ui/toast.ts";
import { Button, Choice } from "../../../ui/widgets.tsx";
import type { SokobanAids } from "../aids/aids.tsx";
import { describeMoves, GOALS } from "../shortening.ts";
import { type PackProgress, PackShortening, type PositionSearch, type SearchState } from "./searches.ts";

const SECONDS_EACH = [2, 10, 60, 600];

/** It goes on while the player turns to other levels. */
const packShortening = new PackShortening();
const goal = signal<Goal>("moves");
const seconds = signal(10);

interface SolverProps {
  aids: SokobanAids;
  search: PositionSearch;
}

function describeSearch({ from, started, positions, result, failure }: SearchState): string {
  const where = from ? `move ${from.length}` : "the start";
  const looked = `${positions.toLocaleString("en")} positions`;
  if (failure) return `The search failed: ${failure}.`;
  if (!result)
    return `Searching from ${where}: ${looked} in ${Math.round((performance.now() - started) / 1000)} s.`;
  if (result.outcome === "solved") return `Solved from ${where}, in ${describeMoves(result.moves)}.`;
  return result.outcome === "unsolvable"
    ? `There is no solution from ${where}.`
    : `The memory is full, after ${looked}.`;
}

function Solving({ aids, search }: SolverProps): JSX.Element {
  const { position } = aids;
  const { player } = position;
  const state = search.state.value;
  const isRunning = !!state && !state.result && !state.failure;
  const found = state?.result?.outcome === "solved" && state.from + state.result.moves;
  const isOpen = !position.isReverse.value && (void position.moment.value, player.machine.playing);
  function start(): void {
    player.settle();
    // A hint's worker would take as much memory again.
    aids.hints.dropRemark();
    void search.start();
  }
  function watch(moves: string): void {
    player.watch({ title: "Solver", replay: lurdReplay(moves) });
    player.seek(state!.from.length * MOVE_FRAMES);
    player.command("pause", true);
  }
  const idle = isOpen
    ? "The solver searches until you stop it, and you can play on meanwhile."
    : "The solver needs a forward game that is not over.";
  return (
    <section>
      <div class="row">
        {isRunning ? (
          <Button label="Stop" kind="small" run={() => search.stop()} />
        ) : (
          <Button
            label="Solve from here"
            kind={`small ${found ? "" : "primary"}`}
            disabled={!isOpen}
            run={start}
          />
        )}
        {found && <Button label="Watch" icon="play" kind="small primary" run={() => watch(found)} />}
        {found && (
          <Button
            label="Play it"
            kind="small"
            run={() => player.restart({ replay: lurdReplay(found), help: withAssist(state.help) })}
          />
        )}
      </div>
      <p role="status" aria-busy={isRunning} class={state ? "" : "muted"}>
        {state ? describeSearch(state) : idle}
      </p>
    </section>
  );
}

function describeShortening({
  title,
  level,
  levels,
  tried,
  shortened,
  isRunning,
  failure,
}: PackProgress): string {
  const gains = `${shortened} of ${counted(tried, "solution")} shortened`;
  if (failure) return `${title}: ${gains}, and then the search failed: ${failure}.`;
  return isRunning ? `${title}, level ${level} of ${levels}: ${gains}.` : `${title}: ${gains}.`;
}

function ShorteningPack({ aids }: Pick<SolverProps, "aids">): JSX.Element {
  const progress = packShortening.progress.value;
  async function start(): Promise<void> {
    toast(
      describeShortening(
        await packShortening.start(aids.position.player.recordings, goal.value, seconds.value),
      ),
    );
  }
  return (
    <section>
      <div class="row">
        {progress?.isRunning ? (
          <Button label="Stop shortening" kind="small" run={() => packShortening.stop()} />
        ) : (
          <Button label="Shorten the pack's solutions" kind="small" run={start} />
        )}
      </div>
      <p role="status" aria-busy={progress?.isRunning} class={progress ? "" : "muted"}>
        {progress
          ? describeShortening(progress)
          : "It begins with this level, and goes on while this page is open."}
      </p>
      {!progress?.isRunning && (
        <div class="pair">
          <Choice
            label="Fewest"
            options={GOALS.map((each) => [each, each])}
            value={goal.value}
            set={(to) => (goal.value = to)}
          />
          <Choice
            label="For each level"
            options={SECONDS_EACH.map((each) => [each, each < 60 ? `${each} s` : `${each / 60} min`])}
            value={seconds.value}
            set={(to) => (seconds.value = to)}
          />
        </div>
      )}
    </section>
  );
}

export function SolverTab({ isTrial, ...props }: SolverProps & { isTrial?: boolean }): JSX.Element {
  return (
    <div class="dock-page sokoban-page">
      <Solving {...props} />
      {!isTrial && <ShorteningPack aids={props.aids} />}
    </div>
  );
}
