/** A game's folder, given to the commands that take a pack. */
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { decode } from "fast-png";
import { expect, it } from "vitest";
import { loadGame } from "../../tools/node/testing.ts";
import { CLI, scratch } from "./cli.ts";

const MAIN = readFileSync("docs/own-game/main.ts", "utf8");
const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split("\n").length;

function game(files = {}) {
  const place = scratch();
  cpSync("docs/own-game", place.path("ice"), { recursive: true });
  for (const name in files) place.write(name, files[name]);
  return place;
}

it("is compiled by each of them, and a trace prints but is not in the cartridge", async () => {
  const { call, json, read, write } = game();
  expect((await call("compile ice -o plain.cart")).status).toBe(0);
  const main = MAIN.replace("char,", "char, trace,").replace(
    "iceLeft--;",
    'iceLeft--; trace("left", iceLeft);',
  );
  write("ice/main.ts", main);
  expect(await call("convert ice/ -o traced.cart")).toMatchObject({ status: 0, stderr: "" });
  expect(read("traced.cart")).toEqual(read("plain.cart"));
  expect((await call("verify ice")).stdout).toContain("2 of 2 won");
  expect(await json("info ice")).toMatchObject({ title: "Thin Ice", rules: "ice" });
  expect((await call("info ice/main.ts")).stderr).toContain('give its folder, "ice"');
  expect((await call("map ice -o maps")).stdout).toContain("2 maps");
  const at = `ice/main.ts:${lineOf(main, "iceLeft--")}`;
  expect((await call("run ice --moves rr --gif a.gif")).stderr.replaceAll("\\", "/")).toBe(
    `${at}: frame 0: left 4\n${at}: frame 12: left 3\n`,
  );
});

it("is one pack to convert --each, and a broken one stops no other", async () => {
  const { call, path } = game({ "all/a.xsb": "#####\n#@$.#\n#####\n", "all/bad/game.json": "{" });
  cpSync(path("ice"), path("all/inner"), { recursive: true });
  expect(await call("convert --each all ice -o out --to cart")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: all.bad.game.json.*\n$/),
  });
  expect(readdirSync(path("out"))).toEqual(["a.cart", "ice.cart", "inner.cart"]);
});

it("is never written over", async () => {
  const { call, read, path } = game({ "ice/art/sketch.png": "a sketch" });
  expect((await call("convert ice -o ice/levels.txt")).stderr).toContain("the game is built from there");
  expect((await call("run ice --moves r --png ice/art/sketch.png")).status).toBe(2);
  expect(String(read("ice/art/sketch.png"))).toBe("a sketch");
  expect([
    (await call("run ice --moves r --png ice/shot.png")).status,
    existsSync(path("ice/shot.png")),
  ]).toEqual([0, true]);
});

it.each([
  ["frame", "iceLeft--;", 12],
  ["draw", "drawTile(x, y, picture", 24],
])("run writes its picture and JSON after a fault in %s", async (name, place, frame) => {
  const main = `${MAIN.replace(place, `x + DX[2 + x];\n${place}`)}\nconst DX = [0, 1, 0, -1];`;
  const { call, read, path } = game({ "ice/main.ts": main });
  const { status, stdout, stderr } = await call("run ice --moves rr --png a.png --json");
  const line = lineOf(main, "DX[2");
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(`^error: ice.main.ts:${line}:\\d+: index fault in ${name}`),
  ]);
  expect(JSON.parse(stdout)).toMatchObject({
    outcome: "fault",
    fault: { line, function: name, array: "DX", length: 4, frame },
  });
  expect(new Set(decode(read("a.png")).data).size).toBeGreaterThan(3);
  expect((await call("verify ice")).stderr).toContain(`main.ts:${line}:`);
  expect(() => loadGame(path("ice")).press("rr").frame()).toThrow(`main.ts:${line}:`);
});

it("takes e for the action key, in moves and in solutions", async () => {
  const main = MAIN.replace("  const dx =", "  if (pressed === Key.Action) win(0);\n  const dx =");
  const { call, json, path } = game({ "ice/main.ts": main, "ice/levels.txt": "; solution: rE\n#@--#\n" });
  expect((await json("run ice --moves e")).outcome).toBe("won");
  expect((await call("verify ice")).stdout).toContain("won in 2 moves");
  expect(loadGame(path("ice")).press(".e").panel().outcome).toBe("won");
});

it("leaves the compiler unloaded for any other pack", () => {
  const { node } = game({
    "a.xsb": "#####\n#@$.#\n#####\n",
    "spy.cjs":
      'process.on("exit", () => console.log(Object.keys(require.cache).some((name) => name.includes("oxc"))));',
  });
  const loadsParser = (pack) =>
    node(["-r", "./spy.cjs", CLI, "convert", pack, "-o", `${pack}.cart`]).stdout.split("\n")[1];
  expect(["a.xsb", "ice"].map(loadsParser)).toEqual(["false", "true"]);
});
