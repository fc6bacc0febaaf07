/** The inspector: a second unit beside the console, which shows the machine's insides. See docs/inspector.md. */
import "./dock.css";
import "./inspector.css";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Register } from "../../../vm/registers.ts";
import type { Cartridge } from "../../../vm/types.ts";
import { Button, Icon } from "../../ui/widgets.tsx";
import type { Play } from "../play/context.ts";
import { display } from "../play/devices.ts";
import { ArtTab } from "./art-tab.tsx";
import { CartridgeTab } from "./cartridge-tab.tsx";
import { TABS } from "./choices.ts";
import { CodeTab } from "./code-tab.tsx";
import { Inspection } from "./inspection.ts";
import { MemoryTab } from "./memory-tab.tsx";
import type { TabProps } from "./parts.tsx";
import { RegistersTab } from "./registers-tab.tsx";

const VIEWS = {
  Registers: RegistersTab,
  Memory: MemoryTab,
  Art: ArtTab,
  Code: CodeTab,
  Cartridge: CartridgeTab,
};
const SCROLL_KEYS = ["PageUp", "PageDown", "Home", "End"];

/** Where the inspector goes, by the play screen's size. dock.css has each layout. */
function dockFor({ clientWidth: width, clientHeight: height }: HTMLElement): string {
  if (width <= height) return "shared-column";
  return width >= 1000 && height > 520 ? "beside" : "shared-row";
}

function Transport({ inspection }: TabProps): JSX.Element {
  const { player } = inspection;
  const { position, timeline, watching, fault } = player;
  // These change in every frame. Signals given as text reach the page without rendering.
  const frame = useComputed(() => (fault.value ? player.machine.read(Register.Frame) : position.value));
  const end = useComputed(() => {
    const length = timeline.value?.length ?? 0;
    return position.value < length ? `of ${length}` : "";
  });
  const [isRunning, canRun] = [inspection.isRunning.value, inspection.canRun];
  const step = (frames: number): JSX.Element => {
    const [count, isBack] = [Math.abs(frames), frames < 0];
    const label = `${count === 1 ? "1 frame" : `${count} frames`} ${isBack ? "back" : "forward"}`;
    return (
      <button
        type="button"
        class="button small"
        aria-label={label}
        title={label}
        aria-disabled={!isBack && !canRun}
        onClick={() => inspection.step(frames)}
      >
        {isBack && <Icon name="left" />}
        {count}
        {!isBack && <Icon name="right" />}
      </button>
    );
  };
  return (
    <div class="inspector-transport" role="group" aria-label="Step by frames">
      {step(-10)}
      {step(-1)}
      <Button
        label={isRunning ? "Pause the machine" : "Run the machine"}
        icon={isRunning ? "pause" : "play"}
        kind={`small square ${isRunning ? "" : "primary"}`}
        aria-disabled={!canRun}
        run={() => inspection.toggleRunning()}
      />
      {step(1)}
      {step(10)}
      <p class="inspector-frame">
        <small>{watching.value ? "Replay" : "Frame"}</small> <b>{frame}</b> <small>{end}</small>
      </p>
    </div>
  );
}

function Notice({ inspection: { player } }: TabProps): JSX.Element {
  const isAssist = player.realtime && !player.watching.value && player.status.value.outcome === "playing";
  const { fault, timeline } = player;
  const wayBack = timeline.value?.position ? " Step back to see what led to it." : "";
  return (
    <p class={`inspector-notice ${fault.value ? "fault" : ""}`} role="status">
      {fault.value
        ? `This is the state at the fault.${wayBack}`
        : isAssist && "The inspector makes this attempt assisted."}
    </p>
  );
}

interface InspectorProps extends TabProps {
  play: Play;
  /** With its own art, whatever tileset the player has. */
  cartridge: Cartridge;
  close: () => void;
}

function Inspector({ play, inspection, cartridge, close }: InspectorProps): JSX.Element {
  const element = useRef<HTMLElement>(null);
  const pressedByKey = useRef<HTMLButtonElement | null>(null);
  const { tab, array } = inspection.choices.value;
  const View = VIEWS[tab];
  // This runs before the console measures its own room.
  useLayoutEffect(() => {
    const screen = element.current!.parentElement!;
    screen.dataset.inspector = dockFor(screen);
    return () => void delete screen.dataset.inspector;
  }, [display.value]);
  useLayoutEffect(() => {
    let request = requestAnimationFrame(function onFrame(now) {
      request = requestAnimationFrame(onFrame);
      inspection.refresh(now);
    });
    return () => cancelAnimationFrame(request);
  }, []);

  // A button that opens an array or follows a call goes away, and would take the focus with it.
  useLayoutEffect(() => {
    const button = pressedByKey.current;
    pressedByKey.current = null;
    if (button && (!button.isConnected || button.disabled))
      element.current!.querySelector<HTMLElement>(".inspector-display")!.focus();
  });

  /** A field keeps its keys from the game, and Esc gives them back. */
  function onKeyDown(event: KeyboardEvent): void {
    const isInField = (event.target as Element).matches("input, select");
    if (isInField || SCROLL_KEYS.includes(event.key)) event.stopPropagation();
    if (isInField && event.key === "Escape") play.focus();
  }
  function onClick({ target, detail }: MouseEvent): void {
    const button = (target as Element).closest("button");
    // A clicked button takes no focus, so a field would keep it.
    if (button && detail > 0) play.focus();
    else pressedByKey.current = button;
  }
  const keepFromGame = (event: Event): void => event.stopPropagation();

  return (
    <aside
      ref={element}
      class="inspector"
      aria-label="Inspector"
      onKeyDown={onKeyDown}
      onClickCapture={onClick}
      onCopy={keepFromGame}
      onPaste={keepFromGame}
    >
      <h2>
        <span class="lettering">Inspector</span>
      </h2>
      <Transport inspection={inspection} />
      <Button label="Close the inspector" icon="close" kind="small square inspector-close" run={close} />
      <div class="inspector-tabs" role="group" aria-label="What to show">
        {TABS.map((name) => (
          <button type="button" aria-pressed={name === tab} onClick={() => inspection.choose({ tab: name })}>
            {name}
          </button>
        ))}
      </div>
      <div key={`${tab} ${array}`} class="inspector-display" role="group" aria-label={tab} tabindex={0}>
        <View inspection={inspection} cartridge={cartridge} />
      </div>
      <Notice inspection={inspection} />
    </aside>
  );
}

export function openInspector(play: Play): void {
  const { cartridge } = play.player.recordings.pack;
  if (play.inspector.value) return;
  const inspection = new Inspection(play.player, play.options.inspector);
  function close(): void {
    inspection.close();
    play.inspector.value = null;
    play.focus();
  }
  const View = (): JSX.Element => (
    <Inspector play={play} inspection={inspection} cartridge={cartridge} close={close} />
  );
  play.inspector.value = { View, close };
}
