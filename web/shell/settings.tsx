/** The settings page, which is also where progress is exported and imported. */
import type { FunctionComponent, JSX } from "preact";
import { PAGE_GAMES } from "../games/index.ts";
import { SettingsForm } from "../play/settings-form.tsx";
import type { SettingsProps } from "../play/types.ts";
import { exportStore } from "../store/backup.ts";
import { store } from "../store/browser.ts";
import { draftList } from "../store/drafts.ts";
import { download } from "../ui/download.ts";
import { withErrorDialog } from "../ui/error-dialog.ts";
import { pickFiles } from "../ui/read-files.ts";
import { toast } from "../ui/toast.ts";
import { Button, CheckField } from "../ui/widgets.tsx";
import { importProgress } from "./import-progress.tsx";
import { Section, titledMenu } from "./page.tsx";
import type { Screen } from "./router.ts";

interface GameSection {
  name: string;
  Form?: FunctionComponent<SettingsProps>;
}

function SettingsPage({ games }: { games: GameSection[] }): JSX.Element {
  const save = async (): Promise<void> => {
    download("tilecart-progress.json", await exportStore());
    if (draftList.value.failure === "late")
      toast("The browser was too slow to give the editor's drafts, so the file lacks them.", "error");
  };
  const load = (): void =>
    pickFiles("file", (files) => withErrorDialog(async () => importProgress((await files)[0])));
  return (
    <div class="columns">
      <Section title="Playing">
        <SettingsForm settings={store.settings} onSettings={store.changeSettings} />
      </Section>
      <div class="stack">
        {games.map(
          ({ name, Form }) =>
            Form && (
              <Section title={name}>
                <Form settings={store.settings} onSettings={store.changeSettings} />
              </Section>
            ),
        )}
        <Section title="Levels">
          <CheckField
            label="Unlock all levels"
            value={!!store.read("unlockAll")}
            set={(on) => store.write("unlockAll", "", on)}
          />
          <p class="muted">No pack or run will ask for a password.</p>
        </Section>
        <Section title="Your progress">
          <p class="muted">
            One file holds your wins, replays, snapshots, passwords, settings, packs and drafts. Importing
            adds to what is here, and keeps the better of two results.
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

export async function settingsScreen(): Promise<Screen> {
  // Offline on a first visit, the page opens without the games' own parts.
  const games = await Promise.all(
    PAGE_GAMES.map(async ({ name, settings }) => ({ name, Form: await settings?.().catch(() => undefined) })),
  );
  return titledMenu("Settings", <SettingsPage games={games} />);
}
