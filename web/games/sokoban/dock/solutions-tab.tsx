/** The list of a level's solutions, and of the levels that are the same puzzle. */
import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { lurdReplay } from "../../../../tools/games/sokoban/moves.ts";
import { secondaryCounts } from "../../../../tools/games/sokoban/play/record.ts";
import { pushCount } from "../../../../tools/games/sokoban/ranking.ts";
import type { PlayOptions } from "../../../screens/play/types.ts";
import { confirmDialog } from "../../../ui/dialog.tsx";
import { Button } from "../../../ui/widgets.tsx";
import type { SokobanAids } from "../aids/aids.tsx";
import { copy } from "../clipboard.tsx";
import { openShortenDialog } from "../shorten-dialog.tsx";
import { describeMoves } from "../shortening.ts";
import { shortenInPlayer } from "./shorten-in-player.ts";
import { type ListedSolution, listSolutions } from "./solution-list.ts";

/** In the order in which a `.sok` title has them. */
const COUNTS = ["Moves", "Pushes", "Box lines", "Box changes", "Push sessions", "Player lines"];

interface ListProps {
  aids: SokobanAids;
  shelf: PlayOptions["shelf"];
}

function Actions({ aids, solution }: { aids: SokobanAids; solution: ListedSolution }): JSX.Element {
  const { player } = aids.position;
  const { moves, label, help, recordings } = solution;
  function shorten(): void {
    // A hint's worker would take as much memory again.
    aids.hints.dropRemark();
    openShortenDialog(shortenInPlayer(player, solution));
  }
  async function remove(): Promise<void> {
    const text = `“${label}”, with ${describeMoves(moves)}, will be gone for good.`;
    if (await confirmDialog("Delete the solution?", text, "Delete"))
      for (const recording of recordings) player.recordings.remove(recording);
  }
  return (
    <div class="row">
      <Button
        label="Watch"
        kind="small"
        run={() => player.watch({ title: label, replay: lurdReplay(moves), help })}
      />
      <Button label="Copy" kind="small" run={() => copy("moves", moves)} />
      <Button label="Shorten" kind="small" run={shorten} />
      {recordings.length > 0 && <Button label="Delete" icon="trash" kind="small square" run={remove} />}
    </div>
  );
}

function Twins({ aids, shelf }: ListProps): JSX.Element {
  return (
    <section>
      <h3>The same puzzle as</h3>
      {aids.twins.value.map((twin) => (
        <div class="row sokoban-twin">
          <Button label={twin.name} kind="small quiet" run={() => shelf!.open(twin.pack, twin.level)} />
          {twin.solution && (
            <Button
              label={twin.solution.help === "borrowed" ? "Watch its solution" : "Use my solution"}
              kind="small"
              run={() => aids.useTwin(twin)}
            />
          )}
        </div>
      ))}
    </section>
  );
}

export function SolutionsTab(props: ListProps): JSX.Element {
  const { position, twins } = props.aids;
  const chosen = useSignal("");
  const rows = useComputed(() =>
    listSolutions(position.player.recordings, position.machine).map((solution) => {
      const { moves } = solution;
      return { solution, counts: [moves.length, pushCount(moves), ...Object.values(secondaryCounts(moves))] };
    }),
  ).value;
  const least = COUNTS.map((_, column) => Math.min(...rows.map(({ counts }) => counts[column])));
  const open = rows.find(({ solution }) => solution.moves === chosen.value) ?? rows[0];
  return (
    <div class="dock-page sokoban-page">
      {rows.length === 0 ? (
        <p class="muted">Each solution that you find, add or shorten is kept here.</p>
      ) : (
        <div class="sokoban-solutions">
          <div class="sokoban-counts" aria-hidden="true">
            {COUNTS.map((name) => (
              <span>{name}</span>
            ))}
          </div>
          <ul>
            {rows.map((row) => (
              <li key={row.solution.moves}>
                <button
                  type="button"
                  aria-expanded={row === open}
                  onClick={() => (chosen.value = row.solution.moves)}
                >
                  <b>{row.solution.label}</b>
                  <span class="sokoban-counts">
                    {row.counts.map((count, column) => (
                      <span class={rows.length > 1 && count === least[column] ? "won" : ""}>
                        <span class="visually-hidden">{`, ${COUNTS[column]} `}</span>
                        {count}
                      </span>
                    ))}
                  </span>
                </button>
                {row === open && <Actions aids={props.aids} solution={row.solution} />}
              </li>
            ))}
          </ul>
        </div>
      )}
      {twins.value.length > 0 && <Twins {...props} />}
    </div>
  );
}
