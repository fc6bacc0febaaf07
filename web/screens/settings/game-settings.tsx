/** The settings that one game declares. */
import "./forms.css";
import type { JSX } from "preact";
import type { ModelGame } from "../../model/game.ts";
import type { Preferences } from "../../model/settings.ts";
import { CheckField } from "../../ui/widgets.tsx";

export function GameSettings({
  settings,
  game,
}: {
  settings: Preferences;
  game: Pick<ModelGame, "settings">;
}): JSX.Element {
  return (
    <div class="play-settings game-settings">
      {Object.entries(game.settings ?? {}).map(([name, label]) => (
        <CheckField
          label={label}
          value={!!settings.value.games[name]}
          set={(isOn) => settings.changeGameSetting(name, isOn)}
        />
      ))}
    </div>
  );
}
