/** A pack's own page: its credits, what can be done with it, and its levels. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError } from "../../tools/core/problem.ts";
import { encodeCartridge } from "../../vm/cartridge/sections.ts";
import { download } from "../ui/download.ts";
import { withErrorDialog } from "../ui/error-dialog.ts";
import { Lettering } from "../ui/lettering.tsx";
import { Button } from "../ui/widgets.tsx";
import { editAddress, packAddress, playAddress } from "./addresses.ts";
import { CartridgeView } from "./cartridge-view.tsx";
import { pickSideFiles } from "./import-files.tsx";
import { CardContent, describeBest, LevelGrid, type LevelProps, Pager } from "./level-card.tsx";
import { BackLink, Failure, menu } from "./page.tsx";
import { PasswordForm } from "./passwords.tsx";
import { confirmRemoval } from "./remove.ts";
import { go, replaceAddress, type Route, type Screen } from "./router.ts";
import {
  hasBuiltInRules,
  isOwn,
  loadPack,
  packNow,
  packTitle,
  progressIn,
  rulesetChoice,
  type ShelfPack,
} from "./shelf.ts";

/** The level that a part of an address names. */
export function levelNamed(pack: ShelfPack, part: string | undefined): number {
  const level = part ? Number(part) : progressIn(pack).currentLevel;
  if (Number.isInteger(level) && level >= 1 && level <= pack.keys.length) return level;
  throw new InputError({
    message: `"${packTitle(pack)}" has no level ${part}; its last is ${pack.keys.length}`,
  });
}

function Tools({ pack, level }: LevelProps): JSX.Element {
  const kind = "quiet small";
  const save = (): void => download(`${packTitle(pack)}.cart`, encodeCartridge(pack.cartridge));
  return (
    <div class="row pack-tools">
      {!SINGLE_FILE && <Button label="Edit" run={editAddress(pack, level)} icon="pencil" kind={kind} />}
      {hasBuiltInRules(pack) && (
        <Button label="Add solutions" run={pickSideFiles} icon="upload" kind={kind} />
      )}
      <Button label="Download" run={save} icon="download" kind={kind} />
      {isOwn(pack.id) && (
        <Button label="Remove" run={() => confirmRemoval(pack.id)} icon="trash" kind={kind} />
      )}
    </div>
  );
}

function JumpForm({ pack }: { pack: ShelfPack }): JSX.Element {
  const progress = progressIn(pack);
  const what = pack.cartridge.levels.some(({ password }) => password) ? "number or password" : "number";
  function jump(typed: string): string | void {
    const matches = pack.keys.flatMap((_, index) => (progress.isPassword(index + 1, typed) ? index + 1 : []));
    // Levels may share a password, and whoever types it wants the one that is still shut.
    const level = matches.find((match) => progress.isLocked(match)) ?? matches[0] ?? Number(typed);
    if (!pack.keys[level - 1]) return `No level of this pack has that ${what}.`;
    if (matches.length > 0) progress.learnPassword(level);
    void go(playAddress(pack, level));
  }
  return <PasswordForm label={`Level ${what}`} action="Go" submit={jump} />;
}

function Card({ pack, level, ...attributes }: LevelProps): JSX.Element {
  const progress = progressIn(pack);
  const [best, isLocked] = [describeBest(pack, level), progress.isLocked(level)];
  const note = best ?? (progress.attempt(level) && "Under way");
  return (
    <a class="level-card" href={playAddress(pack, level)} {...attributes}>
      <CardContent
        pack={pack}
        level={level}
        mark={best ? "solved" : isLocked ? "locked" : undefined}
        note={note}
      />
      {!isLocked && progress.needsPassword(level) && (
        <small class="level-password">
          <span class="visually-hidden"> password </span>
          {progress.password(level)}
        </small>
      )}
    </a>
  );
}

/** `level` chooses the page. Coming back from a level, or turning a page, also starts there. */
function PackPage({ pack: opened, level, startsThere }: LevelProps & { startsThere: boolean }): JSX.Element {
  const [rules, setRules] = useState(opened.cartridge.rom.rules);
  const pack = packNow(opened.id, rules) ?? opened;
  if (pack instanceof Error) return <Failure error={pack} />;
  const { author, notes, rom } = pack.cartridge;
  const current = progressIn(pack).currentLevel;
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
  const pager = (): JSX.Element => (
    <Pager pack={pack} level={level} turnTo={(to) => go(packAddress(pack, to))} />
  );
  const card = (at: number): JSX.Element => (
    <Card
      pack={pack}
      level={at}
      aria-current={at === current || undefined}
      data-start={startsThere && at === level ? "centred" : undefined}
    />
  );
  return (
    <div class="stack">
      <BackLink />
      <div class="pack-header">
        <CartridgeView pack={pack} />
        <div class="pack-name">
          <h1 tabIndex={-1}>{packTitle(pack)}</h1>
          <p class="muted">{(author && `By ${author}. `) + rom.help}</p>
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
      <div class="list-bar">
        <h2>
          <Lettering text="Levels" />
        </h2>
        {pager()}
        <JumpForm pack={pack} />
      </div>
      <LevelGrid pack={pack} level={level} card={card} />
      {pager()}
    </div>
  );
}

export async function levelsScreen({ parts: [id, part], query }: Route): Promise<Screen> {
  const pack = await loadPack(id, query.get("rules"));
  const view = <PackPage pack={pack} level={levelNamed(pack, part)} startsThere={!!part} />;
  return { ...menu(packTitle(pack), view), pack };
}
