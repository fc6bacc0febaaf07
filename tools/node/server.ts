/** Serves the built browser player to this computer only. */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { InputError } from "../io/problem.ts";
import { packageFile } from "./files.ts";
import { cartridgeElement } from "./html.ts";

export interface ServerOptions {
  /** 0 takes any free port. */
  port: number;
  /** How many of the ports after it to try, if it cannot be had. */
  sparePorts?: number;
}

export interface Server {
  /** Ends with a slash. */
  url: string;
  close: () => Promise<void>;
}

/** Each file by its path in the address. Nothing else can be asked for, so no path leads out of the site. */
export type Site = Map<string, Buffer>;

/** In a site's folder: what `tilecart site` wrote there. No page needs it. */
export const SITE_RECORD = "tilecart-site.json";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".png": "image/png",
  ".txt": "text/plain; charset=utf-8",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
};
const LISTEN_FAILURES: Record<string, string> = { EADDRINUSE: "is in use", EACCES: "needs more privileges" };

export function addToPage(site: Site, html: string): void {
  site.set("/index.html", Buffer.from(String(site.get("/index.html")).replace("</body>", `${html}</body>`)));
}

/** The player opens on `cartridge`. */
export function readSite(cartridge?: Uint8Array): Site {
  const folder = packageFile("dist/web");
  if (!existsSync(join(folder, "index.html")))
    throw new InputError({ file: folder, message: 'the player is not built; run "npm run build"' });
  const site: Site = new Map();
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const path = join(folder, name);
    if (name !== SITE_RECORD && statSync(path).isFile())
      site.set(`/${name.replaceAll("\\", "/")}`, readFileSync(path));
  }
  // In the page itself, which is always asked for afresh, so an earlier pack is never shown.
  if (cartridge) addToPage(site, cartridgeElement(cartridge));
  return site;
}

const zipped = new WeakMap<Buffer, Buffer>();

function answer(site: Site, { method, url = "", headers }: IncomingMessage, response: ServerResponse): void {
  const refuse = (status: number, reason: string): void =>
    void response.writeHead(status, { "content-type": "text/plain" }).end(`${reason}\n`);
  // Another site can point a name of its own at this address, but cannot hide that name.
  if (!/^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i.test(headers.host ?? ""))
    return refuse(403, "Unknown host");
  if (method !== "GET" && method !== "HEAD") return refuse(405, "Only GET and HEAD are served");
  const path = url.split("?")[0].replace(/\/$/, "/index.html");
  const file = site.get(path);
  if (!file) return refuse(404, "Not found");
  const zip = /\bgzip\b/.test(String(headers["accept-encoding"]));
  if (zip && !zipped.has(file)) zipped.set(file, gzipSync(file));
  const body = (zip && zipped.get(file)) || file;
  response.writeHead(200, {
    "content-type": TYPES[extname(path)] ?? "application/octet-stream",
    "content-length": body.length,
    // An asset's name changes with its content.
    "cache-control": path.includes("/assets/") ? "max-age=31536000, immutable" : "no-cache",
    "x-content-type-options": "nosniff",
    vary: "accept-encoding",
    ...(zip && { "content-encoding": "gzip" }),
  });
  response.end(body);
}

export function serveSite(site: Site, port: number): Promise<Server> {
  const server = createServer((request, response) => answer(site, request, response));
  const close = (): Promise<void> =>
    new Promise((resolve) => server.close(() => resolve()).closeAllConnections());
  return new Promise((resolve, reject) => {
    server.once("error", reject);
    server.listen(port, "127.0.0.1", () => {
      resolve({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, close });
    });
  });
}

/** Throws InputError if no port can be had. */
export async function startServer(site: Site, { port, sparePorts = 0 }: ServerOptions): Promise<Server> {
  for (let spare = 0; ; spare++) {
    try {
      return await serveSite(site, port + spare);
    } catch (error) {
      const cause = LISTEN_FAILURES[(error as NodeJS.ErrnoException).code ?? ""];
      if (!cause) throw error;
      if (spare < sparePorts) continue;
      const ports = spare === 0 ? `port ${port}` : `each port from ${port} to ${port + spare}`;
      throw new InputError({ message: `${ports} ${cause}; choose another with --port` });
    }
  }
}
