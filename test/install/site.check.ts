import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { describeBrowser, newProfile, openTab } from "../browser/harness.ts";
import { goOffline, update } from "../browser/offline-helpers.ts";
import { playScreen } from "../browser/play-helpers.ts";
import * as steps from "../browser/shell-steps.ts";
import { corridorsDat } from "../cli/packs.ts";
import { textFile } from "../harness.ts";
import { inProject, npx } from "./project.ts";

const { afterWaits, drop, expectMarks, goTo, link, playing, sees, sokobanText, won } = steps;
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const WINS = { rooms: "r", corridors: "r", ice: "rrdll" };

/** It knows nothing of Tilecart: files by their paths, and three types. */
async function plainHost(folder: string) {
  const asked: string[] = [];
  const server = createServer(({ url }, response) => {
    const path = url.replace(/\?.*/, "").replace(/\/$/, "/index.html");
    asked.push(path);
    try {
      const body = readFileSync(join(folder, path));
      response
        .writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" })
        .end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = (): void => server.close().closeAllConnections();
  onTestFinished(close);
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, asked, close };
}

describeBrowser("a published site", () => {
  it("is won under a sub-path, is rebuilt, has a neighbour, and works offline", async () => {
    mkdirSync(inProject("packs"), { recursive: true });
    writeFileSync(inProject("packs/rooms.sok"), sokobanText(2));
    writeFileSync(inProject("packs/corridors.dat"), corridorsDat([1, 2]));
    cpSync(inProject("node_modules/tilecart/docs/own-game"), inProject("packs/ice"), { recursive: true });
    const build = (path: string, title: string): void =>
      expect(npx("tilecart", "site", "packs", "-o", `www/${path}`, "--title", title)).toMatchObject({
        status: 0,
        stderr: "",
      });
    build("club/games", "<b>Club</b>");
    const host = await plainHost(inProject("www"));
    const context = await newProfile({ serviceWorkers: "allow" });
    const page = await openTab(context, `${host.origin}/club/games/`);
    await link(page, "<b>Club</b>").waitFor();
    expect(host.asked.filter((path) => path.endsWith(".pack"))).toEqual([]);
    async function winEach(): Promise<void> {
      for (const [id, keys] of Object.entries(WINS)) {
        await goTo(page, `#/pack/${id}`);
        await page.locator(`.level-grid a[href*="/${id}/1"]`).click();
        await playing(page);
        await playScreen(page).type(keys);
        await won(page);
      }
      await goTo(page, "#/");
    }
    await winEach();
    await afterWaits(page, "Ready to use offline");

    writeFileSync(inProject("packs/rooms.sok"), sokobanText(3, "Renamed"));
    build("club/games", "Club");
    await page.reload();
    await link(page, /Renamed.*1 of 3 solved/).waitFor();
    await update(page);

    build("other", "Neighbour");
    const neighbour = await openTab(context, `${host.origin}/other/#/pack/rooms`);
    await expectMarks(neighbour, "---");
    await goTo(neighbour, "#/");
    await afterWaits(neighbour, "Ready to use offline");
    await neighbour.close();

    await goOffline(page, host);
    await page.reload();
    await link(page, /Renamed.*1 of 3 solved/).waitFor();
    await link(page, /Thin Ice.*1 of 2 solved/).waitFor();
    await link(page, /corridors.*1 of 2 solved/).waitFor();
    await winEach();
    await drop(page, [textFile(sokobanText(4, "Added"))]);
    await link(page, "Play level").waitFor();
    await goTo(page, "#/edit");
    await sees(page, "New Sokoban pack");
  });
});
