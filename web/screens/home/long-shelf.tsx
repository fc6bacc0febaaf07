/** A shelf with many packs: it sorts, and one search finds both packs and the levels in them. */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { counted } from "../../../tools/io/wording.ts";
import { packTitle } from "../../model/pack.ts";
import { Button, Choice } from "../../ui/widgets.tsx";
import { playAddress } from "../addresses.ts";
import { app, progressIn } from "../app.ts";
import { openAddDialog } from "../drop.ts";
import { CardContent, type LevelProps, markOf } from "../pack/level-card.tsx";
import { SearchField } from "../pack/level-list.tsx";
import { levelsNamed, nameTest } from "../pack/search.ts";
import { SHELF_ORDERS, sortPacks } from "./shelf-order.ts";

const MOST_LEVELS_SHOWN = 60;

/** It outlasts the screen, for a player who comes back from a level. */
const typed = signal("");

function FoundLevel({ pack, level }: LevelProps): JSX.Element {
  return (
    <li>
      <a class="level-card" href={playAddress(pack, level)}>
        <CardContent pack={pack} level={level} mark={markOf(pack, level)} note={packTitle(pack)} />
      </a>
    </li>
  );
}

export function LongShelf({ list }: { list: (ids: string[]) => JSX.Element }): JSX.Element {
  const [text, order] = [typed.value.trim(), app.model.settings.value.shelfOrder];
  const packs = sortPacks(app.model.shelf.allNow(), order, progressIn);
  const matches = nameTest(text);
  const ids = packs
    .filter((pack) => matches(`${packTitle(pack)} ${pack.cartridge.author} ${pack.cartridge.rom.name}`))
    .map(({ id }) => id);
  // A pack that does not open has nothing to be sorted by, and goes last.
  if (!text) ids.push(...app.model.shelf.ids.value.filter((id) => !ids.includes(id)));
  const found = text ? packs.map((pack) => ({ pack, levels: levelsNamed(pack.cartridge.levels, text) })) : [];
  const count = found.reduce((sum, { levels }) => sum + levels.length, 0);
  const isExact = ({ pack, level }: LevelProps): number =>
    Number(pack.cartridge.levels[level - 1].title.toLowerCase() === text.toLowerCase());
  const shown = found
    .flatMap(({ pack, levels }) => levels.slice(0, MOST_LEVELS_SHOWN).map((level) => ({ pack, level })))
    .sort((a, b) => isExact(b) - isExact(a))
    .slice(0, MOST_LEVELS_SHOWN);
  const rest = count > shown.length ? ` The first ${shown.length} levels are shown.` : "";
  return (
    <div class="stack long-shelf">
      <div class="search-bar">
        <div role="search">
          <SearchField
            label="Find a pack, an author or a level"
            text={typed.value}
            set={(to) => (typed.value = to)}
          />
        </div>
        <Choice
          label="Sort by"
          value={order}
          set={(shelfOrder) => app.model.settings.change({ shelfOrder })}
          options={SHELF_ORDERS}
        />
        <Button label="Add a pack" run={openAddDialog} icon="plus" />
      </div>
      <p class="muted" role="status">
        {counted(ids.length, "pack") + (text && ` and ${counted(count, "level")} found.${rest}`)}
      </p>
      {ids.length > 0 && list(ids)}
      {count > 0 && (
        <ul class="level-grid" aria-label="Levels found">
          {shown.map(({ pack, level }) => (
            <FoundLevel key={`${pack.id}/${level}`} pack={pack} level={level} />
          ))}
        </ul>
      )}
    </div>
  );
}
