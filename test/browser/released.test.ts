/** The model's tests check each stored format in full. This one migrates a real database. */
import { expect, it } from "vitest";
import { jsonFixture } from "../model/profile.ts";
import { describeBrowser, visit } from "./harness.ts";
import { counts, expectMarks, fillDatabase, goTo, press, runTitles, sees, soon } from "./shell-steps.ts";

describeBrowser("the profile of release 48a62c6", () => {
  it("opens whole, also after its migration, and is left alone once a newer release has written it", async () => {
    const { page } = await visit({ hash: "icon.svg" });
    const { databases } = jsonFixture("release-48a62c6/profile.json");
    for (const [name, { store, entries }] of Object.entries(databases))
      await fillDatabase(page, name, store, entries);
    for (const visitNumber of [1, 2]) {
      await page.goto(
        new URL(`?${visitNumber}#/pack/halls-5ed16c4c?rules=ms`, new URL(".", page.url())).href,
      );
      await expectMarks(page, "sss--");
      await sees(page, "6,030");
    }
    await goTo(page, "#/play/sokoban/4");
    await counts(page, "Moves", 2);
    await goTo(page, "#/edit");
    await soon(() => page.locator(".editor-drafts li").count()).toBe(3);

    await goTo(page, "#/run");
    await fillDatabase(page, "tilecart", "records", [["version", 3]]);
    await page.reload();
    await sees(page, "A newer Tilecart wrote the saved progress");
    await press(page, "Surprise me");
    await fillDatabase(page, "tilecart", "records", [["version", 2]]);
    await page.reload();
    await sees(page, "Won.");
    expect(await runTitles(page)).toHaveLength(3);
  });
});
