import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { cartridgeWith, sketchedLevel } from "../cc2/sketch.ts";
import { cartridgeOf, textFile } from "../harness.ts";
import { field, sokoban } from "../replay/games.ts";
import { BUILT_PLAYER, filesIn, HOSTILE_STYLES, hostPage } from "./embed-helpers.ts";
import { axeViolations, describeBrowser, PHONE } from "./harness.ts";
import { fakeGamepad, tapPad } from "./play-helpers.ts";
import { soon, tap } from "./shell-steps.ts";

const CORRIDOR = "#######\n#@ $ .#\n#######\n";
const corridor = () => sokoban(...CORRIDOR.trim().split("\n"));
const twoLevels = () => cartridgeOf([textFile(`${CORRIDOR}\n#####\n#@$.#\n#####\n`, "two.xsb")]);
const TWO = `<main><h1>Host</h1><input aria-label="Comment"><section id="a" style="width: 600px"></section>
  <section id="b" style="width: 600px"></section></main>`;

/** Counts what a player could leave behind. */
function countLeftovers() {
  const live = { listeners: new Set(), timers: new Set(), pictures: new Set(), workers: new Set() };
  const wrap = (owner, name, after) => {
    const original = owner[name];
    owner[name] = function (...given) {
      const result = original.apply(this, given);
      after.call(this, result, ...given);
      return result;
    };
  };
  const isOurs = () => /\/(?!host)[\w.-]+\.js:/.test(new Error().stack);
  for (const target of [window, document]) {
    wrap(target, "addEventListener", (_, type, listener) => isOurs() && live.listeners.add(listener));
    wrap(target, "removeEventListener", (_, type, listener) => live.listeners.delete(listener));
  }
  for (const [start, stop, ids] of [
    ["setTimeout", "clearTimeout", live.timers],
    ["requestAnimationFrame", "cancelAnimationFrame", live.pictures],
  ]) {
    const original = window[start];
    window[start] = (run, delay, ...rest) => {
      const id = original((...given) => (ids.delete(id), run(...given)), delay, ...rest);
      if (isOurs()) ids.add(id);
      return id;
    };
    wrap(window, stop, (_, id) => ids.delete(id));
  }
  wrap(window, "setInterval", (id) => isOurs() && live.timers.add(id));
  wrap(window, "clearInterval", (_, id) => live.timers.delete(id));
  // The solver's answer never comes, so its worker is still there to be ended.
  Worker.prototype.postMessage = function () {
    // Comlink also writes to an ended worker, whenever its proxy is collected.
    if (!this.isEnded) live.workers.add(this);
  };
  wrap(Worker.prototype, "terminate", function () {
    this.isEnded = live.workers.delete(this);
  });
  window.leftovers = () => Object.keys(live).filter((kind) => live[kind].size > 0);
}

describeBrowser("an embedded player", () => {
  it("imports in Node, and has neither the site's database nor the editor", () => {
    const script = `console.log(Object.keys(await import("tilecart/player")).join())`;
    expect(String(execFileSync(process.execPath, ["--input-type=module", "-e", script]))).toBe(
      "mountPlayer\n",
    );
    const code = [...filesIn(BUILT_PLAYER).values()].join();
    expect(code.match(/indexedDB|localStorage|\.editor\b|oxc-parser|tileset\//)).toBeNull();
  });

  it("goes by a level's own number, and takes a game's three buttons from a gamepad", async () => {
    const { page, mount } = await hostPage(TWO, { init: fakeGamepad });
    // The second player needs the flippers, which the first must cycle to and drop.
    const level = sketchedLevel(["@ Eye Flippers Exit", "# Water Melinda #", "# Exit # #"], { number: 3 });
    const game = await mount("a", cartridgeWith(level), { level: 3 });
    await game.visit();
    const BUTTONS = { r: 15, u: 12, d: 13, l: 14, drop: 0, cycle: 6, switch: 7 };
    for (const name of "r r cycle drop l switch u d l d r r".split(" ")) {
      await tapPad(page, BUTTONS[name]);
      await game.advance(0.3);
    }
    await soon(() => page.evaluate(() => window.wins)).toMatchObject([["a", { level: 3 }]]);
  });

  it("takes keys, paste and gamepads only while it has the focus", async () => {
    const { page, mount } = await hostPage(TWO, { init: fakeGamepad });
    const comment = page.getByLabel("Comment");
    const pad = (control) => tapPad(page, control);
    await comment.focus();
    const [a, b] = [await mount("a", field("sokoban")), await mount("b", corridor())];
    await page.keyboard.type("rr");
    for (const key of ["a", "c", "v", "v"]) await page.keyboard.press(`ControlOrMeta+${key}`);
    await pad(15);
    expect(await comment.inputValue()).toBe("rrrr");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    expect(await axeViolations(page)).toEqual([]);

    await page.evaluate(() => addEventListener("keydown", ({ key }) => (window.heard = key)));
    // The click that brings the focus makes no move.
    await a.element.locator(".play-canvas").click();
    await b.visit();
    await pad(15);
    await b.counts("Moves", 1);
    await tap(page, "z");
    await b.counts("Moves", 0);
    expect(await page.evaluate(() => window.heard)).toBeUndefined();
    await pad(9);
    await b.element.getByRole("dialog").waitFor();
    await soon(() => pad(1).then(() => page.getByRole("dialog").count())).toBe(0);
    await page.keyboard.press("ControlOrMeta+v");
    await b.element.getByText("Played 2 moves.").waitFor();
    await tap(page, "ArrowRight");
    await b.element.getByRole("heading", { name: "Solved!" }).waitFor();
    const counters = [
      { label: "Moves", value: 3 },
      { label: "Pushes", value: 2 },
    ];
    expect(await page.evaluate(() => window.wins)).toEqual([["b", { level: 1, counters, assisted: false }]]);
    expect(await a.counter("Moves")).toBe(0);
    expect(await page.evaluate(async () => [localStorage.length, await indexedDB.databases()])).toEqual([
      0,
      [],
    ]);
  });

  it("pauses a timed game when the focus leaves, and keeps its sound when another player goes", async () => {
    const init = () => {
      const { start } = AudioBufferSourceNode.prototype;
      window.effects = 0;
      AudioBufferSourceNode.prototype.start = function (...rest) {
        if (this.buffer.length > 1 && !this.loop) window.effects++;
        return start.apply(this, rest);
      };
    };
    const { page, mount, destroy } = await hostPage(TWO, { init, context: { sound: true } });
    const [a, b] = [await mount("a", field("ms")), await mount("b", field("sokoban"))];
    await a.visit();
    await page.keyboard.down("ArrowRight");
    await a.advance(0.5);
    expect(await a.button("Undo").isEnabled()).toBe(true);
    await b.visit();
    await a.element.getByRole("heading", { name: "Paused" }).waitFor();
    await page.keyboard.up("ArrowRight");
    await destroy("a");
    await page.evaluate(() => (window.effects = 0));
    await soon(() => tap(page, "ArrowUp", "ArrowDown").then(() => page.evaluate("effects"))).toBeGreaterThan(
      0,
    );
    expect(await page.evaluate(() => "Howler" in window)).toBe(false);
  });

  it("fits its element on a phone, whatever the host's styles, and leaves those alone", async () => {
    const looks = async (styles) => {
      const body = `${styles}<p>Host</p><section id="a" style="width: 340px; height: 640px"></section>`;
      const { page, mount } = await hostPage(body, { context: PHONE });
      const styleOf = (element) => [...element.computedStyleMap()].join("\n");
      const before = await page.locator("body > p").evaluate(styleOf);
      const a = await mount("a", corridor());
      expect(await page.locator("body > p").evaluate(styleOf)).toBe(before);
      expect(await a.element.locator(".play").boundingBox()).toEqual(await a.element.boundingBox());
      return { a, styles: await a.element.locator("h1").evaluate(styleOf) };
    };
    const withoutVariables = ({ styles }) => styles.replace(/^--.*\n?/gm, "");
    const [plain, hostile] = [await looks(""), await looks(HOSTILE_STYLES)];
    expect(withoutVariables(hostile)).toBe(withoutVariables(plain));
    const { a } = hostile;
    await a.button("Move right").tap();
    await a.counts("Moves", 1);
    const screenWidth = async () => (await a.element.locator(".play-screen").boundingBox()).width;
    expect(await screenWidth()).toBeGreaterThan(280);
    await a.element.evaluate((element) => (element.style.width = "260px"));
    await soon(screenWidth).toBeLessThan(260);
  });

  it("leaves nothing behind, and goes on from the host's storage when it is mounted again", async () => {
    const { page, mount, destroy } = await hostPage(TWO, { init: countLeftovers, context: { sound: true } });
    const html = await page.content();
    let a = await mount("a", twoLevels(), { keeps: true });
    await a.visit();
    await tap(page, "ArrowRight", "ArrowRight", "ArrowRight");
    await a.button("Next level").click();
    await tap(page, "b", "m", "ArrowRight", "h");
    await a.counts("Moves", 1);
    await soon(() => page.evaluate("leftovers()")).toContain("workers");
    await tap(page, "c");
    await a.element.locator(".toast").waitFor();
    await a.menu("Settings");
    expect(await page.evaluate("leftovers()")).toEqual(["listeners", "timers", "pictures", "workers"]);
    await destroy("a");
    await destroy("a");
    expect(await page.evaluate("leftovers()")).toEqual([]);
    expect(await page.content()).toBe(html);

    await page.reload();
    a = await mount("a", twoLevels(), { keeps: true });
    await a.counts("Moves", 1);
    await a.element.locator(".play-record").getByText("Moves 3 · Pushes 2").waitFor();
    expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => /setting/.test(key)))).toEqual(
      ["tilecart/setting/muted"],
    );
    await destroy("a");
    a = await mount("a", twoLevels(), { level: 2 });
    await page.evaluate(() => window.handles.a.focus());
    await tap(page, "ArrowRight");
    await soon(() => page.evaluate("wins")).toMatchObject([["a", { level: 2, assisted: false }]]);
  });

  it("opens what version 1 stored, despite a damaged item, and shares it between players", async () => {
    const { page, mount } = await hostPage(TWO);
    const items = JSON.parse(
      readFileSync(new URL("../fixtures/embedded-storage-1.json", import.meta.url), "utf8"),
    );
    await page.evaluate((all) => Object.assign(localStorage, all, { "tilecart/setting/volume": "{" }), items);
    const [a, b] = [
      await mount("a", twoLevels(), { keeps: true }),
      await mount("b", twoLevels(), { keeps: true }),
    ];
    await a.counts("Moves", 1);
    await a.element.locator(".play-record").getByText("Moves 3 · Pushes 2").waitFor();
    const muteIn = ({ element }) => element.locator(".play-mute").getAttribute("aria-pressed");
    expect(await muteIn(b)).toBe("true");
    await a.visit();
    await tap(page, "m");
    await soon(() => muteIn(b)).toBe("false");
  });

  it("opens a large board whole, though it was mounted in a hidden element", async () => {
    const { mount } = await hostPage(`<section id="a" hidden></section>`);
    const a = await mount("a", field("sokoban", 15));
    await a.element.evaluate((element) => (element.hidden = false));
    await a.element.locator(".play-board").waitFor();
  });

  it("refuses what it cannot play, and adds nothing", async () => {
    const { page, mount } = await hostPage(TWO);
    const attempt = (cartridge) => page.evaluate(`mountPlayer(document.getElementById("a"), ${cartridge})`);
    await expect(mount("a", corridor(), { level: 2 })).rejects.toThrow("no level 2: the cartridge has 1");
    await expect(mount("missing", corridor())).rejects.toThrow("needs an element");
    await expect(attempt("new ArrayBuffer(40)")).rejects.toThrow(/not a .*cartridge/);
    await expect(attempt("'game.cart'")).rejects.toThrow("the bytes of a .cart file");
    expect(await page.locator("#a").innerHTML()).toBe("");
  });
});
