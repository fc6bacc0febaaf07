/** Wins by keys alone. Each move is chosen from what the page has announced, and from nothing else. */
import { expect, it } from "vitest";
import { describeBrowser, visit } from "./harness.ts";
import { playing, won } from "./shell-steps.ts";

const WAYS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };
const moved = (cell, key) => String(cell.split(",").map((part, at) => Number(part) + WAYS[key][at]));

async function listenTo(hash) {
  const { page } = await visit({ hash });
  await playing(page);
  const region = page.getByRole("status").and(page.locator(".play-speech"));
  await region.evaluate((element) => {
    const tell = () => element.textContent && window.hear?.(element.textContent);
    new MutationObserver(tell).observe(element, { childList: true, subtree: true });
    window.listen = () => void (window.heard = new Promise((resolve) => (window.hear = resolve)));
    window.listen();
  });
  async function press(key) {
    await page.keyboard.press(key);
    return page.evaluate(() => window.heard.finally(window.listen));
  }
  return { page, press, instructions: await page.getByRole("application").getAttribute("aria-label") };
}

/** Sweeps the cursor over the board. Gives each cell's name by its offset from the player. */
async function explore(press) {
  const [column, row] = (await press("1")).match(/\d+/g).map(Number);
  const [width, height] = (await press("4")).match(/\d+/g).map(Number);
  const names = new Map();
  let cursor = "0,0";
  async function go(key, count) {
    for (let step = 0; step < count; step++)
      names.set((cursor = moved(cursor, key)), (await press(key)).split(".")[0]);
  }
  await go("ArrowUp", row - 2);
  await go("ArrowLeft", column - 2);
  for (let line = 0; line < height - 2; line++) {
    await go("ArrowDown", Math.min(line, 1));
    await go(line % 2 ? "ArrowLeft" : "ArrowRight", width - 3);
  }
  await press("Escape");
  return names;
}

/** The fewest keys that lead from a state to one that is wanted. `after` gives nothing for a key that is refused. */
function search(start, after, isWanted) {
  const routes = new Map([[start, []]]);
  for (const [state, keys] of routes) {
    if (isWanted(state)) return keys;
    for (const key of Object.keys(WAYS)) {
      const next = after(state, key);
      if (next && !routes.has(next)) routes.set(next, [...keys, key]);
    }
  }
  throw new Error("what was announced has no solution");
}

describeBrowser("play without sight", () => {
  it("wins a Sokoban level", async () => {
    const { page, press, instructions } = await listenTo("#/play/sokoban/2");
    expect(instructions).toMatch(/1 says where you are.*4 explores/);
    expect(await press("ArrowUp")).toBe("Blocked by wall.");
    const names = await explore(press);
    const cellOf = (name) => [...names].find(([, said]) => said === name)[0];
    const isOpen = (cell) => /Floor|Box|Goal/.test(names.get(cell));
    function after(state, key) {
      const [player, box] = state.split(" ");
      const next = [moved(player, key), moved(player, key) === box ? moved(box, key) : box];
      return next.every(isOpen) && next.join(" ");
    }
    const said = [];
    for (const key of search(`0,0 ${cellOf("Box")}`, after, (state) => state.endsWith(` ${cellOf("Goal")}`)))
      said.push(await press(key));
    expect([said.includes("Pushed box."), said.at(-1)]).toEqual([
      true,
      expect.stringMatching(/^Solved!.*Enter: Next level/),
    ]);
    await won(page);
  });

  it("wins a Chip's Challenge lesson, in the step mode that it offers", async () => {
    const { page, press, instructions } = await listenTo("#/play/chips/1");
    expect(await press(/(\w) makes time wait/.exec(instructions)[1].toLowerCase())).toBe("Step mode on.");
    const names = await explore(press);
    let [here, said] = ["0,0", ""];
    async function walkTo(thing, barred) {
      const after = (cell, key) =>
        /^\w/.test(names.get(moved(cell, key)) ?? "") &&
        !barred.test(names.get(moved(cell, key))) &&
        moved(cell, key);
      for (const key of search(here, after, (cell) => thing.test(names.get(cell)))) {
        said = await press(key);
        here = moved(here, key);
        if (said.startsWith("Took")) names.set(here, "Floor");
      }
    }
    while (!said.includes("Chips: 0")) await walkTo(/^Chip/, /Wall|Socket/);
    await walkTo(/exit/i, /Wall/);
    expect(said).toMatch(/^Solved!/);
    await won(page);
  });
});
