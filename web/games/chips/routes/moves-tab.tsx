/** The move list: a row for each second, in which a move is as wide as it is long. */
import { computed, useComputed, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../../../roms/chips/layout.ts";
import { STEP_TICKS } from "../../../../tools/games/chips/routes/notation.ts";
import { allOf, counted } from "../../../../tools/io/wording.ts";
import { Key } from "../../../../vm/registers.ts";
import { Button } from "../../../ui/widgets.tsx";
import type { RouteDesk } from "./desk.ts";
import type { Entry, Row } from "./move-list.ts";
import { describeEnd, describeGain, seconds } from "./wording.ts";

/** A longer game shows the stretch of rows that its position is in. */
const MOST_ROWS = 400;
const KEY_NAMES = Object.entries({ up: Key.Up, down: Key.Down, left: Key.Left, right: Key.Right });

function spoken({ kind, keys, ticks }: Entry): string {
  if (keys === 0) return `${kind} for ${counted(ticks, "tick")}`;
  const way = allOf(KEY_NAMES.flatMap(([name, key]) => (keys & key ? name : [])));
  return kind === "step" ? way : `${way} ${kind}`.trim();
}

/** A wait shows its ticks, and a move its letter. */
function shown({ kind, keys, text, ticks }: Entry): string {
  return keys === 0 ? String(ticks) : kind === "click" ? "◎" : text[0];
}

function MoveRow({ desk, row: { second, entries } }: { desk: RouteDesk; row: Row }): JSX.Element {
  const { expert } = desk;
  const start = entries[0].tick;
  const end = entries.at(-1)!.tick + entries.at(-1)!.ticks;
  // Only the row that the position is in is drawn again as time passes.
  const now = useMemo(
    () => computed(() => Math.max(start - 1, Math.min(expert.ticksRun.value, end))),
    [start, end],
  ).value;
  const edit = desk.edit.value;
  const rowEnd = (second + 1) * TICKS_PER_SECOND;
  return (
    <li>
      <span class="route-second">{Math.floor(Number(expert.clockAt(second * TICKS_PER_SECOND)))}</span>
      <div>
        {entries.map((entry) => {
          const { kind, tick, ticks } = entry;
          const isNow = tick <= now && now < tick + ticks;
          const marks = [
            tick > now && "ahead",
            edit && tick >= edit.editStart && tick < edit.editEnd && "edited",
            tick === edit?.departure && "departs",
          ];
          const label = `${spoken(entry)}, at ${expert.clockAt(tick)}`;
          return (
            <button
              type="button"
              class={[kind, ...marks].filter(Boolean).join(" ")}
              style={{ "--ticks": entry.keys ? Math.min(ticks, STEP_TICKS) : Math.min(ticks, rowEnd - tick) }}
              aria-current={isNow}
              aria-label={label}
              title={label}
              tabindex={isNow ? 0 : -1}
              onClick={() => desk.goTo(tick)}
            >
              {shown(entry)}
            </button>
          );
        })}
      </div>
    </li>
  );
}

function Summary({ desk }: { desk: RouteDesk }): JSX.Element {
  const { expert, player } = desk;
  const played = desk.played.value;
  const edit = desk.edit.value;
  const target = player.recordings.toBeat.value;
  const lead = target && played.outcome === "won" ? target.score - played.endTick : undefined;
  const standing = lead ? `, ${seconds(lead)} ${lead > 0 ? "slower" : "quicker"} than this` : "";
  const departure = edit?.departure === undefined ? undefined : Math.min(edit.departure, played.endTick);
  const where = "Go to where Chip leaves the old route";
  return (
    <div class="route-summary">
      <p role={edit && "status"}>
        <b class={played.outcome}>{describeEnd(played, expert)}</b>{" "}
        {edit && describeGain(played, edit.before)}
        {departure !== undefined && "It leaves the old route."}
        {target && <small>{`To beat: ${expert.clockAt(target.score)}${standing}.`}</small>}
      </p>
      {departure !== undefined && (
        <Button
          label={expert.clockAt(departure)}
          title={where}
          aria-label={`${where}, at ${expert.clockAt(departure)}`}
          icon="flag"
          kind="small danger"
          run={() => desk.goTo(departure)}
        />
      )}
    </div>
  );
}

export function MovesTab({ desk }: { desk: RouteDesk }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const rows = desk.rows.value;
  const rowNow = useComputed(() =>
    desk.rows.value.findLastIndex(({ entries }) => entries[0].tick <= desk.expert.ticksRun.value),
  );
  const first = useComputed(() => Math.floor(Math.max(0, rowNow.value) / MOST_ROWS) * MOST_ROWS).value;
  useSignalEffect(() => {
    const index = rowNow.value % MOST_ROWS;
    // Not `scrollIntoView`, which would also scroll a page that embeds the player.
    const request = requestAnimationFrame(() => {
      const box = list.current?.parentElement;
      const row = list.current?.children[index] as HTMLElement | undefined;
      if (!box || !row) return;
      const lowest = row.offsetTop + 2 * row.offsetHeight - box.clientHeight;
      box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), row.offsetTop);
    });
    return () => cancelAnimationFrame(request);
  });
  const jump = (label: string, row?: Row): JSX.Element | undefined =>
    row && <Button label={label} kind="small quiet" run={() => desk.goTo(row.entries[0].tick)} />;
  if (rows.length === 0)
    return (
      <div class="dock-page">
        <p class="muted">
          Your moves show here as you play. You can also paste a route, or type one under Text.
        </p>
      </div>
    );
  return (
    <div class="route-moves">
      <Summary desk={desk} />
      <div class="route-scroll" tabindex={0} role="group" aria-label="Move list">
        {jump("Earlier moves", rows[first - 1])}
        <ol ref={list} class="route-list">
          {rows.slice(first, first + MOST_ROWS).map((row) => (
            <MoveRow key={row.entries[0].tick} desk={desk} row={row} />
          ))}
        </ol>
        {jump("Later moves", rows[first + MOST_ROWS])}
        <p class="route-key" aria-hidden="true">
          <i class="boost">boost</i> <i class="refused">refused</i> <i class="wait">ticks waited</i>{" "}
          <i class="slide">ticks slid</i>
        </p>
      </div>
    </div>
  );
}
