/** What the player, the editor and their files make of a version 2 cartridge. */
import { GifReader } from "omggif";
import { describe, expect, it } from "vitest";
import { decodeDraft, encodeDraft } from "../../tools/editor/draft.ts";
import { readGridLevels } from "../../tools/games/grid/levels-file.ts";
import { toSteps } from "../../tools/games/grid/moves.ts";
import { writeGridLevels } from "../../tools/games/grid/write-levels.ts";
import { GAMES } from "../../tools/games/index.ts";
import { replayGif } from "../../tools/media/image/gif.ts";
import { LevelView } from "../../tools/media/level-view.ts";
import { MapPicture } from "../../tools/media/map-picture.ts";
import { loadGame } from "../../tools/node/test-game.ts";
import { unlink } from "../../tools/packs/link.ts";
import { decodeShare, encodeShare } from "../../tools/packs/share.ts";
import { stepsReplay } from "../../tools/replay/steps.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { Machine } from "../../vm/machine.ts";
import { click, Key, Register } from "../../vm/registers.ts";
import { gridPage } from "../../web/games/grid/page.ts";
import { BoardWords } from "../../web/model/player/board-words.ts";
import { Narrator } from "../../web/model/player/narrator.ts";
import { buttonsOf } from "../../web/screens/play/buttons.tsx";
import { cartridgeWith, programOf } from "../program.ts";
import { chips, sessionOf, tap, ticks } from "../replay/games.ts";
import { open } from "./open-player.ts";
import { fixture } from "./profile.ts";

const beacons = decodeCartridge(fixture("cartridge-v2.cart"));
const HINTS = ["Then ring the bell."];

it("opens the stored cartridge, whose solution wins", () => {
  const { rom, levels } = beacons;
  expect([rom.program.layers, rom.buttons, levels[0].moreHints]).toEqual([
    5,
    ["Light", "Douse", "Ring"],
    HINTS,
  ]);
  expect(loadGame(beacons).playSolution().panel().outcome).toBe("won");
});

describe("named buttons", () => {
  it("are played, undone one by one, and stored with a win", () => {
    const { player, hold, wait, stored, moves: flames } = open(beacons);
    const press = (...commands) => commands.forEach((command) => [hold(command, 20), wait(100)]);
    press("action", "action", "action2", "undo");
    expect(flames()).toBe(2);
    press("action2", "action3");
    wait(1000);
    expect(stored.wins).toHaveLength(1);
    const [{ replay }] = player.recordings.bests.value;
    expect(toSteps(new Machine(beacons), 1, replay)).toBe("eefg");
  });

  it("do not start the clock of a game that lacks them", () => {
    const { player, hold } = open(chips("ms", ["FOPL TA"]));
    hold("action2", 100);
    expect(player.position.value).toBe(0);
  });

  it("leave a click its cell, though the third is held", () => {
    const session = sessionOf(beacons);
    session.press(Key.Action3);
    ticks(session, 2);
    tap(session, click(4, 0), 3);
    expect([session.machine.read(Register.PlayerX), session.machine.read(Register.Keypad)]).toEqual([4, 0]);
  });

  it.each([
    [{}, "Wait Action"],
    [{ buttons: [] }, ""],
    [{ buttons: ["Jump"] }, "Jump"],
    [{ buttons: ["Jump", "Duck"], realtime: true }, "Wait Jump Duck"],
  ])("on the pad of %j are: %s", (rom, names) => {
    expect(
      buttonsOf(gridPage, rom)
        .map(([, name]) => name)
        .join(" "),
    ).toBe(names);
  });
});

describe("further hints", () => {
  it("are announced as they change, though the player stands still", () => {
    const main = `import { io, Key, Register } from "tilecart/console";
      export function frame() { if (io[Register.Keypad] & Key.Action) io[Register.Hint]++; }`;
    const cartridge = cartridgeWith(programOf(main));
    cartridge.levels[0].moreHints = ["Another"];
    const { player, wait } = open(cartridge);
    const narrator = new Narrator(player);
    narrator.follow();
    const said = [1, 2].map(() => {
      player.tap(Key.Action);
      wait(100);
      narrator.follow();
      return narrator.words.value.text;
    });
    expect(said).toEqual(["Hint: A hint.", "Hint: Another."]);
  });

  it("keep their numbers in levels.txt", () => {
    const pack = unlink(beacons);
    const moreHints = ["", "Two\nlines"];
    const { files, losses } = writeGridLevels({ ...pack, levels: [{ ...pack.levels[0], moreHints }] });
    expect([readGridLevels(files[0])[0].moreHints, losses]).toEqual([moreHints, []]);
  });

  it("are in a draft, stored or new", () => {
    for (const bytes of [fixture("editor/draft-2-hints.bin"), encodeDraft(unlink(beacons))])
      expect(decodeDraft(bytes, {}).levels[0].moreHints).toEqual(HINTS);
  });

  it("are in a link of version 2, as are the action keys of its replay", () => {
    const shared = decodeShare(GAMES, new TextDecoder().decode(fixture("editor/links-2.txt")));
    expect(shared.level.moreHints).toEqual(["Second", "Third"]);
    expect(shared.replay.runs).toEqual([Key.Action2, 1, Key.Action3, 2]);
    expect(decodeShare(GAMES, encodeShare(GAMES, shared))).toEqual(shared);
  });
});

describe("the wider view", () => {
  const { machine } = loadGame(beacons).press("rrrrrrrddddd");

  it("is that part of the whole map", () => {
    const view = new LevelView(machine);
    const pixels = view.draw(machine);
    const whole = new MapPicture(320, 320);
    whole.update(machine.scene({ overview: true }), beacons.rom.art, { cellSize: 32, left: -80, top: -16 });
    expect([view.size, Buffer.compare(pixels, whole.pixels)]).toEqual([320, 0]);
  });

  it("is what the narrator sees, as far to one side as to the other", () => {
    const board = new BoardWords(machine, false);
    const names = [1, 2, 12, 13].map((x) => board.nameAt({ x, y: 5 }));
    expect(names).toEqual(["out of sight", "lamp", "lamp", "out of sight"]);
    expect(board.thingsAt({ x: 9, y: 0 })).toHaveLength(5);
  });

  it("is in a GIF that asks for it", () => {
    const widthOf = (options) =>
      new GifReader(replayGif(new Machine(beacons), 1, stepsReplay("r"), options)).width;
    expect([{}, { wide: true }, { wide: true, overview: true }].map(widthOf)).toEqual([288, 320, 288]);
  });
});
