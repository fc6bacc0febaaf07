/** Finds a site's packs, and makes the listing and the files of each. Only what was read as a pack is published. */
import { createHash } from "node:crypto";
import { basename, resolve } from "node:path";
import { encodeCartridge, encodeWithoutRom } from "../../../vm/cartridge/encode.ts";
import { builtInCartridge } from "../../game/built-in-roms.ts";
import { gameOf } from "../../games/index.ts";
import { type NamedFile, slug, stem } from "../../io/files.ts";
import { hasError, InputError, type Problem } from "../../io/problem.ts";
import { readSource } from "../../io/source-files.ts";
import { encodeUtf8 } from "../../io/text.ts";
import { quoted } from "../../io/wording.ts";
import { recolour } from "../../media/art/recolour.ts";
import { readFile } from "../../node/files.ts";
import { link } from "../../packs/link.ts";
import {
  CARRIED,
  type ListedPack,
  listedFile,
  type Listing,
  PACKS_FOLDER,
  PLASTICS,
} from "../../packs/listing.ts";
import type { OpenOptions } from "../../packs/open.ts";
import { type SplitPack, splitPacks } from "../../packs/split.ts";
import { cartridgeFor, isSameRom, keepBestSolutions } from "../convert/cartridge.ts";
import { distinctNames, readEach } from "../convert/each.ts";
import { blaming, printProblems } from "../output.ts";
import { withoutSites } from "../saving/site-output.ts";
import { type TilesOption, withTiles } from "../tiles.ts";
import { drawCovers } from "./cover.ts";
import { isShelfFile, readColourScheme, readShelfFile, type ShelfEntry } from "./shelf-file.ts";

/** The listing is in the page, so each pack makes every first load a little longer. */
const MAX_PACKS = 2000;

export interface ShelfOptions extends OpenOptions, TilesOption {
  title?: string;
}

export interface BuiltShelf {
  listing: Listing;
  /** By their paths in the site. */
  files: NamedFile[];
  isTitleStated: boolean;
  /** A pack or a level could not be read. */
  hasLeftOut: boolean;
}

interface FoundPack {
  opened: SplitPack;
  entry?: ShelfEntry;
}

export function contentHash(...parts: (Uint8Array | string)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 10);
}

/** Prints the problems, and adds them to `all`. */
async function findPacks(paths: string[], options: ShelfOptions, all: Problem[]): Promise<SplitPack[]> {
  const unread: Problem[] = [];
  const files = withoutSites(await readEach(paths, options.encoding, unread));
  const { packs, problems } = splitPacks(files, { ...options, keepsEverySolution: true });
  const found = [...unread, ...problems, ...packs.flatMap((pack) => pack.problems)];
  printProblems(found);
  for (const problem of found) all.push(problem);
  return packs;
}

/** An id comes from the name of the pack's file, so that it outlasts any edit to the levels or the title. */
function idsOf(found: FoundPack[]): string[] {
  const stated = found.flatMap(({ entry }) => entry?.id ?? []);
  const repeated = stated.find((id, index) => stated.indexOf(id) < index);
  if (repeated) throw new InputError({ message: `two packs have the id ${quoted(repeated)}` });
  const wanted = found.flatMap(({ opened, entry }) => {
    const name = stem(basename(resolve(opened.source)));
    if (entry?.id) return [];
    // Letters that an address would not keep may be all that tells two names apart.
    const isPlain = /^[ -~]{1,40}$/.test(name) && slug(name);
    return isPlain || `${slug(name) || "pack"}-${contentHash(name.normalize()).slice(0, 6)}`;
  });
  const free = distinctNames([CARRIED, ...stated, ...wanted]).slice(1 + stated.length);
  return found.map(({ entry }) => entry?.id ?? free.shift()!);
}

/** Few hosts name a text file's encoding, so it begins with a byte order mark. */
function linkedText(id: string, path: string): NamedFile {
  const bytes = encodeUtf8(`\ufeff${readSource(readFile(path))}`);
  return { name: `${PACKS_FOLDER}${id}-${contentHash(bytes)}.txt`, bytes };
}

async function publishPack(
  { opened, entry }: FoundPack,
  id: string,
  options: ShelfOptions,
): Promise<{ listed: ListedPack; files: NamedFile[] }> {
  const { rulesets, tilesetArt } = gameOf(opened.pack);
  const linked = cartridgeFor(opened, options.rules);
  keepBestSolutions(opened, linked, opened.source);
  const solved = opened.ownSolutions ? link(opened.pack, linked.rom) : linked;
  const { title = solved.title, author = solved.author } = entry ?? {};
  const cartridge = await withTiles({ ...solved, title, author }, tilesetArt ? options : {});
  const { rom, levels } = cartridge;
  const usual = rulesets.length > 0 && builtInCartridge(rom.rules).rom;
  const hasRom = !usual || (rom !== usual && !isSameRom(rom, usual));
  const colours = entry?.recolour ? readColourScheme(entry.recolour) : undefined;
  const art = colours ? recolour(rom.art, colours) : rom.art;
  if (art.palette.length > 3 * 256)
    throw new InputError({ file: entry?.recolour, message: "with these the art has over 256 colours" });
  const { bytes, screen, label } = blaming(opened.source, undefined, () => ({
    bytes: (hasRom ? encodeCartridge : encodeWithoutRom)(cartridge),
    ...drawCovers({ ...cartridge, rom: { ...rom, art } }),
  }));
  const text = entry?.link?.file ? linkedText(id, entry.link.file) : undefined;
  const listed: ListedPack = {
    id,
    hash: contentHash(bytes, screen, label),
    title,
    author: author || undefined,
    rules: rom.rules,
    game: rom.name,
    count: levels.length,
    first: levels[0].title,
    hasRom: hasRom || undefined,
    difficulty: entry?.difficulty,
    about: entry?.about,
    colour: entry?.colour && PLASTICS.indexOf(entry.colour),
    link: entry?.link && { text: entry.link.text, url: text?.name ?? entry.link.url! },
    recolour: colours,
  };
  const files = [
    { name: listedFile(listed, "pack"), bytes },
    { name: listedFile(listed, "screen.png"), bytes: screen },
    { name: listedFile(listed, "label.png"), bytes: label },
  ];
  return { listed, files: text ? [...files, text] : files };
}

/** A `shelf.json` among the paths gives its packs first, in its own order. */
export async function buildShelf(paths: string[], options: ShelfOptions): Promise<BuiltShelf> {
  const shelves = paths.filter(isShelfFile).map(readShelfFile);
  const problems: Problem[] = [];
  const found: FoundPack[] = [];
  for (const entry of shelves.flatMap(({ packs }) => packs)) {
    const packs = await findPacks([entry.path, ...(entry.with ?? [])], options, problems);
    if (packs.length > 1 && (entry.id ?? entry.title) !== undefined) {
      const message = `it has ${packs.length} packs, which cannot share an "id" or a "title"`;
      throw new InputError({ file: entry.path, message });
    }
    if (packs.length === 0 && !hasError(problems))
      throw new InputError({ file: entry.path, message: "it has no levels" });
    found.push(...packs.map((opened) => ({ opened, entry })));
  }
  const others = paths.filter((path) => !isShelfFile(path));
  for (const opened of await findPacks(others, options, problems)) found.push({ opened });
  if (found.length === 0) throw new InputError({ message: "there are no level files" });
  if (found.length > MAX_PACKS)
    throw new InputError({ message: `there are ${found.length} packs; a site holds at most ${MAX_PACKS}` });

  const published = [];
  for (const [index, id] of idsOf(found).entries())
    published.push(await publishPack(found[index], id, options));
  const { tagline, sharedStorage, title: listedTitle } = shelves[0] ?? {};
  const title = (options.title ?? listedTitle)?.trim();
  return {
    listing: {
      title: title || "Tilecart",
      tagline,
      sharedStorage,
      packs: published.map(({ listed }) => listed),
    },
    files: published.flatMap(({ files }) => files),
    isTitleStated: !!title,
    hasLeftOut: hasError(problems),
  };
}
