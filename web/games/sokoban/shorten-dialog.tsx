/** "Shorten my solution", in the player and in the editor. */
import "./shorten-dialog.css";
import { proxy } from "comlink";
import type { JSX } from "preact";
import type { SokobanLevel } from "../../../tools/games/sokoban/level.ts";
import { lurdReplay } from "../../../tools/games/sokoban/moves.ts";
import { compareBy, pushCount } from "../../../tools/games/sokoban/ranking.ts";
import type { Replay } from "../../../tools/replay/replay.ts";
import type { Rom } from "../../../vm/types.ts";
import { openDialog } from "../../ui/dialog.tsx";
import { download } from "../../ui/download.ts";
import { toast } from "../../ui/toast.ts";
import { Button } from "../../ui/widgets.tsx";
import { copy } from "./clipboard.tsx";
import { GOALS, SHORTEN_SECONDS, Shortening, type ShorteningHost } from "./shortening.ts";
import { askSolver } from "./solver/client.ts";

export interface ShortenOptions extends ShorteningHost {
  level: SokobanLevel;
  rom: Rom;
  /** Begins the name of an exported file. */
  name: string;
  watch: (replay: Replay) => void;
}

function Figures({ shortening }: { shortening: Shortening }): JSX.Element {
  const [goal, result] = [shortening.goal.value, shortening.result.value];
  // Of the wins with one label, the best for the goal stands for all.
  const own = [...shortening.host.own]
    .sort((one, other) => compareBy(goal)(one.moves, other.moves))
    .filter(({ label }, at, all) => all.findIndex((other) => other.label === label) === at)
    .reverse();
  const row = (label: string, moves: string | undefined, kind?: string): JSX.Element => (
    <tr class={kind}>
      <th scope="row">{label}</th>
      <td>{moves?.length ?? "–"}</td>
      <td>{moves ? pushCount(moves) : "–"}</td>
    </tr>
  );
  return (
    <table class="shorten-figures">
      <thead>
        <tr>
          <td />
          <th scope="col">Moves</th>
          <th scope="col">Pushes</th>
        </tr>
      </thead>
      <tbody>
        {own.map(({ label, moves }) => row(label, moves))}
        {row(result?.proven ? "Proven shortest" : "Shortened", result?.moves, "shorten-result")}
      </tbody>
    </table>
  );
}

export function openShortenDialog({ level, rom, name, watch, ...host }: ShortenOptions): void {
  const shortening = new Shortening(host, (moves, options) =>
    askSolver(level, rom, options, (solver) =>
      solver.optimise(moves, options.goal, proxy(options.onImprovement)),
    ),
  );
  function Body(): JSX.Element {
    const [goal, search, result] = [shortening.goal.value, shortening.search.value, shortening.result.value];
    const use = (label: string, run: (moves: string) => unknown): JSX.Element => (
      <Button label={label} kind="small" disabled={!result} run={() => result && run(result.moves)} />
    );
    const main = search
      ? { label: "Stop", run: () => shortening.stop() }
      : result?.proven
        ? { label: "Done", run: () => dialog.close() }
        : { label: "Shorten", run: () => shortening.start() };
    const about = result?.proven
      ? `No solution has fewer ${goal}.`
      : "The search takes up to two minutes. Stop it when you like, and the best so far is kept.";
    return (
      <>
        <div class="pair shorten-goals" role="group" aria-label="Goal">
          {GOALS.map((each) => (
            <Button
              label={`Fewest ${each}`}
              aria-pressed={each === goal}
              disabled={!!search && each !== goal}
              run={() => shortening.choose(each)}
            />
          ))}
        </div>
        <Figures shortening={shortening} />
        {/* It keeps its height, so that Stop stays under the finger. */}
        <div class="shorten-status">
          <p role="status">{search ? "Searching…" : shortening.verdict.value || about}</p>
          {search && (
            <>
              <progress
                max={SHORTEN_SECONDS}
                value={(performance.now() - search.started) / 1000}
                aria-label="Time used"
              />
              <p class="muted">{shortening.positions.value.toLocaleString("en")} positions</p>
            </>
          )}
        </div>
        <div class="row shorten-actions">
          {use("Watch", (moves) => {
            dialog.close();
            watch(lurdReplay(moves));
          })}
          {use("Copy", (moves) => copy("moves", moves))}
          {use("Export LURD", (moves) => download(`${name} fewest ${goal}.lurd`, `${moves}\n`))}
          <Button {...main} kind="primary" autofocus />
        </div>
      </>
    );
  }
  function onClose(): void {
    if (!shortening.search.value) return;
    shortening.stop();
    toast(shortening.verdict.value);
  }
  const dialog = openDialog({ title: "Shorten my solution", body: <Body />, onClose });
}
