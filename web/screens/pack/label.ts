/** What the shelf shows of a pack: from the pack if it is in use, and otherwise from the site's listing. */
import { findByRules } from "../../../tools/game/game.ts";
import { type ListedPack, PLASTICS } from "../../../tools/packs/listing.ts";
import { packTitle, type ShelfPack } from "../../model/pack.ts";
import { isPack } from "../../model/shelf.ts";
import { packAddress } from "../addresses.ts";
import { app, progressIn } from "../app.ts";

export interface Label {
  id: string;
  title: string;
  kind: string;
  address: string;
  count: number;
  solvedCount: number;
  lastPlayed: number;
  /** A pack that has not been fetched has only `listed`. */
  pack?: ShelfPack;
  listed?: ListedPack;
}

/** The class that gives a cartridge its colour. Unless the site chooses, neighbours on the shelf differ. */
export function colourOf({ id }: { id: string }): string {
  const { shelf } = app.model;
  return `colour-${shelf.listed(id)?.colour ?? shelf.ids.value.indexOf(id) % PLASTICS.length}`;
}

/** Only a player who has left a game's usual rules needs to read their name. */
function kindOf(rules: string, romName: string): string {
  const { rulesets, tagline } = findByRules(app.games, rules);
  const other = rulesets.slice(1).find(({ id }) => id === rules);
  return other ? `${other.name} rules` : (tagline ?? romName);
}

export function labelOf(pack: ShelfPack): Label {
  const { id, cartridge } = pack;
  const { count, solvedCount, lastPlayed } = progressIn(pack);
  const kind = kindOf(cartridge.rom.rules, cartridge.rom.name);
  const listed = app.model.shelf.listed(id);
  return {
    id,
    title: packTitle(pack),
    kind,
    address: packAddress(pack),
    count,
    solvedCount,
    lastPlayed,
    pack,
    listed,
  };
}

function listedLabel(listed: ListedPack): Label {
  const { id, count } = listed;
  const kind = kindOf(listed.rules, listed.game);
  const title = packTitle({ cartridge: listed });
  return { id, title, kind, address: `#/pack/${id}`, count, solvedCount: 0, lastPlayed: 0, listed };
}

/** In the shelf's order, without the packs that do not open. It fetches none that is not in use. */
export function shelfLabels(): Label[] {
  const { shelf } = app.model;
  const inUse = new Set(shelf.idsInUse());
  return shelf.ids.value.flatMap((id) => {
    const pack = inUse.has(id) ? shelf.packNow(id) : undefined;
    const listed = shelf.listed(id);
    return isPack(pack) ? labelOf(pack) : listed && !pack ? listedLabel(listed) : [];
  });
}
