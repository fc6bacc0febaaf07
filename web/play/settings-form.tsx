/** The settings for playing, as a form. */
import "./forms.css";
import type { JSX } from "preact";
import { type Settings, SPEEDS } from "../store/settings.ts";
import { CheckField, Choice, Field } from "../ui/widgets.tsx";
import { KeyBindings, PadBindingsForm } from "./bindings.tsx";
import type { SettingsProps } from "./types.ts";

export { ControlsTable } from "./bindings.tsx";

export function SettingsForm(props: SettingsProps): JSX.Element {
  const settings = props.settings.value;
  const bind = <Name extends keyof Settings>(
    name: Name,
  ): { value: Settings[Name]; set: (value: Settings[Name]) => void } => ({
    value: settings[name],
    set: (value) => props.onSettings({ [name]: value }),
  });
  return (
    <div class="play-settings">
      <div class="play-pair">
        <Field label="Volume">
          <input
            type="range"
            min={0}
            max={100}
            step={5}
            value={settings.volume}
            onInput={({ currentTarget }) => props.onSettings({ volume: Number(currentTarget.value) })}
          />
        </Field>
        <CheckField label="Mute" {...bind("muted")} />
      </div>
      <div class="play-pair">
        <Choice
          label="Timed games' speed"
          options={SPEEDS.map((speed) => [speed, `${speed}×`])}
          {...bind("speed")}
        />
        <Choice
          label="On-screen pad"
          options={[
            ["auto", "Automatic"],
            ["on", "Always"],
            ["off", "Never"],
          ]}
          {...bind("touchPad")}
        />
      </div>
      <CheckField label="Step mode: time passes only as I move" {...bind("stepMode")} />
      <p class="muted">
        In a timed game, a win with step mode, a slower speed, undo, rewind or the whole map is marked as
        assisted.
      </p>
      <CheckField label="Open large Sokoban boards whole" {...bind("autoOverview")} />
      <CheckField label="Always show the whole board in games that are not timed" {...bind("overview")} />
      <CheckField label="Warn me when a Sokoban box is stuck" {...bind("deadlockWarning")} />
      <CheckField label="Show a pack's story between levels" {...bind("story")} />
      <KeyBindings {...props} />
      <PadBindingsForm {...props} />
    </div>
  );
}
