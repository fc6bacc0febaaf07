/** The inspector: a tool in the dock, which shows the machine's insides. See docs/inspector.md. */
import "../play/dock-tabs.css";
import "./inspector.css";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Register } from "../../../vm/registers.ts";
import type { Cartridge } from "../../../vm/types.ts";
import { Button, Icon } from "../../ui/widgets.tsx";
import type { Play } from "../play/context.ts";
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

/** `cartridge` has its own art, whatever tileset the player has. */
function Inspector({ inspection, cartridge }: TabProps & { cartridge: Cartridge }): JSX.Element {
  const display = useRef<HTMLDivElement>(null);
  const pressedByKey = useRef<HTMLButtonElement | null>(null);
  const { tab, array } = inspection.choices.value;
  const View = VIEWS[tab];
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
    if (button && (!button.isConnected || button.disabled)) display.current!.focus();
  });
  function onClick({ target, detail }: MouseEvent): void {
    if (detail === 0) pressedByKey.current = (target as Element).closest("button");
  }

  return (
    <div class="inspector" onClickCapture={onClick}>
      <div class="dock-tabs" role="group" aria-label="What to show">
        {TABS.map((name) => (
          <button type="button" aria-pressed={name === tab} onClick={() => inspection.choose({ tab: name })}>
            {name}
          </button>
        ))}
      </div>
      <div
        ref={display}
        key={`${tab} ${array}`}
        class="dock-display inspector-display"
        role="group"
        aria-label={tab}
        tabindex={0}
      >
        <View inspection={inspection} cartridge={cartridge} />
      </div>
      <Notice inspection={inspection} />
    </div>
  );
}

export function openInspector(play: Play): void {
  const { cartridge } = play.player.recordings.pack;
  // What the dock has may be an earlier inspector, which must close first.
  play.setDock(null);
  const inspection = new Inspection(play.player, play.options.inspector);
  play.setDock({
    title: "Inspector",
    Bar: () => <Transport inspection={inspection} />,
    Body: () => <Inspector inspection={inspection} cartridge={cartridge} />,
    close: (isLeaving) => isLeaving || inspection.close(),
  });
}
