import { expect, it, onTestFinished } from "vitest";
import { serveSite } from "../../tools/node/server.ts";
import { textFile } from "../harness.ts";
import { skipWaits } from "./clock.ts";
import { describeBrowser, openTab, visit } from "./harness.ts";
import { goOffline, update } from "./offline-helpers.ts";
import {
  afterWaits,
  atHome,
  counts,
  drop,
  expectMarks,
  goTo,
  link,
  openLevel,
  playing,
  press,
  sees,
  sokobanText,
  soon,
  win,
} from "./shell-steps.ts";

const READY = "Ready to use offline";
const FAILED = "could not be downloaded";
const FIRST_LEVEL = ["ArrowRight", "ArrowRight", "ArrowRight"];
/** The ROM, the lessons and the writer of Chip's Challenge 2. */
const ON_DEMAND = /_game_cc2-|\/cc2-\w+\.pack$|\/export-replay-/;
const EDITOR = /\/editor-/;

/** A visit with the service worker. The host has no file whose path `host.lacks` matches. */
async function visitHost({ lacks, prepare, ...options } = {}) {
  const host = { lacks, refused: [], sent: [] };
  function watch(site) {
    prepare?.(site);
    const get = site.get.bind(site);
    site.get = (path) =>
      host.lacks?.test(path) ? void host.refused.push(path) : (host.sent.push(path), get(path));
  }
  return { host, ...(await visit({ context: { serviceWorkers: "allow" }, prepare: watch, ...options })) };
}

const comeOnline = (page) => page.evaluate(() => dispatchEvent(new Event("online")));
const isControlled = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** Spares the test the wait for an idle page. */
async function keepNow(page) {
  await isControlled(page);
  await comeOnline(page);
  await sees(page, READY);
}

/** Replaces the site with one whose assets all have new names. Its page has the release's name as its `lang`. */
function release(site, name) {
  const [, version] = /files-modern-(\w+)/.exec([...site.keys()].join());
  const rename = (text) =>
    text
      .replace(/(-[\w-]{8})(\.\w\w)?\.(js|css)\b/g, `$1.${name}.$3`)
      .replaceAll(version, `${version}-${name}`);
  for (const [path, file] of Array.from(site).filter(([name]) => !name.includes("/packs/"))) {
    const text = rename(String(file)).replace(/<html lang="\w+"/, `<html lang="${name}"`);
    site.delete(path);
    site.set(rename(path), Buffer.from(text));
  }
}

async function opensEditor(page) {
  await goTo(page, "#/edit");
  await sees(page, "New Sokoban pack");
}

describeBrowser("offline use", () => {
  it("shows its packs by their covers, fetches one when it is opened, and keeps them all", async () => {
    const init = () => (window.requestIdleCallback = (run) => window.isIdle && setTimeout(run));
    const { page, host, server } = await visitHost({ init });
    const fetched = () => [
      ...new Set(host.sent.flatMap((path) => /packs\/([a-z]+).*\.pack$/.exec(path)?.[1] ?? [])),
    ];
    await link(page, /Harbour Lights.*\d+ levels.*Medium to hard/).waitFor();
    await link(page, "Help").click();
    await sees(page, "David W. Skinner");
    expect(fetched()).toEqual([]);
    await page.goBack();
    await link(page, "Harbour Lights").click();
    await sees(page, /^Par \d+$/);
    expect(fetched()).toEqual(["harbour"]);
    await page.goBack();
    await page.evaluate(() => (window.isIdle = true));
    await keepNow(page);
    await goOffline(page, server);
    await goTo(page, "#/play/far-afield/1?rules=lynx");
    await page.reload();
    await playing(page, "Far Afield");
    await goTo(page, "#/");
    await page.reload();
    await link(page, /Far Afield.*Lynx.*0 of \d+ solved/).waitFor();
  });

  it("keeps every file for a visitor who does nothing, under a sub-path", async () => {
    function prepare(site) {
      for (const [path, file] of Array.from(site)) {
        site.delete(path);
        site.set(`/some/where${path}`, file);
      }
    }
    const { page, server, site, url, host } = await visitHost({ prepare, path: "some/where/" });
    await atHome(page);
    await afterWaits(page, READY);
    const wanted = [...site.keys()].filter(
      (path) => !/-legacy-|\/live-|\/single-file\//.test(path) && !ON_DEMAND.test(path),
    );
    expect(new Set(host.sent)).toEqual(new Set(wanted));
    await goOffline(page, server);
    await page.goto(`${url}index.html#/play/sokoban/1`);
    await win(page, "", FIRST_LEVEL);
    await goTo(page, "#/play/chips/1?rules=lynx");
    await playing(page);
    await drop(page, [textFile(sokobanText(2))]);
    await link(page, "Play level 1").waitFor();
    await opensEditor(page);
  });

  it("fetches Chip's Challenge 2 only for someone who opens it, and then keeps it through an update", async () => {
    const { page, host, server, site } = await visitHost({ hash: "#/help" });
    await sees(page, "CC2LP1");
    await opensEditor(page);
    await goTo(page, "#/");
    await keepNow(page);
    await drop(page, [textFile("R\nR\n", "stray.lurd")]);
    await press(page, "OK");
    expect(host.sent.filter((path) => ON_DEMAND.test(path))).toEqual([]);
    const [, start] = [...site].find(([path]) => /\/index-(?!legacy)[^/]*\.js$/.test(path));
    expect(String(start)).not.toContain("CC2M");

    await goTo(page, "#/pack/cc2");
    await press(page, "More");
    await sees(page, "Download");
    expect(await page.getByRole("link", { name: "Edit" }).count()).toBe(0);
    await soon(() => host.sent.some((path) => path.includes("/export-replay-"))).toBe(true);
    release(site, "fr");
    await update(page);
    await goOffline(page, server);
    await goTo(page, "#/play/cc2/1");
    await page.reload();
    await playing(page);
    expect(await page.locator("html").getAttribute("lang")).toBe("fr");
  });

  it("keeps the legacy bundle for a browser that runs it, which converts, plays and lists a pack", async () => {
    const { page, server } = await visitHost({ legacy: true });
    await keepNow(page);
    await goOffline(page, server);
    await page.reload();
    await drop(page, [textFile(sokobanText(2)), textFile("R\nR\n", "mine.lurd")]);
    await sees(page, "2 of 2 solutions win.");
    await press(page, "OK");
    await openLevel(page, 1);
    await win(page, "Room 1");
    await page.goBack();
    await expectMarks(page, "s-");
    expect(await page.locator(".level-grid").evaluate((grid) => getComputedStyle(grid).display)).toBe("grid");
    await opensEditor(page);
  });

  it("is not ready while a file is missing, then fetches only the rest, for a second tab too", async () => {
    const { page, context, url, host } = await visitHost({ lacks: EDITOR });
    await isControlled(page);
    const second = await openTab(context, url);
    await atHome(second);
    await soon(() => skipWaits(second).then(() => host.refused.length)).toBeGreaterThan(1);
    expect(await second.getByText(READY).count()).toBe(0);
    host.lacks = undefined;
    await Promise.all([page, second].map(keepNow));
    const assets = host.sent.filter((path) => path.startsWith("/assets/"));
    expect(assets.filter((path, index) => assets.indexOf(path) !== index)).toEqual([]);
  });

  it("changes to a new version only when it is whole, and an open tab goes on with its own", async () => {
    const { page, context, site, server, url, host } = await visitHost();
    await keepNow(page);
    const other = await context.newPage();
    async function version() {
      await other.goto(url);
      await link(other, "Night Shift").waitFor();
      return other.locator("html").getAttribute("lang");
    }
    release(site, "fr");
    host.lacks = EDITOR;
    expect(await version()).toBe("fr");
    await update(other);
    await server.close();
    expect(await version()).toBe("en");

    host.lacks = undefined;
    release(site, "de");
    const again = await serveSite(site, Number(new URL(url).port));
    onTestFinished(again.close);
    await update(other);
    await goOffline(page, again);
    await opensEditor(page);
    expect(await version()).toBe("de");
    await opensEditor(other);
    expect(await page.evaluate(() => caches.keys())).toHaveLength(2);
  });

  it("explains a part that did not arrive, and reloads only once the site is back", async () => {
    const { page, context } = await visit();
    await link(page, "Make levels").waitFor();
    await context.setOffline(true);
    await link(page, "Make levels").click();
    await sees(page, FAILED);
    await press(page, "Reload and try again");
    await sees(page, "still cannot be reached");
    await context.setOffline(false);
    await press(page, "Reload and try again");
    await sees(page, "New Sokoban pack");
  });

  it("offers the same on the shelf, for a pack whose rules did not arrive", async () => {
    const { page, context } = await visit({ hash: "#/pack/chips" });
    await press(page, "More");
    await press(page, "Lynx rules");
    await page.getByRole("button", { name: "Lynx rules", pressed: true }).waitFor();
    await context.route(/lynx/, (route) => route.abort());
    await goTo(page, "#/");
    await page.reload();
    await sees(page, FAILED);
    await context.unrouteAll();
    await press(page, "Reload and try again");
    await link(page, "The Workshop").waitFor();
  });

  it("explains a worker's script that did not arrive", async () => {
    const { page } = await visitHost({ lacks: /\/workers\//, context: {} });
    await drop(page, [textFile(sokobanText(2))]);
    await sees(page, FAILED);
  });

  it("keeps the game under way through that reload", async () => {
    const { page, context } = await visit({ hash: "#/play/sokoban/1" });
    await playing(page);
    await page.keyboard.press("ArrowRight");
    await counts(page, "Moves", 1);
    await context.setOffline(true);
    await page.keyboard.press("Escape");
    await sees(page, FAILED);
    await context.setOffline(false);
    await Promise.all([page.waitForEvent("load"), press(page, "Reload and try again")]);
    await win(page, "", FIRST_LEVEL.slice(1));
  });
});
