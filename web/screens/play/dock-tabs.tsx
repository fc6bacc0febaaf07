/** A dock's body as tabs. */
import "./dock-tabs.css";
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";

export function DockTabs({
  chosen,
  tabs,
}: {
  chosen: Signal<string>;
  tabs: Record<string, JSX.Element>;
}): JSX.Element {
  return (
    <div class="dock-tabbed">
      <div class="dock-tabs" role="group" aria-label="What to show">
        {Object.keys(tabs).map((name) => (
          <button type="button" aria-pressed={name === chosen.value} onClick={() => (chosen.value = name)}>
            {name}
          </button>
        ))}
      </div>
      <div key={chosen.value} class="dock-display">
        {tabs[chosen.value]}
      </div>
    </div>
  );
}
