/** Someone else's page with embedded players, in the player's verbs. */
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { onTestFinished } from "vitest";
import { serveSite } from "../../tools/node/server.ts";
import { bytesOf } from "../harness.ts";
import { newProfile } from "./harness.ts";
import { playScreen } from "./play-helpers.ts";

export const BUILT_PLAYER = join(import.meta.dirname, "../../dist/player");

export function filesIn(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.includes("."));
  return new Map(files.map((name) => [`/${name.replaceAll(sep, "/")}`, readFileSync(join(folder, name))]));
}

export async function openSite(site, { context: options, init } = {}) {
  const server = await serveSite(site, 0);
  onTestFinished(() => server.close());
  const context = await newProfile(options);
  if (init) await context.addInitScript(init);
  const page = await context.newPage();
  await page.goto(server.url);
  return page;
}

/** The player in the element with this id. */
export function playerIn(page, id) {
  const element = page.locator(`#${id}`);
  return {
    ...playScreen(page, element),
    element,
    /** A click on the case, which makes no move. */
    visit: () => element.locator("h1").click(),
  };
}

/** A page that has `mountPlayer`, and keeps each player's handle in `handles` and each win in `wins`. */
export async function hostPage(body, options) {
  const site = filesIn(BUILT_PLAYER);
  const head = `<!doctype html><html lang="en"><title>Host</title><meta name="viewport" content="width=device-width">`;
  const script = `import { mountPlayer } from "./index.js"; Object.assign(window, { mountPlayer, handles: {}, wins: [] });`;
  site.set("/host.js", Buffer.from(script));
  site.set("/index.html", Buffer.from(`${head}<script type="module" src="host.js"></script>${body}`));
  const page = await openSite(site, options);
  async function mount(id, cartridge, { level, keeps } = {}) {
    await page.evaluate(
      (given) => {
        const element = document.getElementById(given.id);
        window.handles[given.id] = window.mountPlayer(element, new Uint8Array(given.bytes), {
          level: given.level,
          storage: given.keeps ? localStorage : undefined,
          onWin: (win) => window.wins.push([given.id, win]),
        });
      },
      { id, level, keeps, bytes: [...bytesOf(cartridge)] },
    );
    return playerIn(page, id);
  }
  return { page, mount, destroy: (id) => page.evaluate((name) => window.handles[name].destroy(), id) };
}

/** What a careless or forceful host might do to every element. */
export const HOSTILE_STYLES = `<style>
  html { font-size: 62.5%; --accent: lime; --size: 5px; --rem: 2px }
  body { font: italic 22px/3 serif; color: green; letter-spacing: 3px; text-align: right; direction: rtl }
  section > *, canvas, button, h1, p, dialog, .button, .row, .play {
    margin: 9px !important; padding: 11px !important; border: 4px dotted red !important;
    text-transform: uppercase !important; color: red !important; display: inline !important;
  }
  section > ::before { content: "host" !important }
</style>`;
