/** The game as LURD, and a stretch of moves to play again elsewhere. */
import { signal, type Signal, useComputed, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Turn } from "../../../../tools/game/editing/turning.ts";
import { turnMoves } from "../../../../tools/games/sokoban/play/record.ts";
import { counted } from "../../../../tools/io/wording.ts";
import { sentence } from "../../../screens/play/cards.ts";
import { problemsOf } from "../../../ui/problems.tsx";
import { Button } from "../../../ui/widgets.tsx";
import type { SokobanAids } from "../aids/aids.tsx";
import { copy } from "../clipboard.tsx";
import { fitMoves, movesIn } from "./paste.ts";

/** It stays from level to level. */
const stretch = signal("");
/** The stretch is tried again after every move, which a long one would slow down. */
const MOST_TRIED = 2000;

interface MovesProps {
  aids: SokobanAids;
  /** The length of the record where the player began a stretch. */
  mark: Signal<number | undefined>;
  paste: (text: string) => void;
}

function Record({ aids: { position }, mark }: MovesProps): JSX.Element {
  const [box, now] = [useRef<HTMLParagraphElement>(null), useRef<HTMLElement>(null)];
  const played = position.played.value;
  const timeline = position.player.timeline.value;
  const isAtEnd = !timeline || timeline.position === timeline.length;
  const whole = useMemo(
    () => (isAtEnd ? "" : position.recordOf(timeline.replay(timeline.length))),
    [timeline, isAtEnd || timeline.length],
  );
  const ahead = whole.startsWith(played) ? whole.slice(played.length) : "";
  const from = Math.min(mark.value ?? Infinity, played.length);
  useLayoutEffect(() => {
    box.current!.scrollTop = now.current!.offsetTop - box.current!.clientHeight / 2;
  }, [played]);
  function take(): void {
    // Text that is selected in the record comes first.
    const selection = getSelection();
    const selected = box.current!.contains(selection?.anchorNode ?? null) ? String(selection).trim() : "";
    stretch.value = selected || played.slice(mark.value === undefined ? 0 : from);
    mark.value = undefined;
    void copy("moves", stretch.value);
  }
  return (
    <>
      <p ref={box} class="sokoban-record" role="group" aria-label="Moves" tabindex={0}>
        {played.slice(0, from)}
        <mark>{played.slice(from)}</mark>
        <i ref={now} />
        <span>{ahead}</span>
      </p>
      <div class="row">
        <Button
          label="Start a stretch"
          icon="flag"
          kind="small"
          aria-pressed={mark.value !== undefined}
          run={() => (mark.value = mark.value === undefined ? played.length : undefined)}
        />
        <Button
          label={mark.value === undefined ? "Copy the moves" : "Copy it"}
          icon="copy"
          kind="small"
          disabled={mark.value === undefined ? played === "" : from === played.length}
          run={take}
        />
      </div>
    </>
  );
}

function Stretch({ aids, paste }: MovesProps): JSX.Element {
  const text = stretch.value;
  const trial = useComputed(() => {
    const { length } = stretch.value.trim();
    try {
      return length > 0 && length <= MOST_TRIED ? fitMoves(aids.position, stretch.value) : "";
    } catch (error) {
      return `${sentence(problemsOf(error)[0].message)}.`;
    }
  });
  useSignalEffect(() => {
    const fit = trial.value;
    const isHere =
      typeof fit !== "string" &&
      (fit.goesOn || aids.position.played.value === "") &&
      !stretch.value.includes("[");
    aids.tried.value = isHere ? fit : null;
    return () => (aids.tried.value = null);
  });
  const fit = trial.value;
  const turn = (way: Turn) => () => (stretch.value = turnMoves(movesIn(text) ?? text, [way]));
  const hasMoves = movesIn(text) !== undefined;
  return (
    <>
      <textarea
        aria-label="Moves to play"
        placeholder="Moves to play, such as 2(ul)R"
        rows={2}
        spellcheck={false}
        autocapitalize="none"
        autocomplete="off"
        value={text}
        onInput={({ currentTarget }) => (stretch.value = currentTarget.value)}
      />
      <div class="row">
        <Button
          label="Play"
          icon="play"
          kind="small primary"
          disabled={!text.trim()}
          run={() => paste(text)}
        />
        <Button
          label="Turn"
          aria-label="Turn the moves"
          icon="turn"
          kind="small"
          disabled={!hasMoves}
          run={turn("turn")}
        />
        <Button
          label="Mirror"
          aria-label="Mirror the moves"
          icon="mirror"
          kind="small"
          disabled={!hasMoves}
          run={turn("mirror")}
        />
      </div>
      <p role="status" class="muted">
        {typeof fit === "string"
          ? (hasMoves || !text.includes("#")) && fit
          : `${counted(fit.moves.length, "move")}, which ${fit.wins ? "win" : "fit"} from ${fit.goesOn ? "here" : "the start"}.`}
      </p>
    </>
  );
}

export function MovesTab(props: MovesProps): JSX.Element {
  return (
    <div class="dock-page sokoban-page">
      <Record {...props} />
      <Stretch {...props} />
    </div>
  );
}
