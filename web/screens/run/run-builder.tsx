/** Choosing the levels of a run and putting them in order. */
import "./run.css";
import { signal, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { levelTitle, packTitle, type ShelfPack } from "../../model/pack.ts";
import { USUAL_RUN_LENGTH } from "../../model/run.ts";
import { isPack } from "../../model/shelf.ts";
import { MAX_RUN_LENGTH, type RunStep } from "../../model/store/records.ts";
import { withErrorDialog } from "../../ui/error-dialog.ts";
import { toast } from "../../ui/toast.ts";
import { Button, Choice, Icon } from "../../ui/widgets.tsx";
import { RUN, runAddress } from "../addresses.ts";
import { shelfLabels } from "../pack/label.ts";
import { app, progressIn } from "../app.ts";
import { openAddDialog } from "../drop.ts";
import { titledMenu } from "../frame.tsx";
import { CardContent, type LevelProps, markOf } from "../pack/level-card.tsx";
import { LevelGrid, NO_SEARCH, Paged, SearchBar, SearchStatus, unlockIfTyped } from "../pack/level-list.tsx";
import { LevelPicture } from "../pack/pictures.tsx";
import { findLevels } from "../pack/search.ts";
import { replaceAddress, type Route, type Screen } from "../router.ts";
import { mayEndRun, packOfStep, startRun } from "./run-play.ts";

function sourceOf(pack: ShelfPack): string {
  const ruleset = app.model.shelf.rulesetChoice(pack).find(({ id }) => id === pack.cartridge.rom.rules);
  return packTitle(pack) + (ruleset ? `, ${ruleset.name}` : "");
}

function StepLink({ step, number }: { step: RunStep; number: number }): JSX.Element {
  const loaded = app.model.shelf.packNow(step.pack, step.rules);
  const pack = isPack(loaded) && step.level <= loaded.keys.length && loaded;
  const mark = step.won ? "check" : app.model.run.isLocked(number) && "lock";
  return (
    <a href={runAddress(number)}>
      {pack && <LevelPicture pack={pack} level={step.level} part="map" />}
      <span>
        <b>{step.title}</b>
        <small>
          {mark && <Icon name={mark} />}
          {step.won && "Won. "}
          {pack ? sourceOf(pack) : loaded && "Not on the shelf"}
        </small>
      </span>
    </a>
  );
}

function Lineup(): JSX.Element {
  const { steps, current } = app.model.run;
  const element = useRef<HTMLElement>(null);
  /** The button that should have the focus after a change, which goes along with a step that moves. */
  const focus = useRef("");
  useLayoutEffect(() => {
    const find = (selector: string): HTMLElement | null | undefined =>
      element.current?.querySelector(selector);
    if (focus.current) (find(`[title="${focus.current}"]`) ?? find("h2"))?.focus();
    focus.current = "";
  });
  const move = (number: number, by: number, word: string): unknown =>
    (focus.current = `Move ${app.model.run.move(number, by)} ${word}`);
  function remove(number: number): void {
    focus.current = `Remove ${number}`;
    app.model.run.remove(number);
  }
  async function clear(): Promise<void> {
    if (!(await mayEndRun("Clear"))) return;
    focus.current = "Clear";
    app.model.run.clear();
  }
  const kind = "quiet small square";
  return (
    <section ref={element} class="card stack lineup" aria-label="Your run">
      <h2 tabIndex={-1}>Your run</h2>
      <div class="row">
        {steps.length > 0 && (
          <>
            <Button
              label={current ? "Continue" : "Start the run"}
              run={current ? runAddress(current) : startRun}
              icon="play"
              kind="primary"
            />
            {current && <Button label="Start again" run={startRun} />}
            <Button label="Clear" run={clear} kind="quiet" />
          </>
        )}
      </div>
      <ol>
        {steps.map((step, index) => (
          <li key={index}>
            <StepLink step={step} number={index + 1} />
            <Button
              label={`Move ${index + 1} earlier`}
              run={() => move(index + 1, -1, "earlier")}
              icon="up"
              kind={kind}
            />
            <Button
              label={`Move ${index + 1} later`}
              run={() => move(index + 1, 1, "later")}
              icon="down"
              kind={kind}
            />
            <Button label={`Remove ${index + 1}`} run={() => remove(index + 1)} icon="close" kind={kind} />
          </li>
        ))}
        {Array.from({ length: USUAL_RUN_LENGTH - steps.length }, () => (
          <li class="empty">Choose a level</li>
        ))}
      </ol>
    </section>
  );
}

function stepsOf(pack: ShelfPack, levels: number[]): RunStep[] {
  const step = { pack: pack.name, rules: pack.cartridge.rom.rules, unlocked: false, won: false };
  return levels.map((level) => ({ ...step, level, title: levelTitle(pack, level) }));
}

function firstLevels({ keys }: ShelfPack): number[] {
  return keys.slice(0, USUAL_RUN_LENGTH).map((_, index) => index + 1);
}

/** The player's first choice takes the place of the levels that were suggested. */
function dropSuggestion(): void {
  app.model.run.suggestion.value = [];
}

function addLevels(pack: ShelfPack, levels: number[]): void {
  dropSuggestion();
  if (!app.model.run.add(stepsOf(pack, levels)))
    return toast(`A run has at most ${MAX_RUN_LENGTH} levels.`, "error");
  // On a narrow screen the line-up has scrolled away.
  const lineup = document.querySelector(".lineup");
  if (lineup && lineup.getBoundingClientRect().bottom < 200)
    toast(`${app.model.run.steps.length} in the run`);
}

/** Enough levels that are not in the run yet to make it up to five, or else one. A run starts on an open level. */
function randomLevels(pack: ShelfPack): number[] {
  dropSuggestion();
  const taken = app.model.run.steps.flatMap((step) => (step.pack === pack.name ? step.level : []));
  const free = pack.keys.map((_, index) => index + 1).filter((level) => !taken.includes(level));
  const draw = (from: number[]): number => from.splice(Math.floor(Math.random() * from.length), 1)[0];
  const count = Math.min(free.length, Math.max(1, USUAL_RUN_LENGTH - app.model.run.steps.length));
  const levels = Array.from({ length: count }, () => draw(free)).sort((a, b) => a - b);
  const isOpen = (level: number): boolean => !progressIn(pack).isLocked(level);
  if (app.model.run.steps.length > 0 || isOpen(levels[0])) return levels;
  const first = levels.find(isOpen) ?? draw(free.filter(isOpen));
  return [first, ...levels.filter((level) => level !== first)].slice(0, count);
}

function Status(): JSX.Element {
  return <span class="visually-hidden" role="status">{`${app.model.run.steps.length} in the run`}</span>;
}

/** Without `rules`, the pack has those that it was last played under, or else its own. */
async function showPack(
  shown: Signal<LevelProps>,
  id: string,
  rules?: string,
  level: number = 1,
): Promise<void> {
  const pack = await app.model.shelf.load(id, rules);
  shown.value = { pack, level };
  const query = new URLSearchParams({ pack: id, rules: pack.cartridge.rom.rules, level: String(level) });
  if (location.hash.split("?")[0] === RUN) replaceAddress(`${RUN}?${query}`);
}

function Candidates({ pack, level, turnTo }: LevelProps & { turnTo: (level: number) => void }): JSX.Element {
  const [search, setSearch] = useState(NO_SEARCH);
  // A new search starts on its first page.
  const [isNew, setNew] = useState(false);
  const progress = progressIn(pack);
  const levels = findLevels(pack.cartridge.levels, progress, search.text, search.filter);
  function add(at: number): void {
    unlockIfTyped(pack, at, search);
    addLevels(pack, [at]);
  }
  function addLikeliest(): void {
    if (levels.length === 0) return;
    add(levels[0]);
    setSearch({ ...search, text: "" });
  }
  const card = (at: number): JSX.Element => (
    <button class="level-card" type="button" onClick={() => add(at)}>
      <CardContent pack={pack} level={at} mark={markOf(pack, at)} />
    </button>
  );
  return (
    <>
      <SearchBar
        pack={pack}
        search={search}
        set={(to) => [setSearch(to), setNew(true)]}
        action="Add"
        take={addLikeliest}
      />
      <div class="list-summary">
        <SearchStatus pack={pack} search={search} count={levels.length} />
      </div>
      <Paged
        levels={levels}
        level={isNew ? 0 : level}
        turnTo={(to) => [turnTo(to), setNew(false)]}
        page={(shown) => <LevelGrid pack={pack} levels={shown} card={card} />}
      />
    </>
  );
}

function Picker({ shown }: { shown: Signal<LevelProps> }): JSX.Element {
  const labels = shelfLabels();
  const [first] = app.model.shelf.allNow(labels.slice(0, 1).map(({ id }) => id));
  // Another tab may have removed the pack.
  const isGone = first && !app.model.shelf.ids.value.includes(shown.value.pack.id);
  const { pack, level } = isGone ? { pack: first, level: 1 } : shown.value;
  const { rules } = pack.cartridge.rom;
  const rulesets = app.model.shelf.rulesetChoice(pack).map(({ id, name }) => [id, name] as const);
  const show = (id: string, under?: string, at?: number): unknown =>
    withErrorDialog(() => showPack(shown, id, under, at));
  return (
    <section class="stack" aria-label="Levels to choose from">
      <h2>{app.model.run.isSuggested ? "Or choose your own" : "Add levels"}</h2>
      <div class="row picker-bar">
        <Choice
          label="Pack"
          value={pack.id}
          set={show}
          options={labels.map(({ id, title }) => [id, title])}
        />
        {rulesets.length > 0 && (
          <Choice label="Rules" value={rules} set={(to) => show(pack.id, to, level)} options={rulesets} />
        )}
        <Button label="Surprise me" run={() => addLevels(pack, randomLevels(pack))} />
        {app.parts.transfer && <Button label="Your own files" run={openAddDialog} icon="plus" />}
        <Status />
      </div>
      <Candidates key={pack.id} pack={pack} level={level} turnTo={(to) => show(pack.id, rules, to)} />
    </section>
  );
}

export async function runBuilderScreen({ query }: Route): Promise<Screen> {
  const { shelf, run } = app.model;
  const wanted = shelf.ids.value.filter(
    (id, at) => at === 0 || id === query.get("pack") || !shelf.listed(id),
  );
  const [packs] = await Promise.all([shelf.loadAll(wanted), ...run.steps.map(packOfStep)]);
  const id = packs.find((pack) => pack.id === query.get("pack"))?.id ?? shelf.ids.value[0];
  const [pack, level] = [await app.model.shelf.load(id, query.get("rules")), Number(query.get("level"))];
  if (packs[0]) app.model.run.suggestion.value = stepsOf(packs[0], firstLevels(packs[0]));
  const shown = signal({ pack, level: pack.keys[level - 1] ? level : 1 });
  async function receive(added: ShelfPack): Promise<void> {
    // A handful of files is brought here to be played, all of it.
    if (added.keys.length <= USUAL_RUN_LENGTH) addLevels(added, firstLevels(added));
    await showPack(shown, added.id, added.cartridge.rom.rules);
  }
  const content = (
    <>
      <p class="muted">Each win starts the next level. Skipping ahead takes that level's password.</p>
      <div class="run-builder">
        <Lineup />
        <Picker shown={shown} />
      </div>
    </>
  );
  return { ...titledMenu("Five-level run", content), receive };
}
