import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { textFile } from "../harness.ts";
import { designer } from "./designer.ts";
import { axeViolations, blockStorage, describeBrowser, openTab, visit } from "./harness.ts";
import { afterWaits, drop, exportProgress, goTo, press, sees, textOf } from "./shell-steps.ts";

async function rename(page, title, state = "Draft kept") {
  await page.getByLabel("Name").fill(title);
  await page.getByText(state).waitFor();
}

const nameIn = (page) => page.getByLabel("Name").inputValue();
const drafts = (page) => page.locator(".editor-drafts .editor-card");

describeBrowser("the editor's drafts", () => {
  it("survive a reload, another pack being opened, and the tab's end", async () => {
    const { page, context, url } = await visit({ hash: "#/edit" });
    const { begin, put } = designer(page);
    await begin("Chip's Challenge");
    await put("Water", [0, 0]);
    await rename(page, "First");
    await page.reload();
    await sees(page, "0/0 Water");
    expect(await nameIn(page)).toBe("First");
    await drop(page, [textFile("no levels here")]);
    await sees(page, "Nothing was opened");
    await drop(page, [textFile("#####\n#@$.#\n#####\n", "tiny.xsb")]);
    await sees(page, "No changes");
    await rename(page, "Second");
    await page.close();

    const later = await openTab(context, `${url}#/edit`);
    await drafts(later).nth(1).waitFor();
    expect(await axeViolations(later)).toEqual([]);
    await designer(later).click("Delete tiny");
    await designer(later).click("Delete");
    await drafts(later).nth(1).waitFor({ state: "detached" });
    await drafts(later).click();
    expect(await nameIn(later)).toBe("First");
  });

  it("keep both versions when two tabs edit one", async () => {
    const { page, context, url } = await visit({ hash: "#/edit" });
    await designer(page).begin("Sokoban");
    await rename(page, "Common");
    const other = await openTab(context, `${url}#/edit`);
    await drafts(other).click();
    await rename(other, "Theirs");
    await rename(page, "Mine");
    await page.getByText("Both versions are kept").waitFor();
    await Promise.all([page.reload(), other.reload()]);
    expect([await nameIn(page), await nameIn(other)]).toEqual(["Mine", "Theirs"]);
  });

  it("say so when another tab deletes them, and are not lost to a dropped file", async () => {
    const { page, context, url } = await visit({ hash: "#/edit" });
    const { begin, click } = designer(page);
    await begin("Sokoban");
    await rename(page, "Doomed");
    const other = await openTab(context, `${url}#/edit`);
    await designer(other).click("Delete My levels");
    await designer(other).click("Delete");
    await sees(page, "Draft deleted");
    await drop(page, [textFile("#####\n#@$.#\n#####\n", "tiny.xsb")]);
    await sees(page, "is not stored");
    await click("Open");
    await sees(page, "No changes");
    await click("Packs");
    await drafts(page).click();
    expect(await nameIn(page)).toBe("Doomed");
    await rename(page, "Saved");
    await drafts(other).waitFor();
  });

  it("are listed when a slow database answers, with a word meanwhile", async () => {
    const { page } = await visit({ hash: "#/edit" });
    await designer(page).begin("Sokoban");
    await rename(page, "Late");
    // A transaction that is kept busy holds up every reader.
    await page.evaluate(async () => {
      const opening = indexedDB.open("tilecart-drafts");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const store = opening.result.transaction("drafts", "readwrite").objectStore("drafts");
      const busy = () => window.isFree || (store.count().onsuccess = busy);
      busy();
    });
    await designer(page).click("Packs");
    await afterWaits(page, "The browser is slow");
    await page.evaluate(() => (window.isFree = true));
    await drafts(page).waitFor();
  });

  it("are offered when their pack is opened from the shelf again", async () => {
    const { page } = await visit({ hash: "#/edit/sokoban/2" });
    await rename(page, "Changed");
    await goTo(page, "#/edit/sokoban/2");
    await designer(page).click("Carry on with the draft");
    expect(await nameIn(page)).toBe("Changed");
  });

  it("go into the progress file, and come out of it beside later versions", async () => {
    const { page } = await visit({ hash: "#/edit" });
    await designer(page).begin("Sokoban");
    await rename(page, "Earlier");
    const exported = await exportProgress(page);
    await goTo(page, "#/edit");
    await rename(page, "Later");
    await goTo(page, "#/settings");
    await sees(page, "Your progress");
    const stored = readFileSync(new URL("../fixtures/progress-1-drafts.json", import.meta.url), "utf8");
    for (const [file, message] of [
      [exported, "New drafts: 1."],
      [exported, "New drafts: 0."],
      [textFile(stored.replace(/"bytes": ?"/, "$&!")), "the draft is damaged"],
      [textFile(stored), "New drafts: 1."],
    ]) {
      await drop(page, [file]);
      await sees(page, message);
      await press(page, "OK");
    }
    await goTo(page, "#/edit");
    await page.reload();
    const names = [];
    for (const index of [0, 1, 2]) {
      await designer(page).click("Packs");
      await drafts(page).nth(index).click();
      names.push(await nameIn(page));
    }
    expect(names).toEqual(["Later", "Earlier", "Beispiellevel"]);
  });

  it("stay in the tab, with a warning, where storage is blocked", async () => {
    const { page } = await visit({ hash: "#/edit", init: blockStorage });
    const { begin, click, save } = designer(page);
    await begin("Sokoban");
    await rename(page, "Fragile", "Draft not kept");
    await sees(page, "Save it as a file");
    await click("Packs");
    await drafts(page).click();
    expect(textOf(await save("SOK"))).toContain("Fragile");
    const exported = JSON.parse(textOf(await exportProgress(page)));
    expect(Object.keys(exported.drafts)).toHaveLength(1);
    const asking = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    expect((await asking).type()).toBe("beforeunload");
  });
});
