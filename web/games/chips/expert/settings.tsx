/** The settings that are for Chip's Challenge alone. */
import "../../../play/forms.css";
import "./expert.css";
import type { JSX } from "preact";
import { CHIPS } from "../../../../tools/games/chips/info.ts";
import type { SettingsProps } from "../../../play/types.ts";
import { TilesetField } from "../../../tileset/field.tsx";
import { CheckField } from "../../../ui/widgets.tsx";

const FLAGS = [
  ["msPace", "MS at Tile World's pace, 10% slower"],
  ["cellToCell", "MS moves cell to cell, with no glide"],
  ["replayOverlay", "Show monster order and wires in replays"],
  ["playOverlay", "Show monster order and wires in play (an assist)"],
] as const;

export function ChipsSettings({ settings, onSettings }: SettingsProps): JSX.Element {
  return (
    <div class="play-settings expert-settings">
      {FLAGS.map(([name, label]) => (
        <CheckField label={label} value={settings.value[name]} set={(isOn) => onSettings({ [name]: isOn })} />
      ))}
      {!SINGLE_FILE && (
        <TilesetField
          game={CHIPS.id}
          about="Play with your own art, such as Tile World's tiles.bmp. You can also drop it on the page."
          sample={["player", "chip", "block", "bug", "key", "exit"]}
        />
      )}
    </div>
  );
}
