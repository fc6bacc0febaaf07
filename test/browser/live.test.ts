import { cpSync, rmSync } from "node:fs";
import { expect, it } from "vitest";
import { CLI, scratch } from "../cli/cli.ts";
import { designer } from "./designer.ts";
import { describeBrowser, newProfile } from "./harness.ts";
import { edit, openGame, serveFolder } from "./live-helpers.ts";
import { goTo, textOf } from "./shell-steps.ts";

function gameFolder() {
  const place = scratch();
  cpSync("docs/own-game", place.path("ice"), { recursive: true });
  return {
    ...place,
    change: (...change) => edit(place.path("ice"), ...change),
    serve: (port) => serveFolder(CLI, place.folder, "ice", port),
  };
}

const storedKeys = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const keys = [];
    for (const { name } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      for (const store of database.objectStoreNames)
        keys.push(...(await result(database.transaction(store).objectStore(store).getAllKeys())));
    }
    return keys;
  });

describeBrowser("serving a game's folder", () => {
  it("follows each save in two tabs, each at its own point of play, and stores nothing", async () => {
    const { change, serve, write, path } = gameFolder();
    const server = await serve();
    const context = await newProfile({ serviceWorkers: "allow" });
    const [one, two] = [await openGame(context, server.url), await openGame(context, server.url)];
    await Promise.all([one.counts("Ice left", 5), two.counts("Ice left", 5)]);
    await two.type("d");
    await one.type("rrd");
    await Promise.all([one.counts("Ice left", 2), two.counts("Ice left", 4)]);

    for (const name of ["Menu", "Tools", "Inspector", "Memory"])
      await two.page.getByRole("button", { name }).click();
    change("main.ts", '"Ice left"', '"Floes"');
    await Promise.all([one.counts("Floes", 2), two.counts("Floes", 4)]);
    await two.page.locator('.inspector dt:text-is("iceLeft") + dd b:text-is("4")').waitFor();
    await two.page.close();
    change("levels.txt", "#---#", "#----#");
    await one.counts("Floes", 3);

    // Rules that end the game early do not cost the moves after that.
    change("main.ts", "iceLeft === 0", "iceLeft === 5");
    await one.card.getByText("Solved!").waitFor();
    change("main.ts", "iceLeft === 5", "iceLeft === 0");
    await one.counts("Floes", 3);

    change("main.ts", "const ICE", 'import { STEP } from "./step.ts";\nconst ICE');
    await one.error.getByText('cannot find "./step.ts"').waitFor();
    expect(server.output()).toContain('cannot find "./step.ts"');
    write("ice/step.ts", "export const STEP =");
    await one.error.getByText("step.ts:1:").waitFor();
    write("ice/step.ts", "export const STEP = 1;");
    await one.error.waitFor({ state: "detached" });
    await one.type("l");
    await one.counts("Floes", 2);
    await one.page.reload();
    await one.counts("Floes", 2);
    rmSync(path("ice/sounds.json"));
    await one.error.getByText('there is no sound "crack"').waitFor();

    expect(await storedKeys(one.page)).toEqual(["version"]);
    expect(context.serviceWorkers()).toEqual([]);
  });

  it("edits under the latest rules, keeps what is added on disk, and shows a stale build", async () => {
    const { change, serve } = gameFolder();
    const { page, error, counts } = await openGame(await newProfile(), (await serve()).url);
    const editor = designer(page);
    await counts("Ice left", 5);
    await goTo(page, "#/edit/game/1");
    await editor.sees("Solved in");
    await page.getByLabel("Name", { exact: true }).fill("Mine");
    change("main.ts", "iceLeft === 0", "iceLeft === -1");
    await editor.sees("does not win under these rules");

    await goTo(page, "#/edit/game/1");
    await editor.click("Carry on with the draft");
    change("main.ts", "iceLeft === -1", "iceLeft ===");
    change("levels.txt", "; Puddle", "; My header\n\n; Added\n#@-#\n\n; Puddle");
    await editor.sees("2 of 3");
    await error.getByRole("button", { name: "Close" }).click();
    await editor.sees("Out of date");
    expect(textOf(await editor.save("levels.txt"))).toMatch(
      /^; My header\n\n; Added\n[^]*; Mine\n[^]*; Pond/,
    );
  });

  it("starts broken, shows traces and a fault, keeps a win, and outlasts its server", async () => {
    const { change, serve } = gameFolder();
    change("main.ts", "iceLeft--;", 'iceLeft--; trace("left", iceLeft); cells[x === 3 ? -1 : 0];');
    const server = await serve();
    const { page, error, card, counts, type } = await openGame(await newProfile(), server.url);
    await error.getByText('"trace" is not defined').waitFor();
    change("main.ts", "char,", "char, trace,");
    await counts("Ice left", 5);
    await type("rrd");
    await page
      .getByLabel("Traces")
      .getByText(/main.ts:\d+: frame \d+: left 4/)
      .waitFor();
    const fault = await card.getByText("index fault").textContent();
    const line = change("main.ts", "cells[x === 3 ? -1 : 0];", "");
    expect(fault).toMatch(new RegExp(`main.ts:${line}:.*in frame, at frame \\d+.*cells\\[-1\\]`));
    await card.waitFor({ state: "detached" });
    await type("dll");
    await card.getByText("Solved!").waitFor();

    await server.stop();
    await page.getByText("no longer being served").waitFor();
    change("main.ts", '"Ice left"', '"Floes"');
    await serve(new URL(server.url).port);
    await counts("Floes", 0);
    await card.getByText("Solved!").waitFor();
  });
});
