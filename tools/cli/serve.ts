/** `serve`: the browser player, on loopback. */
import { spawn } from "node:child_process";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import type { Cartridge } from "../../vm/types.ts";
import { isGameFolder, playable } from "../node/load.ts";
import { addToPage, readSite, startServer } from "../node/server.ts";
import type { OpenedPack, OpenOptions } from "../packs/open.ts";
import { keepBestSolutions } from "./convert/cartridge.ts";
import { open } from "./open.ts";
import { print, printProblems, UsageError } from "./output.ts";
import { type TilesOption, withTiles } from "./tiles.ts";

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

export async function serve(
  path: string | undefined,
  options: OpenOptions & TilesOption & { port?: number; open?: boolean },
): Promise<void> {
  if (path === undefined && options.tiles !== undefined)
    throw new UsageError("--tiles needs a pack to apply to");
  const isGame = path !== undefined && isGameFolder(path);
  const cartridge =
    path === undefined || isGame
      ? undefined
      : encodeCartridge(await withTiles(served(await open([path], options), path), options));
  const site = readSite(cartridge);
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
