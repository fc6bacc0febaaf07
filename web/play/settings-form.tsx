/** The settings for playing, as a form. */
import "./forms.css";
import type { JSX } from "preact";
import { type Settings, SPEEDS } from "../store/settings.ts";
import { CheckField, Choice, Field, type FieldProps } from "../ui/widgets.tsx";
import { KeyBindings, PadBindingsForm } from "./bindings.tsx";
import type { SettingsProps } from "./types.ts";

export { ControlsTable } from "./bindings.tsx";

function Slider({ label, value, set }: FieldProps<number>): JSX.Element {
  return (
    <Field label={label}>
      <input
        type="range"
        min={0}
        max={100}
        step={5}
        value={value}
        onInput={({ currentTarget }) => set(Number(currentTarget.value))}
      />
    </Field>
  );
}

export function SettingsForm(props: SettingsProps): JSX.Element {
  const settings = props.settings.value;
  // It is stored with the other volume, so that one slider never moves the other.
  const musicVolume = settings.musicVolume ?? settings.volume;
  const bind = <Name extends keyof Settings>(
    name: Name,
  ): { value: Settings[Name]; set: (value: Settings[Name]) => void } => ({
    value: settings[name],
    set: (value) => props.onSettings({ [name]: value }),
  });
  return (
    <div class="play-settings">
      <div class="play-pair">
        <Slider
          label="Effects volume"
          value={settings.volume}
          set={(volume) => props.onSettings({ volume, musicVolume })}
        />
        <CheckField label="Mute" {...bind("muted")} />
      </div>
      <div class="play-pair">
        <Slider label="Music volume" {...bind("musicVolume")} value={musicVolume} />
        <CheckField label="Music" {...bind("music")} />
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
