/** A pack's own page: its credits, what can be done with it, and its levels. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { loadTable, PackLevels } from "../lists/pack-levels.tsx";
import { store } from "../store/browser.ts";
import { withErrorDialog } from "../ui/error-dialog.ts";
import { Button } from "../ui/widgets.tsx";
import { editAddress, levelNamed, packAddress, playAddress } from "./addresses.ts";
import { CartridgeView } from "./cartridge-view.tsx";
import { pickSideFiles } from "./import-files.tsx";
import type { LevelProps } from "./level-card.tsx";
import { BackLink, Failure, menu } from "./page.tsx";
import { confirmRemoval } from "./remove.ts";
import { replaceAddress, type Route, type Screen } from "./router.ts";
import { hasBuiltInRules, isOwn, loadPack, packNow, packTitle, progressIn, rulesetChoice } from "./shelf.ts";

function Tools({ pack, level }: LevelProps): JSX.Element {
  const kind = "quiet small";
  const save = (): Promise<void> =>
    withErrorDialog(async () => {
      const [{ encodeCartridge }, { download }] = await Promise.all([
        import("../../vm/cartridge/encode.ts"),
        import("../ui/download.ts"),
      ]);
      download(`${packTitle(pack)}.cart`, encodeCartridge(pack.cartridge));
    });
  return (
    <div class="row pack-tools">
      {!SINGLE_FILE && <Button label="Edit" run={editAddress(pack, level)} icon="pencil" kind={kind} />}
      <Button label="Download" run={save} icon="download" kind={kind} />
      {isOwn(pack.id) && (
        <Button label="Remove" run={() => confirmRemoval(pack.id)} icon="trash" kind={kind} />
      )}
      {!SINGLE_FILE && <SolutionTools pack={pack} />}
    </div>
  );
}

function SolutionTools({ pack }: Pick<LevelProps, "pack">): JSX.Element {
  const kind = "quiet small";
  const manage = (): Promise<void> =>
    withErrorDialog(async () => (await import("./solution-sets.tsx")).openSolutions(pack));
  const save = (): Promise<void> =>
    withErrorDialog(async () => (await import("./export-solutions.tsx")).openExport(pack));
  const isBuiltIn = hasBuiltInRules(pack);
  return (
    <>
      {isBuiltIn && <Button label="Add solutions" run={pickSideFiles} icon="upload" kind={kind} />}
      <Button label="Mine or to watch" run={manage} icon="check" kind={kind} />
      {isBuiltIn && <Button label="Export my solutions" run={save} icon="download" kind={kind} />}
    </>
  );
}

function PackPage({ pack: opened, level, startsThere }: LevelProps & { startsThere: boolean }): JSX.Element {
  const [rules, setRules] = useState(opened.cartridge.rom.rules);
  const pack = packNow(opened.id, rules) ?? opened;
  if (pack instanceof Error) return <Failure error={pack} />;
  const { author, notes, rom } = pack.cartridge;
  const { currentLevel: current, totalPoints } = progressIn(pack);
  async function switchTo(wanted: string): Promise<void> {
    const chosen = await loadPack(opened.id, wanted);
    progressIn(chosen).savePlace(progressIn(chosen).currentLevel);
    if (location.hash.startsWith(`#/pack/${chosen.id}`))
      replaceAddress(packAddress(chosen, startsThere ? level : undefined));
    setRules(wanted);
  }
  const switches = rulesetChoice(pack).map(({ id, name }) => (
    <Button
      key={id}
      label={`${name} rules`}
      aria-pressed={id === rules}
      run={() => withErrorDialog(() => switchTo(id))}
    />
  ));
  return (
    <div class="stack">
      <BackLink />
      <div class="pack-header">
        <CartridgeView pack={pack} />
        <div class="pack-name">
          <h1 tabIndex={-1}>{packTitle(pack)}</h1>
          <p class="muted">{(author && `By ${author}. `) + rom.help}</p>
          {totalPoints !== undefined && (
            <p class="pack-score">
              Total score <b>{totalPoints.toLocaleString("en")}</b>
            </p>
          )}
        </div>
        <div class="stack pack-actions">
          <div class="row">
            <Button
              label={`Play level ${current}`}
              run={playAddress(pack, current)}
              icon="play"
              kind="primary"
              data-start={!startsThere || undefined}
            />
            {switches.length > 0 && (
              <div class="switch" role="group" aria-label="Rules">
                {switches}
              </div>
            )}
          </div>
          <Tools pack={pack} level={current} />
          {notes && (
            <details>
              <summary>About this pack</summary>
              <p class="notes">{notes}</p>
            </details>
          )}
        </div>
      </div>
      <PackLevels pack={pack} level={level} startsThere={startsThere} />
    </div>
  );
}

export async function levelsScreen({ parts: [id, part], query }: Route): Promise<Screen> {
  const pack = await loadPack(id, query.get("rules"));
  if (store.settings.peek().levelTable) await loadTable().catch(() => {});
  const view = <PackPage pack={pack} level={levelNamed(pack, part)} startsThere={!!part} />;
  return { ...menu(packTitle(pack), view), pack };
}
