/** A pack's own page: its credits, what can be done with it, and its levels. */
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { encodeCartridge } from "../../../vm/cartridge/encode.ts";
import { aimOf, numberOf, packTitle } from "../../model/pack.ts";
import { download } from "../../ui/download.ts";
import { withErrorDialog } from "../../ui/error-dialog.ts";
import { Button } from "../../ui/widgets.tsx";
import { editAddress, levelNamed, packAddress, playAddress } from "../addresses.ts";
import { app, canEdit, progressIn, withTransfer } from "../app.ts";
import { pickSideFiles } from "../drop.ts";
import { BackLink, Failure, menu } from "../frame.tsx";
import { replaceAddress, type Route, type Screen } from "../router.ts";
import { CartridgeView } from "./cartridge-view.tsx";
import { labelOf } from "./label.ts";
import type { LevelProps } from "./level-card.tsx";
import { PackLevels } from "./pack-levels.tsx";
import { confirmRemoval } from "./remove.ts";

function Tools({ pack, level }: LevelProps): JSX.Element {
  const kind = "quiet small";
  const { shelf, imports } = app.model;
  const save = (): void => download(`${packTitle(pack)}.cart`, encodeCartridge(imports.joinTo(pack)));
  return (
    <div class="row pack-tools">
      {canEdit(pack) && <Button label="Edit" run={editAddress(pack, level)} icon="pencil" kind={kind} />}
      <Button label="Download" run={save} icon="download" kind={kind} />
      {shelf.isAdded(pack.id) && (
        <Button label="Remove" run={() => confirmRemoval(pack.id)} icon="trash" kind={kind} />
      )}
      {app.parts.transfer && <SolutionTools pack={pack} />}
    </div>
  );
}

/** Each shows once it has something to work on. */
function SolutionTools({ pack }: Pick<LevelProps, "pack">): JSX.Element {
  const kind = "quiet small";
  const { shelf, imports } = app.model;
  const manage = (): unknown => withTransfer(({ openSolutionFiles }) => openSolutionFiles(pack));
  const save = (): unknown => withTransfer(({ openExport }) => openExport(pack));
  const isBuiltIn = shelf.hasBuiltInRules(pack);
  const hasFiles = useMemo(() => computed(() => imports.filesFor(pack).length > 0), [pack]).value;
  const carries =
    !shelf.listed(pack.id) && pack.cartridge.levels.some(({ solutions }) => solutions.length > 0);
  const hasWins = progressIn(pack).solvedCount > 0;
  return (
    <>
      {isBuiltIn && <Button label="Add solutions" run={pickSideFiles} icon="upload" kind={kind} />}
      {(hasFiles || carries) && <Button label="Mine or to watch" run={manage} icon="check" kind={kind} />}
      {isBuiltIn && hasWins && <Button label="Export my solutions" run={save} icon="download" kind={kind} />}
    </>
  );
}

function PackPage({ pack: opened, level, startsThere }: LevelProps & { startsThere: boolean }): JSX.Element {
  const [rules, setRules] = useState(opened.cartridge.rom.rules);
  const [isMoreShown, showMore] = useState(false);
  const pack = app.model.shelf.packNow(opened.id, rules) ?? opened;
  if (pack instanceof Error) return <Failure error={pack} />;
  const { author, notes, rom } = pack.cartridge;
  const { currentLevel: current, totalPoints, solvedCount } = progressIn(pack);
  const listed = app.model.shelf.listed(pack.id);
  // Someone who has only opened one of the site's packs needs nothing but the way in.
  const isFamiliar = !listed || solvedCount > 0 || pack.game.rulesets.slice(1).some(({ id }) => id === rules);
  async function switchTo(wanted: string): Promise<void> {
    const chosen = await app.model.shelf.load(opened.id, wanted);
    progressIn(chosen).savePlace(progressIn(chosen).currentLevel);
    if (location.hash.startsWith(`#/pack/${chosen.id}`))
      replaceAddress(packAddress(chosen, startsThere ? level : undefined));
    setRules(wanted);
  }
  const switches = app.model.shelf
    .rulesetChoice(pack)
    .map(({ id, name }) => (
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
        <CartridgeView label={labelOf(pack)} />
        <div class="pack-name">
          <h1 tabIndex={-1}>{packTitle(pack)}</h1>
          <p class="muted">{(author && `By ${author}. `) + aimOf(rom)}</p>
          {(listed?.about ?? listed?.link) && (
            <p>
              {listed.about}{" "}
              {listed.link && (
                <a href={listed.link.url} target="_blank" rel="noopener">
                  {listed.link.text}
                </a>
              )}
            </p>
          )}
          {!!totalPoints && (
            <p class="pack-score">
              Total score <b>{totalPoints.toLocaleString("en")}</b>
            </p>
          )}
        </div>
        <div class="stack pack-actions">
          <div class="row">
            <Button
              label={`Play level ${numberOf(pack, current)}`}
              run={playAddress(pack, current)}
              icon="play"
              kind="primary"
              data-start={!startsThere || undefined}
            />
            {isFamiliar || isMoreShown ? (
              switches.length > 0 && (
                <div class="switch" role="group" aria-label="Rules">
                  {switches}
                </div>
              )
            ) : (
              <Button label="More" kind="quiet" run={() => showMore(true)} />
            )}
          </div>
          {isMoreShown && switches.length > 0 && (
            <p class="muted">The two sets of rules differ in small ways, and each keeps its own results.</p>
          )}
          {(isFamiliar || isMoreShown) && <Tools pack={pack} level={current} />}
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

export async function packScreen({ parts: [id, part], query }: Route): Promise<Screen> {
  const pack = await app.model.shelf.load(id, query.get("rules"));
  const view = <PackPage pack={pack} level={levelNamed(pack, part)} startsThere={!!part} />;
  return { ...menu(packTitle(pack), view), pack };
}
