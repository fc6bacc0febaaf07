import { describe, expect, it } from "vitest";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { blankChipsLevel, chipsPackOf } from "../../tools/games/chips/level.ts";
import { loadGame } from "../../tools/node/testing.ts";
import { linkPack } from "../../tools/packs/link-built-in.ts";
import { openPack } from "../../tools/packs/open.ts";
import { Key } from "../../vm/registers.ts";
import { chipText, textFile } from "../harness.ts";

const game = (text, options = {}) => loadGame(linkPack(openPack([textFile(text)], options).pack));

describe("Sokoban", () => {
  const WIDE = [
    "#".repeat(24),
    `#@${" ".repeat(19)}$.#`,
    ...Array(12).fill(`#${" * ".repeat(7)} #`),
    "#".repeat(24),
  ].join("\n");
  const SMALL = "######\n#@$. #\n# *  #\n######";

  it("draws a level's start", () =>
    expect(loadGame(builtInCartridge("sokoban"), { level: 6 })).toMatchFrame("sokoban-start"));
  it("draws a push under way", () => expect(game(SMALL).run(3, Key.Right)).toMatchFrame("sokoban-push"));
  it("draws a win", () => expect(game(SMALL).press("r")).toMatchFrame("sokoban-won"));
  it("follows the player", () => expect(game(WIDE).press("r".repeat(12))).toMatchFrame("sokoban-scrolled"));
  it("shows a whole board", () =>
    expect(game(WIDE).frame({ overview: true })).toMatchFrame("sokoban-overview"));
});

describe.each(["ms", "lynx"])("under the %s rules", (rules) => {
  it.each([0, 1])("every tile code is drawn, part %i", (part) => {
    const level = blankChipsLevel(9, 9);
    // Lynx allows one player, so he takes the last cell and his other facings are left to the walk below.
    level.upper.set(Array.from({ length: 54 }, (_, at) => 54 * part + at));
    level.upper[80] = 0x6e;
    expect(loadGame(linkPack(chipsPackOf([level], rules)))).toMatchFrame(`${rules}-tiles-${part + 1}`);
  });

  it("key stacks, a shut exit, clone machines and a swimmer are drawn", () => {
    const rows = ["FO3/0/0/0 GR1/1/1/1 IC0/2/0/0BR TA CP", "CB CE CL CF TPPD", "FOPL FL WT WT .."];
    expect(game(chipText(rows, { chips: 1 }), { rules }).press("rr")).toMatchFrame(`${rules}-chip-text`);
  });

  it("a step is drawn between two cells", () => {
    expect(
      game(chipText(["FOPL BK .. ..", "FOBY .. .. .."]), { rules })
        .run(1, Key.Right)
        .run(4),
    ).toMatchFrame(`${rules}-mid-step`);
  });

  it.each([
    ["top-left", "uuuuuulllllll"],
    ["top-right", "uuuuuurrrrrrr"],
    ["bottom-left", "ddddddlllllll"],
    ["bottom-right", "ddddddrrrrrrr"],
    ["middle", "ul"],
  ])("the view stops at the map's edges: %s", (corner, moves) => {
    const cell = (x, y) =>
      x === 6 && y === 6 ? "FOPL" : x % 12 === 0 || y % 12 === 0 ? "GR" : (x + 2 * y) % 5 === 0 ? "CP" : "..";
    const rows = Array.from({ length: 13 }, (_, y) =>
      Array.from({ length: 13 }, (_unused, x) => cell(x, y)).join(" "),
    );
    expect(game(chipText(rows), { rules }).press(moves)).toMatchFrame(`${rules}-${corner}`);
  });

  it.each([
    ["drowned", "FOPL WT ..", "r"],
    ["burnt", "FOPL FI ..", "r"],
    ["bomb", "FOPL FOBX ..", "r"],
    ["caught", "FOPL .. FOPF", ".."],
    ["crushed", "FOPL BK IC IC ##", "r."],
    ["out of time", "FOPL .. ..", "....."],
    ["", "FOPL TA ..", "r"],
  ])("the ending is drawn: %s", (reason, row, moves) => {
    const played = game(chipText([row], { time: 1 }), { rules }).press(`${moves}....`);
    expect(played.panel()).toMatchObject({ outcome: reason ? "lost" : "won", reason });
    expect(played).toMatchFrame(`${rules}-${reason.replaceAll(" ", "-") || "won"}`);
  });
});
