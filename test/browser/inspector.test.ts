import { expect, it } from "vitest";
import { chips } from "../replay/games.ts";
import { axeViolations, describeBrowser, PHONE } from "./harness.ts";
import { play } from "./play-helpers.ts";
import { soon } from "./shell-steps.ts";

const MARKUP = "<img src=x>";

describeBrowser("the inspector", () => {
  it("shows a timed game's insides beside it, steps, keeps typing to itself, and marks the win", async () => {
    const made = chips("ms", ["FOPL .. .. TA"]);
    const { program } = made.rom;
    const globals = [...program.globals, { name: MARKUP, initial: 77 }];
    const game = await play({ ...made, rom: { ...made.rom, program: { ...program, globals } } });
    const { page, button } = game;
    const inspector = page.getByRole("complementary", { name: "Inspector" });
    const value = (name) => inspector.locator(`dt:text-is("${name}") + dd b`).textContent();
    async function bothShow() {
      const [screen, own] = await Promise.all(
        [page.locator(".play-canvas"), inspector].map((one) => one.boundingBox()),
      );
      const { width, height } = page.viewportSize();
      const isInside = own.x + own.width <= width && own.y + own.height <= height;
      const isApart = screen.x + screen.width <= own.x || screen.y + screen.height <= own.y;
      return isInside && isApart && screen.width >= 200;
    }

    await game.menu("Inspector");
    await inspector.getByText("makes this attempt assisted").waitFor();
    await game.type("r");
    await soon(() => value("PlayerX")).toBe("1");
    await button("1 frame forward").click();
    const frame = Number(await inspector.locator(".inspector-frame b").textContent());
    await button("1 frame back").click();
    await soon(() => value("Frame")).toBe(String(frame - 1));
    expect(await bothShow()).toBe(true);
    expect(await axeViolations(page)).toEqual([]);

    await button("Memory").click();
    await page.getByRole("searchbox").pressSequentially("img src");
    await game.type("r");
    expect(await inspector.locator("dt").allTextContents()).toEqual([MARKUP]);
    await page.getByRole("searchbox").fill("upper");
    await inspector.getByRole("button", { name: "upper" }).press("Enter");
    await inspector.locator(":focus").getByText("at x 1, y 0").waitFor();
    expect(await inspector.locator(".inspector-frame b").textContent()).toBe(String(frame - 1));

    await page.setViewportSize(PHONE.viewport);
    await soon(bothShow).toBe(true);
    for (const [tab, text] of Object.entries({ Art: "water+1", Code: "io[Keypad]", Cartridge: "TILE" })) {
      await button(tab).click();
      await inspector.getByText(text).first().waitFor();
    }
    await game.type("rr");
    await game.card.getByText("Assisted").waitFor();
    await button("Close Inspector").click();
    await page.locator(".play-tools").waitFor();
  });
});
