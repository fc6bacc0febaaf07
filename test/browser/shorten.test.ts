import { expect, it } from "vitest";
import { sokoban } from "../replay/games.ts";
import { describeBrowser, visitFile } from "./harness.ts";
import { advice, answer, downloaded, menu, press, sees, textOf, win } from "./shell-steps.ts";

describeBrowser("Shorten my solution", () => {
  it("shortens a win in a single file, has the result after a reload, and gives a hint", async () => {
    const { page } = await visitFile(sokoban("######", "#@ $.#", "#    #", "######"));
    await win(page, "", ["ArrowDown", "ArrowRight", "ArrowUp", "ArrowRight"]);
    await menu(page, "Sokoban tools");
    await press(page, "Solutions");
    await press(page, "Shorten");
    await answer(page, "Shorten");
    await sees(page, "Shortened to 2 moves and 1 push. That is proven shortest.");
    await page.reload();
    await press(page, "Hint");
    await advice(page).getByText("Push the marked box").waitFor();
    await menu(page, "Sokoban tools");
    await press(page, "Solutions");
    await page.getByRole("button", { name: /^Yours ?, Moves 4 ?, Pushes 1/ }).waitFor();
    await press(page, "Shorten");
    expect(textOf(await downloaded(page, "Export LURD"))).toBe("rR\n");
  });
});
