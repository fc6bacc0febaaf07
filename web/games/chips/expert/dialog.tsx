/** The dialog of the expert tools: how the level starts, and the game's settings. */
import type { JSX } from "preact";
import { GameSettings } from "../../../screens/settings/game-settings.tsx";
import { openDialog } from "../../../ui/dialog.tsx";
import { CheckField, Choice, NumberField } from "../../../ui/widgets.tsx";
import type { Expert } from "./expert.ts";

/** A TWS holds 31 bits of it. */
const MAX_SEED = 2 ** 31 - 1;

function StartForm({ expert }: { expert: Expert }): JSX.Element {
  const { options, seed } = expert.start.value;
  const shownSeed = (expert.player.timeline.value?.seed ?? 0) & MAX_SEED;
  return (
    <div class="play-settings">
      <div class="pair play-pair">
        {expert.choices.map((choice) => (
          <Choice
            label={choice.label}
            options={choice.values.map(({ label }, index) => [index, label])}
            value={choice.values.indexOf(expert.valueOf(choice, options))}
            set={(index) => expert.choose(choice, choice.values[index])}
          />
        ))}
      </div>
      <div class="pair play-pair">
        <CheckField
          label="Fix the seed (a win counts as assisted)"
          value={seed !== undefined}
          set={(isFixed) => expert.fixSeed(isFixed ? shownSeed : undefined)}
        />
        {seed !== undefined && (
          <NumberField label="Seed" value={seed} most={MAX_SEED} set={(value) => expert.fixSeed(value)} />
        )}
      </div>
      <p class="muted">
        {expert.isFresh
          ? "These hold for each restart of this level."
          : "Your game has begun, so these apply from its next restart."}
      </p>
    </div>
  );
}

export function openExpertDialog(expert: Expert): void {
  const { player } = expert;
  const restart = expert.isFresh ? [] : [{ label: "Restart", run: () => player.restart() }];
  openDialog({
    title: "Expert tools",
    body: [<StartForm expert={expert} />, <GameSettings settings={player.settings} game={player.game} />],
    actions: [...restart, { label: "Done", kind: "primary" }],
  });
}
