/** A site's shelf as `tilecart site` writes it into the page: enough to show each pack without fetching it. */
import type { ColourScheme } from "../media/art/recolour.ts";

/** In the order of the style sheet's `colour-N` classes. */
export const PLASTICS = ["teal", "orange", "red", "blue", "purple", "green", "pink", "yellow"] as const;
/** What addresses call the pack that a page carries, so no listed pack may have this id. */
export const CARRIED = "game";
/** All that a shelf adds to the player's files lies here. */
export const PACKS_FOLDER = "assets/packs/";

export interface ListedPack {
  /** Its name in addresses and in the store. An edit to the pack does not change it. */
  id: string;
  /** Changes with its file and its covers, and is in their names. */
  hash: string;
  title: string;
  author?: string;
  rules: string;
  /** The name of its ROM. */
  game: string;
  count: number;
  /** The title of its first level, which its cover shows. */
  first: string;
  /** Its file is a whole cartridge. Any other's lacks the ROM, which the packs of a ruleset share. */
  hasRom?: boolean;
  difficulty?: string;
  about?: string;
  /** An index of `PLASTICS`. */
  colour?: number;
  link?: { text: string; url: string };
  /** The page applies this to a copy of the ROM, so that no other pack gets it. */
  recolour?: ColourScheme;
}

export interface Listing {
  title: string;
  tagline?: string;
  /** The site keeps progress in the store of its whole origin, and not in one of its own. */
  sharedStorage?: boolean;
  packs: ListedPack[];
}

export function listedFile(
  { id, hash }: Pick<ListedPack, "id" | "hash">,
  kind: "pack" | "screen.png" | "label.png",
): string {
  return `${PACKS_FOLDER}${id}-${hash}.${kind}`;
}

/** An entry of the service worker's lists. A file that has rules is kept only for those who have played under them. */
export type OfflineFile = string | [name: string, rules: string];

export function offlineFile(name: string, rules?: string): OfflineFile {
  return rules ? [name, rules] : name;
}
