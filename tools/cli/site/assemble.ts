/** Puts a shelf into the built player, in place of the one that it has. */
import { gameForRules } from "../../games/index.ts";
import type { NamedFile } from "../../io/files.ts";
import { escapeText } from "../../node/html.ts";
import { readSite, type Site } from "../../node/server.ts";
import { listedFile, type Listing, offlineFile, PACKS_FOLDER } from "../../packs/listing.ts";
import { contentHash } from "./shelf.ts";

/** `files` names the asset that lists the shelf's files. The service worker knows its own page by that name. */
export function pageWithShelf(page: string, listing: Listing, files: string = ""): string {
  // Inside a script, "<" could end the element.
  const json = JSON.stringify({ ...listing, files }).replaceAll("<", "\\u003c");
  const {
    title,
    tagline = `Tile puzzles: ${listing.packs
      .slice(0, 5)
      .map((pack) => pack.title)
      .join(", ")}`,
  } = listing;
  return page
    .replace(/(?<=<title>)[^<]*/, () => escapeText(title))
    .replace(/(?<=name="description"\s+content=")[^"]*/, () => escapeText(tagline))
    .replace(/(?<=<script id="shelf"[^>]*>)[^<]*/, () => json);
}

export function assembleSite(listing: Listing, files: NamedFile[]): Site {
  const isPlayers = (path: string): boolean =>
    !path.startsWith(`/${PACKS_FOLDER}`) && !path.startsWith("/single-file/");
  const site: Site = new Map([...readSite()].filter(([path]) => isPlayers(path)));
  const edit = (path: string, change: (text: string) => string): unknown =>
    site.set(path, Buffer.from(change(String(site.get(path)))));
  for (const { name, bytes } of files) site.set(`/${name}`, Buffer.from(bytes));
  const onDemand = listing.packs.filter(({ rules }) => gameForRules(rules).isFetchedOnDemand);
  const rulesOf = new Map(onDemand.map((pack) => [listedFile(pack, "pack"), pack.rules]));
  const names = JSON.stringify(files.map(({ name }) => offlineFile(name, rulesOf.get(name))));
  const list = `${PACKS_FOLDER}files-${contentHash(names, JSON.stringify(listing))}.json`;
  site.set(`/${list}`, Buffer.from(names));
  edit("/index.html", (page) => pageWithShelf(page, listing, list));
  edit("/manifest.webmanifest", (json) => JSON.stringify({ ...JSON.parse(json), name: listing.title }));
  // A browser installs the worker afresh only if its bytes have changed.
  edit("/sw.js", (script) => `var SHELF_FILES="${list}";\n${script.replace(/^var SHELF_FILES=.*\n/, "")}`);
  return site;
}
