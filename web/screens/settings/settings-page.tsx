/** The settings page, which is also where progress is exported and imported. */
import type { JSX } from "preact";
import { exportProgress } from "../../model/progress-file.ts";
import { download } from "../../ui/download.ts";
import { withErrorDialog } from "../../ui/error-dialog.ts";
import { pickFiles } from "../../ui/read-files.ts";
import { toast } from "../../ui/toast.ts";
import { Button, CheckField } from "../../ui/widgets.tsx";
import { app } from "../app.ts";
import { Section, titledMenu } from "../frame.tsx";
import type { Screen } from "../router.ts";
import { GameSettings } from "./game-settings.tsx";
import { importProgressFile } from "./import-progress.tsx";
import { SettingsForm } from "./settings-form.tsx";
import { TilesetField } from "./tileset-field.tsx";

function SettingsPage(): JSX.Element {
  const { settings } = app.model;
  const save = async (): Promise<void> => {
    download("tilecart-progress.json", await exportProgress(app.model));
    if (app.model.drafts.listed.value.failure === "late")
      toast("The browser was too slow to give the editor's drafts, so the file lacks them.", "error");
  };
  const load = (): void =>
    pickFiles("file", (files) => withErrorDialog(async () => importProgressFile((await files)[0])));
  return (
    <div class="columns">
      <Section title="Playing">
        <SettingsForm settings={settings} />
      </Section>
      <div class="stack">
        {app.games.map(
          (game) =>
            game.settings && (
              <Section title={game.name}>
                <GameSettings settings={settings} game={game} />
                {game.tileset && app.parts.transfer && <TilesetField game={game.id} {...game.tileset} />}
              </Section>
            ),
        )}
        <Section title="Levels">
          <CheckField
            label="Unlock all levels"
            value={settings.value.unlockAll}
            set={(unlockAll) => settings.change({ unlockAll })}
          />
          <p class="muted">No pack or run will ask for a password.</p>
        </Section>
        <Section title="Your progress">
          <p class="muted">
            One file holds your wins, replays, snapshots, passwords, settings, packs, drafts and tileset.
            Importing adds to what is here, and removes nothing.
          </p>
          <div class="row">
            <Button label="Export" run={() => withErrorDialog(save)} icon="download" />
            <Button label="Import" run={load} icon="upload" />
          </div>
        </Section>
      </div>
    </div>
  );
}

export function settingsScreen(): Screen {
  return titledMenu("Settings", <SettingsPage />);
}
