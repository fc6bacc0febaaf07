import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { compileGame } from "../../tools/node/game-folder.ts";
import { readManifest } from "../../tools/node/game-manifest.ts";

const GAME = "docs/own-game";
const original = (name) => readFileSync(join(GAME, name), "utf8");

function gameWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "tilecart-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(GAME, folder, { recursive: true });
  for (const name in files) writeFileSync(join(folder, name), files[name]);
  return folder;
}

it("fills in what game.json leaves out, and keeps its characters", () => {
  const characters = { "#": { name: "Wall", pictures: ["wall"] }, " ": { name: "Ice" } };
  const folder = gameWith({ "game.json": JSON.stringify({ characters }) });
  const expected = { rules: basename(folder), levels: "levels.txt", realtime: false, characters };
  expect(readManifest(folder)).toMatchObject(expected);
});

it.each([
  [{ name: 1 }, '"name" must be a string'],
  [{ realtime: null }, '"realtime" must be a boolean'],
  [{ layers: 9 }, '"layers" must be a whole number from 3 to 8'],
  [{ buttons: ["A", "B", "C", "D"] }, '"buttons" must be a list of at most 3 names'],
  [{ buttons: ["A", " "] }, '"buttons": entry 2 must be a name of 1 to 6 characters'],
  [{ assets: [] }, '"assets" must be a folder, or a list of folders'],
  [{ nmae: "" }, 'unknown key "nmae"; there are: rules, name,'],
  [{ constructor: "" }, 'unknown key "constructor"'],
  [{ characters: [] }, '"characters" must be an object'],
  [{ characters: { é: { name: "" } } }, '"characters": "é" must be one printable ASCII character'],
  [{ characters: { a: "Wall" } }, '"characters": "a" must be an object'],
  [{ characters: { a: {} } }, '"characters": "a": "name" is missing'],
  [{ characters: { a: { name: "", picture: "" } } }, '"characters": "a": unknown key "picture"'],
  [
    { characters: { a: { name: "", pictures: [1] } } },
    '"characters": "a": "pictures": entry 1 must be a string',
  ],
])("refuses the game.json %j", (manifest, message) => {
  const folder = gameWith({ "game.json": JSON.stringify(manifest) });
  expect(() => readManifest(folder)).toThrow(`game.json: ${message}`);
});

it("names the legend's entry that shows no picture of the art", () => {
  const legend = [[], ["nothing"]].map((pictures) => ({ pictures, name: "A", text: "B" }));
  const folder = gameWith({ "legend.json": JSON.stringify(legend) });
  expect(() => compileGame(folder)).toThrow("legend.json: entry 2 needs a name");
});

it.each(["game.json", "sounds.json", "main.ts"])(
  "reads %s with CRLF and a mark, and names UTF-16",
  (name) => {
    const folder = gameWith({});
    const expected = compileGame(folder);
    const text = `\ufeff${original(name).replaceAll("\n", "\r\n")}`;
    writeFileSync(join(folder, name), text);
    expect(compileGame(folder)).toEqual(expected);
    writeFileSync(join(folder, name), text, "utf16le");
    expect(() => compileGame(folder)).toThrow(`${name}: the file is UTF-16; save it as UTF-8`);
  },
);
