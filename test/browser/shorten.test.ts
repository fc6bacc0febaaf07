import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { sokoban } from "../replay/games.ts";
import { describeBrowser, newProfile, singleFile } from "./harness.ts";
import { press, sees } from "./shell-steps.ts";

describeBrowser("Shorten my solution", () => {
  it("shortens a win in a single file, and has the result after a reload", async () => {
    const page = await (await newProfile()).newPage();
    await page.goto(singleFile(sokoban("######", "#@ $.#", "#    #", "######")));
    await page.locator(".play-canvas").waitFor();
    for (const key of ["ArrowDown", "ArrowRight", "ArrowUp", "ArrowRight"])
      await Promise.all([page.keyboard.down(key), page.keyboard.up(key)]);
    await press(page, "Shorten");
    await page.getByRole("dialog").getByRole("button", { name: "Shorten" }).click();
    await sees(page, "Shortened to 2 moves and 1 push. That is proven shortest.");
    await page.reload();
    await press(page, "Menu");
    await press(page, "Shorten my solution");
    await page.getByRole("row", { name: "Your best 4 1" }).waitFor();
    const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Export LURD")]);
    expect(readFileSync(await file.path(), "utf8")).toBe("rR\n");
  });
});
