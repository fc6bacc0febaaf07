/** The packed package, used from a project outside the checkout. Its dependencies are linked, not fetched. */
import { execSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { decode } from "fast-png";
import { beforeAll, expect, it } from "vitest";
import { ROOT, scratch } from "./cli.ts";

const { dependencies, bin } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
let packed;

beforeAll(() => {
  // Through a shell, as npm is a .cmd on Windows.
  const listing = execSync("npm pack --dry-run --json --ignore-scripts", {
    cwd: ROOT,
    stdio: "pipe",
  });
  packed = Object.values(JSON.parse(listing))[0].files.map(({ path }) => path);
});

function project(files) {
  const place = scratch({ "package.json": '{ "type": "module" }', ...files });
  for (const file of packed) cpSync(join(ROOT, file), place.path(`node_modules/tilecart/${file}`));
  for (const name of [...Object.keys(dependencies), "vitest", "@types/node"]) {
    mkdirSync(dirname(place.path(`node_modules/${name}`)), { recursive: true });
    symlinkSync(join(ROOT, "node_modules", name), place.path(`node_modules/${name}`), "junction");
  }
  const typeCheck = (...sources) =>
    place.node([
      join(ROOT, "node_modules/typescript/bin/tsc"),
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "--types",
      "node",
      "--skipLibCheck",
      ...sources,
    ]);
  return {
    ...place,
    typeCheck,
    tilecart: (line) => place.node([`node_modules/tilecart/${bin.tilecart}`, ...line.split(" ")]),
  };
}

it("builds the tutorial's game, with types, and plays it", () => {
  const { path, tilecart, typeCheck } = project();
  cpSync(path("node_modules/tilecart/docs/own-game"), path("thin-ice"), { recursive: true });
  expect(typeCheck("thin-ice/main.ts")).toMatchObject({ status: 0, stdout: "" });
  expect(tilecart("compile thin-ice")).toMatchObject({ status: 0, stderr: "" });
  expect(tilecart("verify thin-ice.cart").stdout).toContain("2 of 2 won");
  expect(JSON.parse(tilecart("run thin-ice.cart --moves rdl --json").stdout)).toMatchObject({
    outcome: "lost",
    reason: "stranded",
    panel: { counters: { "Ice left": 2 } },
  });
});

it("exports the Sokoban classes and the machine, with types", () => {
  const use = `import { linkPack, Machine, openPack, RIGHT, Sokoban } from "tilecart";
    const game = new Sokoban(["#@$.#"]);
    game.doMove(RIGHT);
    const bytes = new TextEncoder().encode("#####\\n#@$.#\\n#####");
    const machine = new Machine(linkPack(openPack([{ name: "a.xsb", bytes }]).pack));
    machine.boot(1);
    console.log(game.hasWon(), game.getCell(3, 0).containsBox(), machine.draw().length);`;
  const { node, typeCheck } = project({
    "use.js": use,
    "use.ts": use,
    "wrong.ts": `${use} game.doMove("left");`,
  });
  expect(node(["use.js"]).stdout).toBe("true true 82944\n");
  expect(typeCheck("use.ts", "wrong.ts").stdout).toMatch(/^wrong.ts.*TS2345.*\n$/);
});

it("stores, compares and updates frame snapshots in a user's Vitest", () => {
  const { node, path, read, typeCheck } = project({
    "a.xsb": "######\n#@ $.#\n######\n",
    "a.test.ts": `import { loadGame } from "tilecart/testing"; import { expect, it } from "vitest";
      it("looks right", () => { expect(loadGame("a.xsb").press(process.env.MOVES!)).toMatchFrame("a"); });`,
  });
  const vitest = (MOVES, CI, ...flags) =>
    node([join(ROOT, "node_modules/vitest/vitest.mjs"), "run", ...flags], {
      env: { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, MOVES, CI },
    });
  const left = () => ["a", "a.actual", "a.diff"].filter((name) => existsSync(path(`__frames__/${name}.png`)));

  expect(typeCheck("a.test.ts").stdout).toBe("");
  expect([vitest("r", "true").status, left()]).toEqual([1, ["a.actual"]]);
  expect([vitest("r", "").status, left()]).toEqual([0, ["a"]]);
  expect(decode(read("__frames__/a.png"))).toMatchObject({ width: 288, channels: 1 });
  expect([vitest("rr", "").stderr, left()]).toEqual([
    expect.stringMatching(/\d+ pixels differ/),
    ["a", "a.actual", "a.diff"],
  ]);
  const actual = read("__frames__/a.actual.png");
  expect([vitest("rr", "", "-u").status, left(), read("__frames__/a.png")]).toEqual([0, ["a"], actual]);
});
