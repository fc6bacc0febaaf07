import { cpSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { CLI, scratch } from "../cli/cli.ts";
import { drone, withMusic } from "../music/tunes.ts";
import { field } from "../replay/games.ts";
import { advance, skipWaits, stopClock } from "./clock.ts";
import { hostPage } from "./embed-helpers.ts";
import { describeBrowser, editPage, newProfile, visit, visitFile } from "./harness.ts";
import { openGame, serveFolder } from "./live-helpers.ts";
import { play } from "./play-helpers.ts";
import {
  drop,
  link,
  openLevel,
  playing,
  setHidden,
  sokobanCartridge,
  soon,
  tap,
  win,
  won,
} from "./shell-steps.ts";

const TUNES = drone("tune one", 5) + drone("tune two", 6) + drone("jingle pack", 1);
/** The length of that jingle with its echo, in whole seconds. */
const JINGLE = 3;

/** An `init` that keeps all that the page plays in `played`. */
function listen() {
  const { start, stop } = AudioBufferSourceNode.prototype;
  // At this rate howler replaces its first context, which must not take the music with it.
  window.AudioContext = class extends AudioContext {
    constructor() {
      super({ sampleRate: 48_000 });
    }
  };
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

const LISTENING = { init: listen, context: { sound: true } };

/** Only music is in stereo. */
const musicIn = (page) =>
  page.evaluate(() =>
    window.played
      .filter(({ buffer }) => buffer?.numberOfChannels === 2)
      .map(({ buffer, from, loop, isStopped, context }) => ({
        seconds: Math.round(buffer.duration),
        from,
        loop,
        isStopped: context.state === "closed" || isStopped,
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
    const game = await play(withMusic(field("sokoban"), TUNES), { ...LISTENING, prepare });
    const { page } = game;
    await game.type("r");
    await hears(page, 5);
    await game.type("rzRr");
    await game.counts("Moves", 1);
    expect(await musicIn(page)).toEqual([{ seconds: 5, from: 0, loop: true }]);
    const hide = (value) => setHidden(page, value);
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
    const { page } = await visitFile(withMusic(sokobanCartridge(2), TUNES), LISTENING);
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
    const first = await play(withMusic(field("sokoban"), TUNES), LISTENING);
    await first.type("r");
    await hears(first.page, 5);
    const second = await openGame(first.context, first.page.url());
    await playing(second.page);
    await second.type("r");
    await Promise.all([hears(first.page), hears(second.page, 5)]);
    await first.type("r");
    await Promise.all([hears(first.page, 5), hears(second.page)]);
  });

  it("is that of the embedded player with the focus", async () => {
    const body = '<div id="a" style="height: 340px"></div><div id="b" style="height: 340px"></div><input>';
    const { page, mount, destroy } = await hostPage(body, LISTENING);
    const a = await mount("a", withMusic(field("sokoban"), drone("tune own", 7)));
    const b = await mount("b", withMusic(sokobanCartridge(1), TUNES));
    await a.visit();
    await hears(page, 7);
    await page.locator("body > input").focus();
    await hears(page);
    await b.visit();
    await tap(page, "ArrowRight");
    await won(page);
    await skipWaits(page);
    await hears(page, JINGLE);
    await destroy("b");
    await hears(page);
  });

  it("follows a folder that is being served", async () => {
    const { folder, path, write } = scratch();
    cpSync("docs/own-game", path("ice"), { recursive: true });
    const [server, context] = await Promise.all([
      serveFolder(CLI, folder, "ice"),
      newProfile({ sound: true }),
    ]);
    await context.addInitScript(listen);
    const game = await openGame(context, server.url);
    await playing(game.page);
    await game.type("r");
    write("ice/tunes.music", TUNES);
    await hears(game.page, 5);
    write("ice/tunes.music", `${TUNES}v: h4`);
    await game.error.getByText("tunes.music:19:").waitFor();
  });

  it("is lent to an older pack on the shelf, whose menus and footsteps have their sounds", async () => {
    const { page } = await visit(LISTENING);
    const effects = () =>
      page.evaluate(() => window.played.splice(0).map(({ playbackRate }) => playbackRate.value));
    await drop(page, [
      { name: "old.cart", bytes: readFileSync("test/fixtures/cartridge-0.1.0-sokoban.cart") },
    ]);
    await link(page, "Play level 1").waitFor();
    await soon(() => tap(page, "ArrowUp", "ArrowDown").then(effects)).toContain(1);
    await openLevel(page, 1);
    await playing(page);
    await soon(() => musicIn(page)).toMatchObject([{ loop: true }]);
    await page.evaluate(stopClock);
    /** Each step has frames of its own, and so a sound of its own. */
    async function feet() {
      await effects();
      for (const key of ["ArrowLeft", "ArrowRight"]) {
        await tap(page, key);
        await advance(page, 0.3);
      }
      return (await effects()).map((rate) => Math.sign(rate - 1)).toSorted();
    }
    await soon(feet).toEqual([-1, 1]);
  });
});
