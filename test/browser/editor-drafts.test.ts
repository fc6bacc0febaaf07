import { expect, it } from "vitest";
import { textFile } from "../harness.ts";
import { designer } from "./designer.ts";
import { axeViolations, describeBrowser, visit } from "./harness.ts";
import { drop, goTo } from "./shell-steps.ts";

async function rename(page, title, state = "Draft kept") {
  await page.getByLabel("Name").fill(title);
  await page.getByText(state).waitFor();
}

const nameIn = (page) => page.getByLabel("Name").inputValue();
const drafts = (page) => page.locator(".editor-drafts .editor-card");

describeBrowser("the editor's drafts", () => {
  it("survive a reload, another pack being opened, and the tab's end", async () => {
    const { page, context, url } = await visit({ hash: "#/edit" });
    const { begin, put, sees } = designer(page);
    await begin("Chip's Challenge");
    await put("Water", [0, 0]);
    await rename(page, "First");
    await page.reload();
    await sees("0/0 Water");
    expect(await nameIn(page)).toBe("First");
    await drop(page, [textFile("no levels here")]);
    await sees("Nothing was opened");
    await drop(page, [textFile("#####\n#@$.#\n#####\n", "tiny.xsb")]);
    await sees("No changes");
    await rename(page, "Second");
    await page.close();

    const later = await context.newPage();
    await later.goto(`${url}#/edit`);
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
    const other = await context.newPage();
    await other.goto(`${url}#/edit`);
    await drafts(other).click();
    await rename(other, "Theirs");
    await rename(page, "Mine");
    await page.getByText("Both versions are kept").waitFor();
    await Promise.all([page.reload(), other.reload()]);
    expect([await nameIn(page), await nameIn(other)]).toEqual(["Mine", "Theirs"]);
  });

  it("are offered when their pack is opened from the shelf again", async () => {
    const { page } = await visit({ hash: "#/edit/sokoban/2" });
    await rename(page, "Changed");
    await goTo(page, "#/edit/sokoban/2");
    await designer(page).click("Carry on with the draft");
    expect(await nameIn(page)).toBe("Changed");
  });

  it("stay in the tab, with a warning, where storage is blocked", async () => {
    const init = () => {
      const get = () => {
        throw new DOMException("denied", "SecurityError");
      };
      for (const name of ["indexedDB", "sessionStorage", "localStorage"])
        Object.defineProperty(window, name, { get });
    };
    const { page } = await visit({ hash: "#/edit", init });
    const { begin, click, sees, save } = designer(page);
    await begin("Sokoban");
    await rename(page, "Fragile", "Draft not kept");
    await sees("Save it as a file");
    await click("Packs");
    await drafts(page).click();
    expect(new TextDecoder().decode((await save("SOK")).bytes)).toContain("Fragile");
    const asking = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    expect((await asking).type()).toBe("beforeunload");
  });
});
