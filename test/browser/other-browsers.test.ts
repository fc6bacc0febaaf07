import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { readSite, serveSite } from "../../tools/node/server.ts";
import { describeWith } from "../corpus.ts";
import { editPage } from "./harness.ts";
import { sokobanText } from "./shell-steps.ts";
import { OTHER_BROWSERS } from "./other-browsers.ts";

const PATIENCE = { timeout: 60_000, interval: 100 };

/** In the page: uncaught errors, kept across a reload. */
function recordErrors() {
  const record = (event) =>
    (sessionStorage.errors = `${sessionStorage.errors ?? ""}${event.error ?? event.reason}\n`);
  for (const type of ["error", "unhandledrejection"]) addEventListener(type, record);
}

/** In the page: the middle of the first such element that has this text and that nothing covers. */
function locate(selector, text) {
  const element = [...document.querySelectorAll(selector)].find((one) => one.textContent.includes(text));
  element?.scrollIntoView({ block: "nearest" });
  const box = element?.getBoundingClientRect();
  const middle = box && [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  return middle && element.contains(document.elementFromPoint(...middle)) ? middle : null;
}

/** In the page. */
function dropFile(name, text) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

function player(browser, name) {
  const find = (selector, text = "") =>
    vi.waitFor(async () => {
      const middle = await browser.evaluate(locate, selector, text);
      if (middle) return middle;
      const page = await browser.evaluate(() => document.body.innerText);
      throw new Error(`no ${selector} with "${text}" in:\n${page}`);
    }, PATIENCE);
  return {
    find,
    click: async (selector, text) => browser.click(...(await find(selector, text))),
    async win(steps) {
      await find("[data-outcome=playing]");
      for (let step = 0; step < steps; step++) await browser.press("ArrowRight");
      await find("[data-outcome=won]");
    },
    goTo: (hash) => browser.evaluate((address) => (location.hash = address), hash),
    async photograph(screen) {
      const folder = process.env.TILECART_SCREENSHOTS;
      if (folder) writeFileSync(join(folder, `${name}-${screen}.png`), await browser.screenshot());
    },
  };
}

for (const { name, open, isInstalled, missing } of OTHER_BROWSERS)
  describeWith(isInstalled, missing, name, () => {
    it("loads, wins by keys, reloads, adds a pack and edits", { timeout: 180_000 }, async () => {
      const site = readSite();
      editPage(site, (html) => html.replace("</title>", `</title><script>(${recordErrors})()</script>`));
      const server = await serveSite(site, 0);
      onTestFinished(server.close);
      const browser = await open();
      const { find, click, win, goTo, photograph } = player(browser, name);

      await browser.goto(server.url);
      await find("a", "Night Shift");
      await photograph("home");
      await click("a", "Night Shift");
      await click("a", "Play level 1");
      await find("[data-outcome=playing]");
      await photograph("play");
      await win(3);

      await goTo("#/pack/sokoban");
      await find(".level-picture.solved");
      await browser.reload();
      await find(".level-picture.solved");
      await find(".level-grid .drawn");
      await photograph("levels");

      await browser.evaluate(dropFile, "tiny.sok", sokobanText(2));
      await find("h1", "Tiny");
      await click("a", "Play level 1");
      await find("[data-outcome=playing]", "Room 1");
      await win(1);

      await goTo("#/edit");
      await click("button", "New Sokoban pack");
      await find(".editor", "the level has no goal");
      await click("[role=radio]", "Box on a goal");
      await click("[role=application]");
      await find(".editor", "No problems");
      await find(".editor", "Draft kept");
      await photograph("editor");

      await goTo("#/");
      await find("p", "Ready to use offline");
      expect(await browser.evaluate(() => sessionStorage.errors ?? "")).toBe("");
    });
  });
