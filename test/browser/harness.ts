/**
 * Drives the built site (dist/web) in Chromium. Each visit has a fresh profile and a server of its own, both
 * closed when the test ends, and an uncaught error in any of its pages fails the test. Time is clock.ts's.
 *
 *     describeBrowser("playing", () => {
 *       it("wins", async () => {
 *         const { page } = await visit({ hash: "#/play/sokoban/1" });
 *
 * Addresses: `#/play/sokoban/1`, `#/play/chips/1?rules=lynx`, and `#/play/game/1` for the given cartridge.
 */
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { cartridgeElement, cartridgePage } from "../../tools/node/html.ts";
import { addToPage, readSite, serveSite } from "../../tools/node/server.ts";
import { describeWith } from "../corpus.ts";
import { bytesOf } from "../harness.ts";
import { installClock, PATIENCE_MS } from "./clock.ts";

/** The headless shell builds no browser window for each profile, so it is much the quickest. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];
const FOLDERS = (process.env.PATH ?? "").split(delimiter);

export const onPath = (name) => FOLDERS.map((folder) => join(folder, name)).find((path) => existsSync(path));

/** On macOS and Windows a browser is not on PATH. */
const INSTALLED = [
  ...["Chromium", "Google Chrome", "Microsoft Edge"].map(
    (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
  ),
  ...["LOCALAPPDATA", "ProgramFiles", "ProgramFiles(x86)"]
    .flatMap((variable) => process.env[variable] ?? [])
    .flatMap((folder) =>
      ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"].map((file) =>
        join(folder, file),
      ),
    ),
];
const CHROMIUM =
  process.env.TILECART_CHROMIUM ??
  [...NAMES.flatMap((name) => onPath(name) ?? []), ...INSTALLED, chromium.executablePath()].find((path) =>
    existsSync(path),
  );

/** Context options for a phone held upright. */
export const PHONE = {
  viewport: { width: 390, height: 780 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

const UNWANTED_FEATURES = [
  // The address bar's own pages cost each profile more processor time than most tests do.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,PreloadTopChromeWebUI",
  // This list replaces Playwright's. These of its entries keep input prompt and the network quiet.
  "PaintHolding,DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,LensOverlay,AimEnabled",
  "OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch",
];

export function launchChromium(...flags) {
  const args = [
    "--disable-gpu",
    "--disable-quic",
    `--disable-features=${UNWANTED_FEATURES.join()}`,
    ...flags,
  ];
  return chromium.launch({ executablePath: CHROMIUM, args });
}

/** One for all the files that a worker runs. Playwright closes it when the worker ends. */
let browser;

export function describeBrowser(title, suite) {
  describeWith(CHROMIUM, "no Chromium, Chrome or Edge found; set TILECART_CHROMIUM", title, suite);
}

/** Synthesising and mixing sound would be a large part of each test's cost. */
function withoutSound() {
  delete window.AudioContext;
  delete window.Audio;
}

/** Asking for the real ones starts a thread that polls the computer's devices. */
function withoutGamepads() {
  Navigator.prototype.getGamepads = () => [];
}

/**
 * A fresh profile, whose pages have the fake clock. `options` are Playwright's, and `sound`. Sound, animation and
 * the service worker are off unless `sound` is true, `reducedMotion` "no-preference" or `serviceWorkers` "allow".
 */
export async function newProfile({ sound, ...options } = {}) {
  // A test's page is gone before the optimising compiler has paid for itself.
  browser ??= launchChromium("--js-flags=--no-turbofan");
  const defaults = { serviceWorkers: "block", reducedMotion: "reduce" };
  const context = await (await browser).newContext({ ...defaults, ...options });
  const errors = [];
  await context.addInitScript(installClock);
  await context.addInitScript(withoutGamepads);
  if (!sound) await context.addInitScript(withoutSound);
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (error) => errors.push(error.error().stack));
  onTestFinished(async () => {
    await context.close();
    expect(errors, "uncaught errors in the page").toEqual([]);
  });
  return context;
}

export function editPage(site, edit) {
  site.set("/index.html", Buffer.from(edit(String(site.get("/index.html")))));
}

/** What a browser without modules makes of the page. */
function withoutModules(html) {
  if (!html.includes("nomodule")) throw new Error("this build has no legacy bundle");
  return html.replace(/<script type="module".*?<\/script>|<link rel="modulepreload".*?>| nomodule/gs, "");
}

let built;

/** Visits share the assets' buffers, so that the server compresses each only once. */
function siteWith(cartridge) {
  const site = new Map((built ??= readSite()));
  if (cartridge) addToPage(site, cartridgeElement(cartridge.rom ? bytesOf(cartridge) : cartridge));
  return site;
}

/**
 * Opens the player. All options are optional:
 * - `cartridge`: a cartridge or its bytes, served as `tilecart serve` would. The bare address plays it.
 * - `hash`: where to start. `legacy`: use the legacy bundle. `context`: options for `newProfile`.
 * - `init`: a function to run in each page before its own scripts.
 * - `prepare(site)`: changes the map of files before it is served. `path`: where the site then is.
 */
export async function visit({
  cartridge,
  hash = "",
  legacy,
  context: options,
  init,
  prepare,
  path = "",
} = {}) {
  const site = siteWith(cartridge);
  if (legacy) editPage(site, withoutModules);
  prepare?.(site);
  const server = await serveSite(site, 0);
  onTestFinished(() => server.close());
  const context = await newProfile(options);
  if (init) await context.addInitScript(init);
  const page = await context.newPage();
  const url = server.url + path;
  await page.goto(url + hash);
  return { page, context, url, site, server };
}

/** The serious and critical findings of axe on the page as it is now. */
export async function axeViolations(page) {
  if (!(await page.evaluate(() => "axe" in window)))
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`);
}

/** An empty folder, removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tilecart-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** The address of the cartridge as a single HTML file. */
export function singleFile(cartridge) {
  const file = join(scratchFolder(), "game.html");
  writeFileSync(file, cartridgePage(bytesOf(cartridge), cartridge.title));
  return pathToFileURL(file).href;
}

/** Opens the cartridge as a single HTML file, with no server. `init` and `context` are as in `visit`. */
export async function visitFile(cartridge, { init, context: options } = {}) {
  const context = await newProfile(options);
  if (init) await context.addInitScript(init);
  const page = await context.newPage();
  await page.goto(singleFile(cartridge));
  return { page, context };
}

/** Another tab of the same profile. */
export async function openTab(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** An `init` for a browser that refuses all storage. */
export function blockStorage() {
  const get = () => {
    throw new DOMException("refused", "SecurityError");
  };
  for (const name of ["indexedDB", "sessionStorage", "localStorage"])
    Object.defineProperty(window, name, { get });
}
