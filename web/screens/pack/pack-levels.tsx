/** The levels on a pack's page: searched, filtered, and shown as maps or as a table of results. */
import { computed, signal } from "@preact/signals";
import type { AnchorHTMLAttributes, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button, Icon } from "../../ui/widgets.tsx";
import { packAddress, playAddress } from "../addresses.ts";
import { app, progressIn } from "../app.ts";
import { go, replaceAddress } from "../router.ts";
import { CardContent, describeBest, type LevelProps, markOf } from "./level-card.tsx";
import {
  LevelGrid,
  NO_SEARCH,
  Paged,
  type Search,
  SearchBar,
  SearchStatus,
  unlockIfTyped,
} from "./level-list.tsx";
import type { Order } from "./results.ts";
import { ResultsTable, tableOf, TableTools } from "./results-table.tsx";
import { findLevels } from "./search.ts";

type Listing = Search & { order?: Order };
type Link = AnchorHTMLAttributes<HTMLAnchorElement>;

/** Each pack's list stays as it was left, for a player who comes back from a level. */
const listings = signal(new Map<string, Listing>());

function Card({ pack, level, link }: LevelProps & { link: Link }): JSX.Element {
  const progress = progressIn(pack);
  const best = describeBest(pack, level);
  const par = pack.game.par?.(pack.cartridge.levels[level - 1]);
  const note = best ?? (progress.isUnderWay(level) ? "Under way" : undefined);
  return (
    <a class="level-card" {...link}>
      <CardContent pack={pack} level={level} mark={markOf(pack, level)} note={note} />
      {!!par && <small class="level-par">Par {par}</small>}
      {!progress.isLocked(level) && progress.hasPassword(level) && (
        <small class="level-password" title="This level's password">
          <Icon name="key" />
          <span class="visually-hidden"> password </span>
          {progress.password(level)}
        </small>
      )}
    </a>
  );
}

function among(sorted: number[], found: number[]): number[] {
  const isFound = new Uint8Array(sorted.length + 1);
  for (const level of found) isFound[level] = 1;
  return sorted.filter((level) => isFound[level]);
}

function ViewSwitch({ isTable }: { isTable: boolean }): JSX.Element {
  const show = (levelTable: boolean): void => app.model.settings.change({ levelTable });
  return (
    <div class="switch" role="group" aria-label="View">
      <Button label="Maps" icon="grid" aria-pressed={!isTable} run={() => show(false)} />
      <Button label="Table" icon="menu" aria-pressed={isTable} run={() => show(true)} />
    </div>
  );
}

/** `level` chooses the page. Coming back from a level, or turning a page, also starts there. */
export function PackLevels({
  pack,
  level: wanted,
  startsThere,
}: LevelProps & { startsThere: boolean }): JSX.Element {
  const [isChanged, setChanged] = useState(false);
  const listing: Listing = listings.value.get(pack.id) ?? NO_SEARCH;
  const progress = progressIn(pack);
  const current = progress.currentLevel;
  const { order } = listing;
  const isTable = app.model.settings.value.levelTable;
  // Typing only filters, so a long pack is not sorted again for each letter.
  const table = useMemo(
    () => computed(() => (isTable ? tableOf(pack, order) : undefined)),
    [pack, order, isTable],
  ).value;
  const columns = table?.columns;
  const found = findLevels(pack.cartridge.levels, progress, listing.text, listing.filter);
  const levels = table?.sorted ? among(table.sorted, found) : found;
  // A win may have taken the level out of a filtered list. The one that follows it there has its place.
  const all = table?.sorted ?? pack.keys.map((_, index) => index + 1);
  const isListed = new Set(levels);
  const level = all.slice(all.indexOf(wanted)).find((at) => isListed.has(at)) ?? levels[levels.length - 1];
  /** The browser's Back then comes to this level's page. */
  function leaveFor(at: number): void {
    unlockIfTyped(pack, at, listing);
    replaceAddress(packAddress(pack, at));
  }
  function change(changes: Partial<Listing>): void {
    listings.value = new Map(listings.value).set(pack.id, { ...listing, ...changes });
    setChanged(true);
  }
  async function goToLikeliest(): Promise<void> {
    if (found.length === 0) return;
    leaveFor(found[0]);
    await go(playAddress(pack, found[0]));
    change({ text: "" });
  }
  const linkTo = (at: number): Link => ({
    href: playAddress(pack, at),
    onClick: () => leaveFor(at),
    "aria-current": at === current || undefined,
    ...(startsThere && at === level && { "data-start": "centred" }),
  });
  const page = (shown: number[]): JSX.Element =>
    columns ? (
      <ResultsTable
        pack={pack}
        levels={shown}
        columns={columns}
        order={order}
        sort={(to) => change({ order: to })}
        linkTo={linkTo}
      />
    ) : (
      <LevelGrid
        pack={pack}
        levels={shown}
        card={(at) => <Card pack={pack} level={at} link={linkTo(at)} />}
      />
    );
  return (
    <section class="stack" aria-label="Levels">
      <SearchBar pack={pack} search={listing} set={change} action="Go" take={goToLikeliest}>
        <ViewSwitch isTable={isTable} />
      </SearchBar>
      <div class="list-summary">
        <SearchStatus pack={pack} search={listing} count={levels.length} />
        {columns && levels.length > 0 && <TableTools pack={pack} levels={levels} columns={columns} />}
      </div>
      <Paged
        levels={levels}
        level={isChanged ? 0 : level}
        turnTo={(to) => go(packAddress(pack, to))}
        page={page}
      />
    </section>
  );
}
