import { cpSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { CLI, scratch } from "../cli/cli.ts";
import { drone, withMusic } from "../music/tunes.ts";
import { field } from "../replay/games.ts";
import { hostPage, tap } from "./embed-helpers.ts";
import { describeBrowser, editPage, newProfile, singleFile, visit } from "./harness.ts";
import { openGame, serveFolder } from "./live-helpers.ts";
import { play, soon } from "./play-helpers.ts";
import { drop, link, playing, sokobanCartridge, win } from "./shell-steps.ts";

const TUNES = drone("tune one", 5) + drone("tune two", 6) + drone("jingle pack", 1);
/** The length of that jingle with its echo, in whole seconds. */
const JINGLE = 3;

/** An `init` that keeps all that the page plays in `played`. */
function listen() {
  const { start, stop } = AudioBufferSourceNode.prototype;
  delete AudioContext.prototype.createBuffer;
  window.played = [];
  AudioBufferSourceNode.prototype.start = function (when, from, ...rest) {
    if (this.buffer.length > 1) window.played.push(Object.assign(this, { from }));
    start.call(this, when, from, ...rest);
  };
  AudioBufferSourceNode.prototype.stop = function (when) {
    this.isStopped = true;
    stop.call(this, when);
  };
}

/** Only music is in stereo. */
const musicIn = (page) =>
  page.evaluate(() =>
    window.played
      .filter(({ buffer }) => buffer?.numberOfChannels === 2)
      .map(({ buffer, from, loop, isStopped }) => ({
        seconds: Math.round(buffer.duration),
        from,
        loop,
        isStopped,
      })),
  );

/** Waits until just the tunes of these lengths are sounding. */
function hears(page, ...lengths) {
  const sounding = async () =>
    (await musicIn(page)).flatMap(({ seconds, isStopped }) => (isStopped ? [] : seconds));
  return soon(sounding).toEqual(lengths);
}

describeBrowser("music", () => {
  it("loops through undo and restart, and stops for a pause, a hidden tab and its switches", async () => {
    const prepare = (site) =>
      editPage(site, (html) =>
        html.replace(
          "<head>",
          `<head><meta http-equiv="Content-Security-Policy" content="default-src 'self'">`,
        ),
      );
    const game = await play(withMusic(field("sokoban"), TUNES), { init: listen, prepare });
    const { page } = game;
    await game.type("r");
    await hears(page, 5);
    await game.type("rzRr");
    await game.counts("Moves", 1);
    expect(await musicIn(page)).toEqual([{ seconds: 5, from: 0, loop: true }]);
    const hide = (value) =>
      page.evaluate((hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    for (const toggle of [() => game.type("p"), () => game.type("m"), hide]) {
      await toggle(true);
      await hears(page);
      await toggle(false);
      await hears(page, 5);
    }
    expect((await musicIn(page))[1].from).toBeGreaterThan(0);

    await game.menu("Settings");
    await page.getByLabel("Effects volume").fill("0");
    expect(await page.getByLabel("Music volume").inputValue()).toBe("60");
    await page.getByLabel("Music", { exact: true }).uncheck();
    await hears(page);
    expect(await musicIn(page)).toHaveLength(4);
  });

  it("follows the level in a single file, and ends the pack with its jingle", async () => {
    const context = await newProfile();
    await context.addInitScript(listen);
    const page = await context.newPage();
    await page.goto(singleFile(withMusic(sokobanCartridge(2), TUNES)));
    for (const [room, seconds] of [
      ["Room 1", 5],
      ["Room 2", 6],
    ]) {
      await win(page, room);
      await hears(page, seconds);
      await page.keyboard.press("Enter");
    }
    await hears(page, JINGLE);
    expect((await musicIn(page)).at(-1).loop).toBe(false);
  });

  it("is in the window that was used last", async () => {
    const first = await play(withMusic(field("sokoban"), TUNES), { init: listen });
    await first.type("r");
    await hears(first.page, 5);
    const second = await openGame(first.context, first.page.url());
    await playing(second.page);
    await second.press("Right");
    await Promise.all([hears(first.page), hears(second.page, 5)]);
    await first.type("r");
    await Promise.all([hears(first.page, 5), hears(second.page)]);
  });

  it("is that of the embedded player with the focus", async () => {
    const body = '<div id="a" style="height: 340px"></div><div id="b" style="height: 340px"></div><input>';
    const { page, mount, destroy } = await hostPage(body, { init: listen });
    const a = await mount("a", withMusic(field("sokoban"), drone("tune own", 7)));
    const b = await mount("b", withMusic(sokobanCartridge(1), TUNES));
    await a.visit();
    await hears(page, 7);
    await page.locator("body > input").focus();
    await hears(page);
    await b.visit();
    await tap(page, "ArrowRight");
    await hears(page, JINGLE);
    await destroy("b");
    await hears(page);
  });

  it("follows a folder that is being served", async () => {
    const { folder, path, write } = scratch();
    cpSync("docs/own-game", path("ice"), { recursive: true });
    const [server, context] = await Promise.all([serveFolder(CLI, folder, "ice"), newProfile()]);
    await context.addInitScript(listen);
    const game = await openGame(context, server.url);
    await playing(game.page);
    await game.press("Right");
    write("ice/tunes.music", TUNES);
    await hears(game.page, 5);
    write("ice/tunes.music", `${TUNES}v: h4`);
    await game.error.getByText("tunes.music:19:").waitFor();
  });

  it("is lent to an older pack on the shelf, whose menus and footsteps have their sounds", async () => {
    const { page } = await visit({ init: listen });
    const effects = () =>
      page.evaluate(() => window.played.splice(0).map(({ playbackRate }) => playbackRate.value));
    await drop(page, [
      { name: "old.cart", bytes: readFileSync("test/fixtures/cartridge-0.1.0-sokoban.cart") },
    ]);
    await link(page, "Play level 1").waitFor();
    await soon(() => tap(page, "ArrowUp", "ArrowDown").then(effects)).toContain(1);
    await link(page, "Play level 1").click();
    await playing(page);
    await soon(() => musicIn(page)).toMatchObject([{ loop: true }]);
    await effects();
    await tap(page, "ArrowLeft", "ArrowRight");
    const rates = () =>
      page.evaluate(() => window.played.map(({ playbackRate }) => Math.sign(playbackRate.value - 1)));
    await soon(async () => (await rates()).toSorted()).toEqual([-1, 1]);
  });
});
