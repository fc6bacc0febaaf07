/** A shelf with many packs: it sorts, it can be a list, and one search finds both packs and the levels in them. */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { counted } from "../../../tools/io/wording.ts";
import { packTitle } from "../../model/pack.ts";
import { Button, Choice } from "../../ui/widgets.tsx";
import { packAddress, playAddress } from "../addresses.ts";
import { app } from "../app.ts";
import { openAddDialog } from "../drop.ts";
import { colourOf, type Label, labelOf } from "../pack/label.ts";
import { CardContent, markOf } from "../pack/level-card.tsx";
import { SearchField } from "../pack/level-list.tsx";
import { go } from "../router.ts";
import { searchShelf, SHELF_ORDERS, sortPacks } from "./shelf-order.ts";

const MOST_LEVELS_SHOWN = 60;
/** A shelf of more packs is a list, until the player chooses. */
const MOST_CARTRIDGES = 12;

/** It outlasts the screen, for a player who comes back from a level. */
const typed = signal("");

function PackRow({ label }: { label: Label }): JSX.Element {
  const { solvedCount, count } = label;
  return (
    <li>
      <a class={colourOf(label)} href={label.address} title={label.listed?.about ?? label.kind}>
        <b>{label.title}</b>
        <small>
          {solvedCount.toLocaleString("en")} of {count.toLocaleString("en")}
          <span class="visually-hidden"> solved</span>
        </small>
        <span class="progress" style={{ "--done": `${(100 * solvedCount) / count}%` }} />
      </a>
    </li>
  );
}

interface LongShelfProps {
  labels: Label[];
  cartridges: (ids: string[]) => JSX.Element;
}

export function LongShelf({ labels, cartridges }: LongShelfProps): JSX.Element {
  const { shelf, settings } = app.model;
  const { shelfOrder, shelfList } = settings.value;
  const isList = shelfList ?? shelf.ids.value.length > MOST_CARTRIDGES;
  const text = typed.value.trim();
  const all = sortPacks(labels, shelfOrder);
  // Only a search needs the levels of the packs that have not been opened.
  const searched = text ? shelf.allNow(all.map(({ id }) => id)) : [];
  const { packs, levels, levelCount } = searchShelf(searched, text, MOST_LEVELS_SHOWN);
  const shown = text ? packs.map(labelOf) : all;
  // A pack that does not open has nothing to be sorted by, and goes last.
  const broken = text ? [] : shelf.ids.value.filter((id) => !all.some((label) => label.id === id));
  const shownWhole = [...(isList ? [] : shown.map(({ id }) => id)), ...broken];
  const rest = levelCount > levels.length ? ` The first ${levels.length} levels are shown.` : "";
  function openFirst(event: Event): void {
    event.preventDefault();
    const first = packs[0]
      ? packAddress(packs[0])
      : levels[0] && playAddress(levels[0].pack, levels[0].level);
    if (text && first) void go(first);
  }
  const view = (label: string, icon: "grid" | "menu", asList: boolean): JSX.Element => (
    <Button
      label={label}
      icon={icon}
      kind="square"
      aria-pressed={asList === isList}
      run={() => settings.change({ shelfList: asList })}
    />
  );
  return (
    <div class="stack long-shelf">
      <div class="search-bar">
        <form role="search" onSubmit={openFirst}>
          <SearchField
            label="Find a pack, an author or a level"
            text={typed.value}
            set={(to) => (typed.value = to)}
          />
        </form>
        <Choice
          label="Sort by"
          value={shelfOrder}
          set={(to) => settings.change({ shelfOrder: to })}
          options={SHELF_ORDERS}
        />
        <div class="switch" role="group" aria-label="View">
          {view("Cartridges", "grid", false)}
          {view("List", "menu", true)}
        </div>
      </div>
      <div class="list-summary">
        <p class="muted" role="status">
          {counted(shown.length + broken.length, "pack") +
            (text && ` and ${counted(levelCount, "level")} found.${rest}`)}
        </p>
        <Button label="Add a pack" run={openAddDialog} icon="plus" kind="quiet small" />
      </div>
      {isList && shown.length > 0 && (
        <ul class="pack-rows">
          {shown.map((label) => (
            <PackRow key={label.id} label={label} />
          ))}
        </ul>
      )}
      {shownWhole.length > 0 && cartridges(shownWhole)}
      {levels.length > 0 && (
        <ul class="level-grid" aria-label="Levels found">
          {levels.map(({ pack, level }) => (
            <li key={`${pack.id}/${level}`}>
              <a class="level-card" href={playAddress(pack, level)}>
                <CardContent pack={pack} level={level} mark={markOf(pack, level)} note={packTitle(pack)} />
              </a>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
