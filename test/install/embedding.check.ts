import { mkdirSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { filesIn, openSite, playerIn } from "../browser/embed-helpers.ts";
import { describeBrowser } from "../browser/harness.ts";
import { soon, tap } from "../browser/shell-steps.ts";
import { documented, inProject, npx, typeCheck } from "./project.ts";

const LEVEL = "#######\n#@ $ .#\n#######\n";
const PAGE = `<!doctype html><title>Blog</title><input aria-label="Comment">
<div style="display: flex"><div id="game"></div><div id="other"></div></div>
<script type="module" src="main.ts"></script>`;
const SECOND_PLAYER = `
import { decodeCartridge } from "tilecart";
mountPlayer(document.querySelector("#other")!, decodeCartridge(new Uint8Array(cartridge)));
// @ts-expect-error The types are not "any".
player.missing;`;

describeBrowser("a Vite page with two players", () => {
  it("is won in one while a field beside them is typed in", async () => {
    mkdirSync(inProject("blog/public"), { recursive: true });
    writeFileSync(inProject("blog/pack.sok"), LEVEL);
    writeFileSync(inProject("blog/index.html"), PAGE);
    writeFileSync(inProject("blog/main.ts"), documented("embedding.md", "With a bundler") + SECOND_PLAYER);
    expect(npx("tilecart", "convert", "blog/pack.sok", "-o", "blog/public/game.cart").status).toBe(0);
    expect(typeCheck("blog/main.ts")).toMatchObject({ status: 0, stdout: "" });
    expect(npx("vite", "build", "blog")).toMatchObject({ status: 0, stderr: "" });

    const page = await openSite(filesIn(inProject("blog/dist")));
    const [game, other, comment] = [
      playerIn(page, "game"),
      playerIn(page, "other"),
      page.getByLabel("Comment"),
    ];
    await game.visit();
    await tap(page, "d");
    await game.counts("Moves", 1);
    await comment.click();
    await page.keyboard.type("dd wasd rz");
    await game.visit();
    // The hint comes from a worker, which the page's bundler must not have lost.
    await tap(page, "h");
    await game.advice.getByText("Push the marked box right.").waitFor();
    await tap(page, "d", "d");
    await soon(() => page.title()).toBe("Level 1 is solved");
    expect([await game.counter("Moves"), await other.counter("Moves")]).toEqual([3, 0]);
    expect(await comment.inputValue()).toBe("dd wasd rz");
  });
});
