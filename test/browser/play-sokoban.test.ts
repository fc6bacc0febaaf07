import { expect, it } from "vitest";
import { sokoban } from "../replay/games.ts";
import { axeViolations, describeBrowser } from "./harness.ts";
import { play } from "./play-helpers.ts";
import { seesAdded, soon } from "./shell-steps.ts";

// It fills the screen, so a cell of the board is that cell of the screen.
const HALL = [
  "#########",
  "#@      #",
  "#       #",
  "#  $    #",
  "#       #",
  "#     . #",
  "#       #",
  "#       #",
  "#########",
];

/** Far beyond the solver: sixty boxes in an open hall, with one narrow way to their goals. */
function hardBoard() {
  const rows = Array.from({ length: 21 }, (_, y) => {
    const hall = y % 2 && y < 20 ? " $ $# $$ $  # $ " : "                ";
    return `#${hall}${y === 10 ? "@" : "#"}${y < 20 ? "... " : "    "}#`;
  });
  return sokoban("#".repeat(23), ...rows, "#".repeat(23));
}

describeBrowser("Sokoban's comforts", () => {
  it("walks to a click, and pushes a box that is clicked or dragged", async () => {
    const game = await play(sokoban(...HALL));
    const { mouse } = game.page;
    await mouse.click(...(await game.place(2, 3)));
    await game.counts("Moves", 3);
    await mouse.click(...(await game.place(3, 3)));
    await mouse.click(...(await game.place(0, 0)));
    await game.advice.getByText("That box cannot be pushed there.").waitFor();
    await mouse.click(...(await game.place(3, 3)));
    await mouse.click(...(await game.place(6, 3)));
    await game.counts("Pushes", 3);
    await mouse.move(...(await game.place(6, 3)));
    await mouse.down();
    await mouse.move(...(await game.place(6, 5)));
    await mouse.up();
    await game.card.getByText("Moves 10 · Pushes 5").waitFor();
  });

  it("follows keys and clicks in a turned view, previews a route, and joins the two ends", async () => {
    const game = await play(sokoban("#######", "#     #", "#@ $ .#", "#######"));
    const { page } = game;
    await game.type("kdd");
    await game.counts("Pushes", 1);
    await game.type("jg");
    await game.counts("Pulls", 0);
    await page.getByText("Shade dead squares").click();
    await game.type("8");
    // The board is now 4 × 7 with the goal in column 2, and lies in the middle of its room.
    const cell = async (column, row) => {
      const { x, y, width } = await page.locator(".play-board canvas").boundingBox();
      return [x + ((column + 0.5) * width) / 4, y + ((row + 0.5) * width) / 4];
    };
    await soon(() => page.locator(".play-marks").evaluate(({ style }) => style.transform)).toContain(
      "matrix(0, 1, 1, 0",
    );
    await page.mouse.click(...(await cell(2, 5)));
    await page.mouse.move(...(await cell(2, 4)));
    const { x, y, width, height } = await page.locator(".trail rect").boundingBox();
    expect([x + width / 2, y + height / 2]).toEqual(
      (await cell(2, 4)).map((place) => expect.closeTo(place, -1)),
    );
    expect(await axeViolations(page)).toEqual([]);
    await page.mouse.click(...(await cell(2, 4)));
    await game.button("Join them").click();
    await game.card.getByText("Moves 3 · Pushes 2").waitFor();
  });

  it("warns of a stuck box, and hints the way back and then to the win", async () => {
    const game = await play(sokoban("######", "#@   #", "# $ .#", "#    #", "######"));
    const { advice } = game;
    await game.menu("Settings");
    await game.page.getByLabel("Warn me when a Sokoban box is stuck").check();
    await game.button("Close").click();
    await game.type("rdr");
    await advice.getByText("The marked box is stuck.").waitFor();
    expect(await game.page.locator(".play-marks .stuck").count()).toBe(1);
    await game.type("h");
    await advice.getByText("This position is lost: undo 2 moves.").waitFor();
    await game.type("h");
    await game.counts("Moves", 1);
    expect(await game.page.locator(".play-marks .stuck").count()).toBe(0);
    for (const pushes of [1, 2]) {
      await game.type("h");
      await advice.getByText("Push the marked box right.").waitFor();
      await game.button("Do it").click();
      await game.counts("Pushes", pushes);
    }
    await game.card.getByText("Solved!").waitFor();
  });

  it("shows the solver's progress, and cancels it", async () => {
    const game = await play(hardBoard());
    await game.button("Hint").click();
    await game.advice.getByText(/\d positions/).waitFor();
    await game.button("Cancel").click();
    await soon(() => game.page.workers().length).toBe(0);
    expect(await game.advice.count()).toBe(0);
    await game.type("g");
    await game.button("Solver").click();
    await game.button("Solve from here").click();
    await game.page.getByText(/from the start: [1-9][\d,]* positions/).waitFor();
    await game.button("Stop").click();
    await soon(() => game.page.workers().length).toBe(0);
  });

  it("copies and pastes the board and the moves", async () => {
    const context = { permissions: ["clipboard-read", "clipboard-write"] };
    const game = await play(sokoban("#######", "#@ $ .#", "#######"), { context });
    const { page } = game;
    const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
    async function paste(text) {
      await page.evaluate((words) => navigator.clipboard.writeText(words), text);
      await page.keyboard.press("Control+v");
    }
    await game.type("h");
    await game.button("Do it").waitFor();
    await paste("2r");
    await game.counts("Pushes", 1);
    await paste("uuu");
    await page.getByText("those moves do not fit this board").waitFor();
    await page.keyboard.press("Control+c");
    await soon(clipboard).toBe("#######\n#  @$.#\n#######\n");
    await game.menu("Sokoban tools");
    await game.button("Moves").click();
    await game.button("Copy the moves").click();
    await soon(clipboard).toBe("rR");
    await page.getByRole("textbox").fill("U");
    await game.button("Turn the moves").click();
    await game.button("Play").click();
    await game.card.getByText("Moves 3 · Pushes 2").waitFor();
    await paste("#####\n#@$.#\n#####");
    await seesAdded(page, 1);
  });
});
