/** Choosing a replay to race, and its ghost on the board. */
import { useComputed, useSignalEffect } from "@preact/signals";
import { dequal } from "dequal/lite";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Replay } from "../../../../tools/replay/replay.ts";
import { quickestEngine } from "../../../../vm/engines/quickest.ts";
import { Machine } from "../../../../vm/machine.ts";
import { TilePicture } from "../../../ui/tile-picture.tsx";
import { Button } from "../../../ui/widgets.tsx";
import type { Expert } from "../expert/expert.ts";
import type { RouteDesk } from "./desk.ts";
import { Ghost } from "./ghost.ts";
import { describeEnd } from "./wording.ts";

/** The art has so many pictures of Chip for each way that he faces, and the first stands. */
const POSES = 3;

function GhostMark({ expert, ghost }: { expert: Expert; ghost: Ghost }): JSX.Element {
  const { player } = expert;
  const element = useRef<HTMLDivElement>(null);
  const place = useComputed(() => ghost.placeAt(player.position.value, player.tuning.ahead > 0));
  const facing = useComputed(() => place.value.facing).value;
  useSignalEffect(() => {
    const { x, y, isDone } = place.value;
    element.current!.style.transform = `translate(${100 * x}%, ${100 * y}%)`;
    element.current!.classList.toggle("done", isDone);
  });
  const { art } = player.cartridge.rom;
  return (
    <div ref={element} class="route-ghost">
      <TilePicture art={art} tiles={[art.names.player + POSES * facing]} />
    </div>
  );
}

function race(expert: Expert, name: string, replay: Replay): void {
  const { recordings, level } = expert.player;
  const ghost = new Ghost(new Machine(recordings.pack.cartridge, { engine: quickestEngine }), level, replay);
  expert.ghost.value = { name, Mark: () => <GhostMark expert={expert} ghost={ghost} /> };
}

export function GhostTab({ desk, onRace }: { desk: RouteDesk; onRace: () => void }): JSX.Element {
  const { expert, player } = desk;
  const { recordings } = player;
  const [best] = recordings.bests.value;
  const target = recordings.toBeat.value;
  const stored = useMemo(() => {
    const others = recordings.solutions().filter(({ replay }) => !dequal(replay, target?.replay));
    const named = [
      ...(best ? [{ name: "Your best", replay: best.replay }] : []),
      ...(target ? [{ name: "The time to beat", replay: target.replay }] : []),
      ...others.map(({ replay }, index) => ({
        name: `Solution ${others.length > 1 ? index + 1 : ""}`.trim(),
        replay,
      })),
    ];
    return named.map(({ name, replay }) => ({ name, played: desk.play(replay) }));
  }, [best, target]);
  const onScreen = { name: "This game", played: desk.played.value };
  const choices = onScreen.played.route.moves.length > 0 ? [...stored, onScreen] : stored;
  const chosen = expert.ghost.value?.name;
  return (
    <div class="dock-page">
      <div class="row">
        <Button
          label="Race from the start"
          icon="restart"
          kind="small primary"
          disabled={!chosen}
          run={onRace}
        />
        <Button
          label="No ghost"
          kind="small"
          disabled={!chosen}
          run={() => (expert.ghost.value = undefined)}
        />
      </div>
      <div class="route-choices" role="group" aria-label="Ghost">
        {choices.map(({ name, played }) => (
          <Button label={name} aria-pressed={name === chosen} run={() => race(expert, name, played.replay)}>
            <small>{describeEnd(played, expert)}</small>
          </Button>
        ))}
      </div>
      <p class="muted">
        {choices.length > 0
          ? "The replay that you choose plays beside you, tick for tick. A win then counts as assisted."
          : "There is nothing to race yet. Play the level, or add its solutions."}
      </p>
    </div>
  );
}
