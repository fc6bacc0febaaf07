import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { decodeDraft, encodeDraft } from "../../tools/editor/draft.ts";
import { newLevel } from "../../tools/editor/levels.ts";
import { resize, usedArea } from "../../tools/editor/region.ts";
import { readGridLevels } from "../../tools/games/grid/levels-file.ts";
import { packageFile } from "../../tools/node/files.ts";
import { compileGame } from "../../tools/node/game-folder.ts";
import { unlink } from "../../tools/packs/link.ts";
import { openPack } from "../../tools/packs/open.ts";
import { stepsReplay } from "../../tools/replay/steps.ts";
import { Key } from "../../vm/registers.ts";
import { programOf } from "../program.ts";
import { editing, listed, ROMS, saved } from "./documents.ts";

const cartridge = compileGame(packageFile("docs/own-game"));
const thinIce = () => editing(unlink(cartridge));
const code = (character) => character.charCodeAt(0);
const text = (bytes) => new TextDecoder().decode(bytes);
const solutions = ({ level }) => level.solutions.map(({ data }) => text(data));

it("writes levels.txt as it was read", () => {
  const { file, losses } = saved(thinIce().doc.pack, "txt");
  expect([file.name, losses]).toEqual(["levels.txt", []]);
  expect(text(file.bytes)).toBe(readFileSync(packageFile("docs/own-game/levels.txt"), "utf8"));
});

it("drops a solution that an edit broke, and stores a win without its pauses", () => {
  const { doc, use } = thinIce();
  use("rectangle", code("#"), [2, 1], [3, 2]);
  use("pencil", code("-"), [1, 3]);
  expect(solutions(doc)).toEqual([]);
  expect(doc.storeWin(stepsReplay("r"))).toBe("cannot be stored");
  const runs = [0, 200, Key.Down, 30, 0, 3, Key.Right, 2, Key.Down, 1];
  expect(doc.storeWin({ seed: 0, options: 0, runs })).toBe("stored");
  expect(solutions(doc)).toEqual(["dd"]);
  expect(doc.storeWin(stepsReplay("d.d"))).toBe("not shorter");
  const [read] = openPack([saved(doc.pack, "cart").file]).pack.levels;
  expect(read).toEqual(doc.level);
});

it("stores a win that needs the action key", () => {
  const program = programOf(`import { io, Key, pressed, readKeys, Register, win } from "tilecart/console";
    let steps = 0;
    export function frame() {
      readKeys();
      io[Register.Acted] = pressed;
      if (pressed === Key.Right) steps++;
      if (pressed === Key.Action && steps === 1) win(0);
    }`);
  const { doc } = editing(unlink({ ...cartridge, rom: { ...cartridge.rom, program } }));
  expect(doc.storeWin({ seed: 0, options: 0, runs: [0, 50, Key.Right, 3, 0, 40, Key.Action, 1] })).toBe(
    "stored",
  );
  expect(text(saved(doc.pack, "txt").file.bytes)).toContain("; Puddle\n; solution: re\n");
});

it("keeps every text of a level through levels.txt", () => {
  const { doc } = thinIce();
  doc.insertLevels([
    { ...newLevel(doc.pack), title: "", notes: "Två\n\nlines", author: "A", password: "pw", hint: "Go: on" },
  ]);
  expect(readGridLevels(saved(doc.pack, "txt").file)).toEqual(doc.pack.levels);
});

it("fills new cells with spaces, and lists what levels.txt cannot hold of them", () => {
  const { doc, use } = thinIce();
  const { level, model } = doc;
  doc.setLevel(resize(model, level, { x: 0, y: 0, width: 6, height: 5 }));
  expect(resize(model, doc.level, usedArea(model, doc.level))).toEqual(level);
  use("pencil", code(";"), [0, 0]);
  expect(listed(doc, "txt").map(({ message }) => message.split(",")[0])).toEqual([
    'the ";" at 0/0 would begin a comment',
    "the row at 0/4 has only spaces",
    "the last column has only spaces",
  ]);
  expect(listed(doc, "cart")).toEqual([]);
});

it("keeps the rules in a draft, and opens one of version 2", () => {
  const { pack } = thinIce().doc;
  expect(decodeDraft(encodeDraft(pack), {})).toEqual(pack);
  const fixture = new Uint8Array(readFileSync(new URL("../fixtures/editor/draft-2.bin", import.meta.url)));
  const { doc } = editing(decodeDraft(fixture, ROMS));
  expect([fixture[0], doc.pack.title, doc.runner.solution(doc.level).recorded]).toEqual([2, "Thin Ice", 5]);
  expect(doc.runner.rom().characters[3]).toEqual({
    character: "@",
    name: "Penguin",
    pictures: ["water", "penguin"],
  });
});

it("refuses a cartridge whose levels are not grids", () => {
  const levels = [{ ...cartridge.levels[0], data: Uint8Array.of(9, 9, 1) }];
  expect(() => editing(unlink({ ...cartridge, levels }))).toThrow("cannot open this game's levels");
});

it("outlives rules that fault or run away on a half-made level", async () => {
  const folder = mkdtempSync(join(tmpdir(), "tilecart-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(packageFile("docs/own-game"), folder, { recursive: true });
  const source = readFileSync(join(folder, "main.ts"), "utf8")
    .replace("width = levelByte(0);", 'while (levelByte(2) === char("b")) x++;\n$&')
    .replace("const pressed =", 'while (cells[0] === char("f")) x++;\n$&')
    .replace("const water =", 'if (cells[0] === char("d")) drawTile(0, 0, cells[x - 99]);\n$&');
  writeFileSync(join(folder, "main.ts"), source);
  const { doc, use } = editing(unlink(compileGame(folder)));
  const messagesWith = (character) => {
    use("pencil", code(character), [0, 0]);
    return listed(doc, "cart").map(({ message }) => message);
  };
  expect(messagesWith("b")).toEqual([expect.stringContaining("budget fault in boot")]);
  expect(messagesWith("d")).toEqual([expect.stringContaining("index fault in draw")]);
  expect(messagesWith("f")).toEqual([expect.stringContaining("budget fault in frame")]);
  expect([doc.storeWin(stepsReplay("rrdll")), solutions(doc)]).toEqual(["cannot be stored", []]);
  expect([messagesWith("#"), solutions(doc)]).toEqual([[], ["rrdll"]]);
});
