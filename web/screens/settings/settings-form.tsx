/** The settings for playing, as a form. */
import "./forms.css";
import type { JSX } from "preact";
import { type Settings, SPEEDS } from "../../model/settings.ts";
import { CheckField, Choice, Field, type FieldProps } from "../../ui/widgets.tsx";
import { KeyBindingsForm, PadBindingsForm, type SettingsProps } from "./bindings.tsx";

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
    set: (value) => props.settings.change({ [name]: value }),
  });
  return (
    <div class="play-settings">
      <div class="pair play-pair">
        <Slider
          label="Effects volume"
          value={settings.volume}
          set={(volume) => props.settings.change({ volume, musicVolume })}
        />
        <CheckField label="Mute" {...bind("muted")} />
      </div>
      <div class="pair play-pair">
        <Slider label="Music volume" {...bind("musicVolume")} value={musicVolume} />
        <CheckField label="Music" {...bind("music")} />
      </div>
      <div class="pair play-pair">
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
      <Choice
        label="Show the whole board, in games that are not timed"
        options={[
          ["large", "When it is larger than the screen"],
          ["always", "Always"],
          ["never", "Never"],
        ]}
        {...bind("wholeBoard")}
      />
      <CheckField label="Show a pack's story between levels" {...bind("story")} />
      <KeyBindingsForm {...props} />
      <PadBindingsForm {...props} />
    </div>
  );
}
