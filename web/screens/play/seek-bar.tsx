/** A slider over the history on the screen: a replay's, or that of the player's own game. */
import { computed, useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FRAME_RATE } from "../../../vm/registers.ts";
import { Button } from "../../ui/widgets.tsx";
import type { PlayProps } from "./context.ts";

function clockTime(frames: number = 0): string {
  const seconds = Math.floor(frames / FRAME_RATE);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function SeekBar({ play }: PlayProps): JSX.Element {
  const { player } = play;
  const slider = useRef<HTMLInputElement>(null);
  // The position changes in every frame, so it reaches the page without rendering.
  const time = useComputed(
    () => `${clockTime(player.position.value)} / ${clockTime(player.timeline.value?.length)}`,
  );
  function show(): void {
    const [input, max] = [slider.current!, player.timeline.value?.length ?? 0];
    // The range comes first, or it would cut the value short.
    Object.assign(input, { max, value: player.position.value, disabled: max === 0 });
  }
  /** While a timed game runs the thumb rests at the end, and painting it in every frame would cost more than the game. */
  function moment(): string {
    const [position, length] = [player.position.value, player.timeline.value?.length];
    const isRunning = player.realtime && !player.status.value.isWaiting && position === length;
    return isRunning ? clockTime(position) : `${position}/${length}`;
  }
  useLayoutEffect(() => computed(moment).subscribe(show), []);
  return (
    <div class="play-seek">
      <input
        ref={slider}
        type="range"
        aria-label="Position"
        aria-valuetext={time}
        title="Drag to go back or forward"
        onPointerDown={show}
        onKeyDown={show}
        onInput={({ currentTarget }) => {
          player.seek(Number(currentTarget.value));
          show();
        }}
      />
      {player.watching.value ? (
        <span class="play-time">{time}</span>
      ) : (
        <Button
          label="Snapshots"
          icon="bookmark"
          kind="small square"
          run={() => play.command("snapshots", true)}
        />
      )}
    </div>
  );
}
