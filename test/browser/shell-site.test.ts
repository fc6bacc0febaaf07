import { spawn } from "node:child_process";
import { gzipSync } from "node:zlib";
import { expect, it, onTestFinished } from "vitest";
import { readSite, serveSite, startServer } from "../../tools/node/server.ts";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { CLI } from "../cli/cli.ts";
import { describeBrowser, editPage, newProfile, openTab, singleFile, visit } from "./harness.ts";
import {
  chipsCartridge,
  expectMarks,
  goTo,
  link,
  menu,
  openLevel,
  playing,
  press,
  sees,
  sokobanCartridge,
  soon,
  tap,
  win,
} from "./shell-steps.ts";

const WITH_WORKER = { serviceWorkers: "allow" };

const isKept = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

describeBrowser("the site", () => {
  it("loads at most 200,000 gzipped bytes up to the first music", async () => {
    const sent = [];
    const prepare = (site) => {
      const get = site.get.bind(site);
      site.get = (path) => (get(path) && sent.push([path, gzipSync(get(path)).length]), get(path));
    };
    const init = () => {
      const { createBuffer } = AudioContext.prototype;
      // All that music needs has arrived once its stereo buffer is asked for.
      AudioContext.prototype.createBuffer = function (channels, ...rest) {
        window.hasMusic ||= channels === 2;
        if (channels === 2) throw new Error("the tune itself need not be synthesised");
        return createBuffer.call(this, channels, ...rest);
      };
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...when) {
        window.heard ||= this.buffer.length > 100;
        start.apply(this, when);
      };
    };
    const { page } = await visit({ context: { ...WITH_WORKER, sound: true }, prepare, init });
    await isKept(page);
    // Its ROM is the largest, but for Chip's Challenge 2's, which only that game's players fetch.
    await link(page, "The Workshop").click();
    await openLevel(page, 1);
    await playing(page);
    const stepAndListen = async () => {
      await tap(page, "ArrowUp", "ArrowDown");
      return page.evaluate(() => window.heard && window.hasMusic);
    };
    await soon(stepAndListen).toBe(true);
    expect(
      sent.reduce((sum, [, bytes]) => sum + bytes, 0),
      sent.join("\n"),
    ).toBeLessThanOrEqual(200_000);
  });

  it("opens on the pack that is served now, not on an earlier one", async () => {
    const { page, server, url } = await visit({ context: WITH_WORKER, cartridge: sokobanCartridge(1) });
    await playing(page, "Room 1");
    await isKept(page);
    await server.close();
    const next = await serveSite(readSite(encodeCartridge(chipsCartridge(1))), Number(new URL(url).port));
    onTestFinished(next.close);
    await page.goto(url);
    await playing(page, "Hall 1");
  });

  it("plays and hints under a content security policy that forbids eval and all that is inline", async () => {
    const policy = "default-src 'self'";
    const prepare = (site) =>
      editPage(site, (html) =>
        html.replace("<head>", `<head><meta http-equiv="Content-Security-Policy" content="${policy}">`),
      );
    const init = () =>
      addEventListener(
        "securitypolicyviolation",
        ({ blockedURI }) => (window.refused ||= blockedURI === "eval"),
      );
    const { page } = await visit({ prepare, init, cartridge: chipsCartridge(1) });
    await win(page, "Hall 1");
    expect(await page.evaluate(() => window.refused)).toBe(true);
    await goTo(page, "#/play/sokoban/1");
    await press(page, "Hint");
    await sees(page, "Push the marked box right.");
  });

  it("plays from one file with no server, and keeps its title as text", async () => {
    const title = "</title><script>window.ran=1</script> $& ü";
    const page = await (await newProfile()).newPage();
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(singleFile({ ...chipsCartridge(2), title }));
    await win(page, "Hall 1");
    await page.keyboard.press("Enter");
    await playing(page, "Hall 2");
    await menu(page, "How to play");
    await sees(page, "Opens when you have enough chips");
    expect(requests.filter((url) => !/^(data|blob):/.test(url))).toHaveLength(1);
    expect(await page.title()).toContain(title);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    await goTo(page, "#/pack/game");
    await page.reload();
    await expectMarks(page, "s-");
  });
});

describeBrowser("a second server", () => {
  it("says in the terminal and on the page why the player's progress is not there", async () => {
    // If another program has the usual port, that serves as well.
    const first = await startServer(readSite(), { port: 8288 }).catch(() => undefined);
    onTestFinished(() => first?.close());
    const child = spawn(process.execPath, [CLI, "serve"]);
    onTestFinished(() => void child.kill());
    let output = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
    await soon(() => output).toMatch(/(?=[^]*Tilecart is at)(?=[^]*yours is safe at port 8288)/);
    await sees(await openTab(await newProfile(), /http\S+/.exec(output)[0]), "yours is safe at port 8288");
  });
});
