/** The form of a seed search, and the seeds that it has found. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_SEED } from "../../../../tools/replay/replay.ts";
import { describeOdds, type StartResult } from "../../../../tools/replay/seed-job.ts";
import { sentence } from "../../../screens/play/cards.ts";
import { Button, CheckField, Choice, NumberField } from "../../../ui/widgets.tsx";
import type { RouteDesk } from "./desk.ts";
import type { SeedFindings, SeedHunt, SeedRequest } from "./seed-hunt.ts";

const COUNTS = [1000, 10_000, 100_000, 1_000_000];
const FIRST_SEEDS = 5;
const MOST_SEEDS = 200;

interface SeedsProps {
  desk: RouteDesk;
  hunt: SeedHunt;
}

const grouped = (count: number): string => count.toLocaleString("en");

function Start({
  desk,
  hunt,
  findings,
  start,
}: SeedsProps & { findings: SeedFindings; start: StartResult }): JSX.Element {
  const { expert, player } = desk;
  const { options, tried, seeds } = start;
  const { cell, isEveryStart } = findings.request;
  const [listed, setListed] = useState(FIRST_SEEDS);
  const [step, slide] = expert.choices.map((choice) => expert.valueOf(choice, options).label);
  const timeline = player.timeline.value;
  return (
    <li>
      <p>
        {isEveryStart && `${step} step${slide ? `, slide ${slide.toLowerCase()}` : ""}: `}
        <b class={seeds.length > 0 ? "won" : "lost"}>
          {`${grouped(seeds.length)} of ${grouped(tried)} ${cell ? `reach ${cell.x}/${cell.y}` : "win"}`}
        </b>
        {seeds.length > 0 && ` (${describeOdds(seeds.length, tried)})`}
      </p>
      <div class="row route-seeds">
        {seeds.slice(0, findings.doesSeedMatter ? listed : 1).map((seed) => (
          <Button
            key={seed}
            label={String(seed)}
            aria-label={`Take seed ${seed}`}
            aria-pressed={seed === timeline?.seed && options === timeline.options}
            kind="small"
            run={() => hunt.take(options, seed)}
          />
        ))}
        {findings.doesSeedMatter && seeds.length > listed && listed < MOST_SEEDS && (
          <Button label="More" kind="small quiet" run={() => setListed(MOST_SEEDS)} />
        )}
      </div>
    </li>
  );
}

function Findings({ findings, ...props }: SeedsProps & { findings: SeedFindings }): JSX.Element {
  const { starts, isRunning, error, tried, doesSeedMatter } = findings;
  const begun = starts.filter((start) => start.tried > 0);
  const hopeful = begun.filter(({ seeds }) => seeds.length > 0);
  const listed = hopeful.length > 0 ? hopeful : begun.slice(0, starts.length === 1 ? 1 : 0);
  const odds = (start: StartResult): number => start.seeds.length / start.tried;
  const notes = [
    listed.length < begun.length &&
      `No seed does it under ${listed.length > 0 ? "the other starts" : "any start"} tried.`,
    tried > 0 && !doesSeedMatter && "This route meets no random number, so all seeds fare alike.",
    hopeful.length > 0 && "Choose a seed to play the route with it. Restarts then keep it.",
  ];
  return (
    <div class="route-findings" role="status" aria-busy={isRunning}>
      {error && <p class="lost">{`${sentence(error)}.`}</p>}
      <ul>
        {(isRunning ? listed : listed.toSorted((one, other) => odds(other) - odds(one))).map((start) => (
          <Start key={start.options} {...props} findings={findings} start={start} />
        ))}
      </ul>
      <p class="muted">{notes.filter(Boolean).join(" ")}</p>
    </div>
  );
}

export function SeedsTab({ desk, hunt }: SeedsProps): JSX.Element {
  const { player, expert } = desk;
  const request = hunt.request.value;
  const findings = hunt.findings.value;
  const { cell } = request;
  const [width, height] = player.cartridge.levels[player.level - 1].data;
  const change = (part: Partial<SeedRequest>): void => void (hunt.request.value = { ...request, ...part });
  const hasMoves = desk.searched.route.moves.length > 0;
  const what = desk.searched === desk.played.value ? "the game on the screen" : "your edited text";
  return (
    <div class="dock-page">
      <div class="route-search">
        {findings?.isRunning
          ? [
              <Button label="Stop" kind="small" run={() => hunt.stop()} />,
              <progress aria-label="Seeds tried" value={findings.tried} max={findings.total} />,
            ]
          : [
              <Button label="Search" kind="small primary" disabled={!hasMoves} run={() => hunt.start()} />,
              <p class="muted">
                {hasMoves ? `Plays ${what} under each seed.` : "First play or paste a route."}
              </p>,
            ]}
      </div>
      {findings && <Findings desk={desk} hunt={hunt} findings={findings} />}
      <div class="pair">
        <Choice
          label="Seeds"
          options={COUNTS.map((count) => [count, grouped(count)])}
          value={request.count}
          set={(count) => change({ count })}
        />
        <NumberField
          label="First seed"
          value={request.from}
          most={MAX_SEED}
          set={(from) => change({ from })}
        />
      </div>
      <div>
        <CheckField
          label={expert.choices.length > 1 ? "Under every step and slide" : "Under both steps"}
          value={request.isEveryStart}
          set={(isEveryStart) => change({ isEveryStart })}
        />
        <CheckField
          label="To a cell, in place of a win"
          value={!!cell}
          set={(isOn) => change({ cell: isOn ? player.machine.panel().player : undefined })}
        />
      </div>
      {cell && (
        <div class="pair">
          <NumberField
            label="Column"
            value={cell.x}
            most={width - 1}
            set={(x) => change({ cell: { ...cell, x } })}
          />
          <NumberField
            label="Row"
            value={cell.y}
            most={height - 1}
            set={(y) => change({ cell: { ...cell, y } })}
          />
        </div>
      )}
    </div>
  );
}
