/** `serve`: the browser player, on loopback. */
import { spawn } from "node:child_process";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import type { Cartridge } from "../../vm/types.ts";
import { baseName } from "../io/files.ts";
import { isZip } from "../io/zip.ts";
import { readPath } from "../node/files.ts";
import { isGameFolder, playable } from "../node/load.ts";
import { addToPage, readSite, type Site, startServer } from "../node/server.ts";
import type { OpenedPack } from "../packs/open.ts";
import { splitPacks } from "../packs/split.ts";
import { keepBestSolutions } from "./convert/cartridge.ts";
import { open } from "./open.ts";
import { print, printProblems, UsageError } from "./output.ts";
import { assembleSite } from "./site/assemble.ts";
import { buildShelf, type ShelfOptions } from "./site/shelf.ts";
import { isShelfFile } from "./site/shelf-file.ts";
import { withTiles } from "./tiles.ts";

/** A browser keeps progress for each port apart, so the default is a fixed one. */
const DEFAULT_PORT = 8288;
const SPARE_PORTS = 20;
const SPARE_PORT_NOTICE =
  `Port ${DEFAULT_PORT} is taken, perhaps by another Tilecart, so this one has another address. A browser keeps ` +
  `progress for each address apart: yours is safe at port ${DEFAULT_PORT}. Stop the other program and start again to see it.`;
const OPENERS: Record<string, string | undefined> = { darwin: "open", win32: "explorer" };

/** Where there is no browser to open, the printed address is enough. */
function openInBrowser(url: string): void {
  spawn(OPENERS[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}

function served(opened: OpenedPack, path: string): Cartridge {
  keepBestSolutions(opened, playable(opened), path);
  return playable(opened);
}

/** One pack is opened at once. Anything more is shown as `site` would publish it. */
function isShelf(paths: string[], { title, encoding }: ShelfOptions): boolean {
  if (paths.length !== 1) return paths.length > 1;
  const [path] = paths;
  if (title !== undefined || isShelfFile(path)) return true;
  if (isGameFolder(path)) return false;
  const files = readPath(path);
  if (files.length === 1 && !isZip(files[0].bytes)) return false;
  const hasGame = files.some(({ name }) => baseName(name) === "game.json");
  return hasGame || splitPacks(files, { encoding }).packs.length > 1;
}

async function siteFor(paths: string[], options: ShelfOptions): Promise<Site> {
  if (paths.length === 0) return readSite();
  if (!isShelf(paths, options)) {
    if (isGameFolder(paths[0])) return readSite();
    return readSite(encodeCartridge(await withTiles(served(await open(paths, options), paths[0]), options)));
  }
  const { listing, files } = await buildShelf(paths, options);
  // Whatever is served on a port, the player's results and added packs are there.
  return assembleSite({ ...listing, sharedStorage: true }, files);
}

export async function serve(
  paths: string[],
  options: ShelfOptions & { port?: number; open?: boolean },
): Promise<void> {
  const [path] = paths;
  if (path === undefined && (options.tiles ?? options.title) !== undefined)
    throw new UsageError(`--${options.tiles === undefined ? "title" : "tiles"} needs a pack to apply to`);
  const isGame = paths.length === 1 && isGameFolder(path) && !isShelf(paths, options);
  const site = await siteFor(paths, options);
  const game = isGame ? new (await import("./serve-folder.ts")).FolderServer(path, options, site) : undefined;
  await game?.build();
  const ports =
    options.port === undefined ? { port: DEFAULT_PORT, sparePorts: SPARE_PORTS } : { port: options.port };
  const { url } = await startServer(site, ports);
  if (options.port === undefined && !url.includes(`:${DEFAULT_PORT}/`)) {
    printProblems([{ severity: "warning", message: SPARE_PORT_NOTICE }]);
    addToPage(site, `<template id="notice">${SPARE_PORT_NOTICE}</template>`);
  }
  print(`Tilecart is at ${url} (Ctrl+C stops it)`);
  if (options.open) openInBrowser(url);
  await game?.watch();
}
