/** The buttons under the panel, the controls of a replay, and the touch pad. */
import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import type { Command } from "../../model/commands.ts";
import type { Watch } from "../../model/player/watch.ts";
import { SPEEDS } from "../../model/settings.ts";
import type { IconName } from "../../ui/icons.ts";
import { Button, Choice, Icon } from "../../ui/widgets.tsx";
import { buttonsOf } from "./buttons.tsx";
import { leaving, type Play, type PlayProps } from "./context.ts";
import { keyLabel } from "./keyboard.ts";
import { DIRECTIONS, followCross, followHold } from "./pointer.ts";

/** A keyboard or a screen reader clicks without a pointer. */
function tapOnBareClick(play: Play, command: Command): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail !== 0 || (event as PointerEvent).pointerType) return;
    play.command(command, true);
    play.command(command, false);
  };
}

/** The attributes of a button that holds a command for as long as it is pressed. */
function useHold(play: Play, command: Command): object {
  const ref = useCallback(
    (button: HTMLElement | null) => void (button && followHold(button, play, command)),
    [],
  );
  return { ref, onClick: tapOnBareClick(play, command) };
}

export function Tools({ play }: PlayProps): JSX.Element {
  const { status, fault, realtime, overview } = play.player;
  const settings = play.player.settings.value;
  const { canUndo, canRedo, hasBegun } = status.value;
  // A dimmed button can still have the focus, which a disabled one would drop.
  const usable = (isUsable: boolean): object => ({ "aria-disabled": !isUsable || !!fault.value });
  const tool = (command: Command, label: string, icon: IconName, attributes?: object): JSX.Element => (
    <button type="button" class="button" onClick={() => play.command(command, true)} {...attributes}>
      <Icon name={icon} />
      <span>{label}</span>
      <kbd aria-hidden="true">{settings.keys[command].map(keyLabel).find(({ length }) => length === 1)}</kbd>
    </button>
  );
  return (
    <div class="play-tools">
      {tool("undo", "Undo", "undo", usable(canUndo))}
      {tool("redo", "Redo", "redo", usable(canRedo))}
      {tool("rewind", "Rewind", "rewind", { ...usable(hasBegun), ...useHold(play, "rewind") })}
      {tool("restart", "Restart", "restart")}
      {realtime
        ? tool("stepMode", "Step mode", "step", { "aria-pressed": settings.stepMode })
        : tool("overview", "Whole board", "grid", { "aria-pressed": overview.isShown.value })}
      {play.aids ? tool("hint", "Hint", "hint") : tool("pause", "Pause", "pause")}
    </div>
  );
}

export function Deck({ play, watch }: PlayProps & { watch: Watch }): JSX.Element {
  const { player } = play;
  const { timeline, isPlaying, speed } = watch;
  const send = (command: Command) => () => play.command(command, true);
  const setSpeed = (value: number): void => {
    speed.value = value;
    play.focus();
  };
  return (
    <div class="play-deck">
      <div>
        <Button label="Step back" icon="left" kind="square" run={send("left")} />
        <Button
          label={isPlaying.value ? "Pause" : "Play"}
          icon={isPlaying.value ? "pause" : "play"}
          kind="square"
          run={send("pause")}
        />
        <Button label="Step forward" icon="right" kind="square" run={send("right")} />
        <Choice
          label="Replay speed"
          isBare
          value={speed.value}
          set={setSpeed}
          options={SPEEDS.map((each) => [each, `${each}×`])}
        />
      </div>
      <div>
        <Button {...leaving(play, { label: "Take over", run: () => player.takeOver() })} kind="primary" />
        <Button
          label="Whole board"
          icon="grid"
          kind="square"
          aria-pressed={player.overview.isShown.value}
          run={send("overview")}
        />
        <Button
          label="Export"
          icon="download"
          kind="square"
          run={() => play.exportReplay(timeline.replay(timeline.length))}
        />
        <Button
          {...leaving(play, { label: "Stop watching", run: () => player.stopWatching() })}
          icon="close"
          kind="square"
        />
      </div>
    </div>
  );
}

function Round({ play, command, name }: PlayProps & { command: Command; name: string }): JSX.Element {
  return (
    <button class={`play-round ${command}`} tabindex={-1} {...useHold(play, command)}>
      {name}
    </button>
  );
}

export function TouchPad({ play }: PlayProps): JSX.Element {
  const cross = useCallback(
    (element: HTMLElement | null) => void (element && followCross(element, play)),
    [],
  );
  return (
    <div class="play-pad" role="group" aria-label="Touch pad">
      <div ref={cross} class="play-cross">
        {DIRECTIONS.map((name) => (
          <button
            class={`play-arm ${name}`}
            aria-label={`Move ${name}`}
            tabindex={-1}
            onClick={tapOnBareClick(play, name)}
          >
            <Icon name={name} />
          </button>
        ))}
      </div>
      {buttonsOf(play.game, play.player.cartridge.rom).map(([command, name]) => (
        <Round play={play} command={command} name={name} />
      ))}
    </div>
  );
}
