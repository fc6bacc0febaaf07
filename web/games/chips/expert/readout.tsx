/** The expert's part of the panel: how the game on the screen started, the exact clock, and the steps through time. */
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { moversOf } from "../../../../tools/games/chips/movers.ts";
import type { Command } from "../../../model/commands.ts";
import { keyLabel } from "../../../screens/play/keyboard.ts";
import { openExpertDialog } from "./dialog.tsx";
import { type Expert, EXPERT_COMMANDS } from "./expert.ts";

const STEP_ICONS = {
  halfBack: "m11 6-6 6 6 6m8-12-6 6 6 6",
  tickBack: "m15 6-6 6 6 6",
  tickForward: "m9 6 6 6-6 6",
  halfForward: "m5 6 6 6-6 6m8-12 6 6-6 6",
} satisfies Partial<Record<Command, string>>;

function Steps({ expert }: { expert: Expert }): JSX.Element {
  const { player } = expert;
  // These change in every tick. Signals given as text reach the page without rendering.
  const clock = useComputed(() => expert.clock);
  const tick = useComputed(() => (expert.ticksRun.value > 0 ? `tick ${expert.ticksRun.value - 1}` : "start"));
  const button = (command: keyof typeof STEP_ICONS): JSX.Element => {
    const label = EXPERT_COMMANDS[command].label.replace(/ \(.*/, "");
    const keys = player.settings.value.keys[command].map(keyLabel).join(" or ");
    return (
      <button
        type="button"
        class="button small square"
        aria-label={label}
        title={keys ? `${label}: ${keys}` : label}
        onClick={() => expert.command(command)}
      >
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={STEP_ICONS[command]} />
        </svg>
      </button>
    );
  };
  return (
    <div class="expert-steps" role="group" aria-label="Step by ticks">
      {button("halfBack")}
      {button("tickBack")}
      <p class="expert-clock">
        <b>{clock}</b> <small>{tick}</small>
      </p>
      {button("tickForward")}
      {button("halfForward")}
    </div>
  );
}

function describeStart(expert: Expert): string {
  const { timeline, watching, machine } = expert.player;
  const { options = 0, seed } = timeline.value ?? {};
  const [step, slide] = expert.choices.map((choice) => expert.valueOf(choice, options).label);
  const showsOverlay = expert.showsOverlay.value;
  const assists = [
    seed === expert.start.value.seed && "seed",
    showsOverlay && "overlay",
    expert.ghost.value && "ghost",
  ].filter(Boolean);
  const parts = [
    `${step} step`,
    slide && `slide ${slide.toLowerCase()}`,
    watching.value ? `seed ${seed}` : assists.length > 0 && `assist: ${assists.join(", ")}`,
    showsOverlay && !moversOf(machine) && "the monsters of these rules cannot be numbered",
  ];
  return parts.filter(Boolean).join(" · ");
}

export function Readout({ expert }: { expert: Expert }): JSX.Element | null {
  const { status, timeline } = expert.player;
  // In an ordinary game under way, the room belongs to the level's hint.
  if (status.value.hasBegun && !expert.canStep && !timeline.value?.options) return null;
  return (
    <div class="expert-readout">
      {expert.canStep && <Steps expert={expert} />}
      <button
        type="button"
        class="expert-start"
        title="Expert tools"
        onClick={() => openExpertDialog(expert)}
      >
        {describeStart(expert)}
      </button>
    </div>
  );
}
