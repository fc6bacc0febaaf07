/** `serve`: the browser player, on loopback. */
import { spawn } from "node:child_process";
import { encodeCartridge } from "../../vm/cartridge/sections.ts";
import type { OpenOptions } from "../core/open.ts";
import { InputError } from "../core/problem.ts";
import { playable } from "../node/load.ts";
import { startServer } from "../node/server.ts";
import { open } from "./open.ts";
import { print } from "./output.ts";

/** A browser keeps progress for each port apart, so the default is a fixed one. */
const DEFAULT_PORT = 8288;
const SPARE_PORTS = 20;
const OPENERS: Record<string, string | undefined> = { darwin: "open", win32: "explorer" };

async function listen(first: number, last: number, cartridge: Uint8Array | undefined): Promise<string> {
  for (let port = first; port <= last; port++) {
    try {
      return (await startServer({ port, cartridge })).url;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    }
  }
  throw new InputError({ message: `port ${first} is in use; choose another with --port` });
}

export async function serve(
  path: string | undefined,
  options: OpenOptions & { port?: number; open?: boolean },
): Promise<void> {
  const cartridge = path === undefined ? undefined : encodeCartridge(playable(open([path], options)));
  const url = await listen(
    options.port ?? DEFAULT_PORT,
    options.port ?? DEFAULT_PORT + SPARE_PORTS,
    cartridge,
  );
  print(`Tilecart is at ${url} (Ctrl+C stops it)`);
  if (!options.open) return;
  // Where there is no browser to open, the printed address is enough.
  spawn(OPENERS[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
