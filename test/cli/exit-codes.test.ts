/** An exit code of 0 must be true, and a command that is stopped must say what it has done. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, watch } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { chipText } from "../harness.ts";
import { CLI, HAS_SIGNALS, ROOT, scratch } from "./cli.ts";

const SOLVED = "#####\n#@$.#\n#####\n\nSolution\nR\n";
const BROKEN = `${SOLVED}\n; Two\n#####\n#@$x.#\n#####\n`;
const WORKSHOP = `${ROOT}/roms/chips/levels`;

function started(folder, line) {
  const child = spawn(process.execPath, [CLI, ...line.split(" ")], { cwd: folder });
  onTestFinished(() => child.kill("SIGKILL"));
  return child;
}

function gameWith(edit, name = "game") {
  const place = scratch();
  cpSync(`${ROOT}/docs/own-game`, place.path(name), { recursive: true });
  place.write(`${name}/main.ts`, edit(String(place.read(`${name}/main.ts`))));
  return place;
}

it.each([
  ["verify a.sok", 1, "1 of 1 won, but part of the input could not be read"],
  ["verify a.sok --level 1 --json", 1, '"won":1'],
  ["solve a.sok", 1, "1 of 1 solved, but part"],
  ["info a.sok", 0, "1 level"],
  ["info a.sok --strict", 1, ""],
  ["run a.sok --moves r", 0, "won"],
  ["run a.sok --moves r --strict", 1, ""],
])("with a broken level, `%s` exits with %i", async (line, status, stdout) => {
  expect(await scratch({ "a.sok": BROKEN }).call(line)).toMatchObject({
    status,
    stdout: expect.stringContaining(stdout),
    stderr: expect.stringMatching(/^error: a.sok:10:4/),
  });
});

it("verify fails on a DAT that is cut short", async () => {
  const { node, call, read, write } = scratch({ "a.tws": readFileSync(`${WORKSHOP}/solutions-ms.tws`) });
  node([CLI, "convert", WORKSHOP, "-o", "a.dat", "--lossy"]);
  write("a.dat", read("a.dat").subarray(0, read("a.dat").length >> 1));
  expect(await call("verify a.dat a.tws --level 1")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("1 of 1 won"),
  });
});

it.each([
  ["for one frame", "io[Register.Frame] === 7"],
  ["after the win", "io[Register.Outcome] !== 0"],
  ["in the overview", "video[Video.Overview] !== 0"],
])("verify fails if draw faults %s", async (_, condition) => {
  const names = "io as i, video as v, Register as R, Video as V";
  const test = condition.replace(/\b(io|video|Register|Video)\b/g, (name) => name[0]);
  const { call } = gameWith(
    (source) =>
      `import { ${names} } from "tilecart/console";\n` +
      source.replace(/function draw\(.*\{/, `$& if (${test}) v[-1] = 0;`),
  );
  expect((await call("compile game")).status).toBe(0);
  expect(await call("verify game.cart")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("game.cart: level 1: index fault in draw"),
  });
});

it("compile refuses a cartridge that would not load", async () => {
  const { call, write, folder } = gameWith(String);
  write("game/legend.json", JSON.stringify(Array(300).fill({ pictures: [], name: "A", text: "B" })));
  expect(await call("compile game")).toMatchObject({ status: 1, stderr: expect.stringContaining("legend") });
  expect(readdirSync(folder)).toEqual(["game"]);
});

it.each(["sokoban", "lynx"])(
  "compile warns that the folder name %s chooses the level format",
  async (name) => {
    const { call, write } = gameWith(String, name);
    write(`${name}/game.json`, "{}");
    expect((await call(`compile ${name}`)).stderr).toMatch(
      /^warning: .*game.json: the folder's name .* set "rules"/,
    );
    write(`${name}/game.json`, '{ "rules": "ice" }');
    expect(await call(`compile ${name}`)).toMatchObject({ status: 0, stderr: "" });
  },
);

it.each([
  ["verify a.sok bad.lurd", 1],
  ["verify a.sok", 0],
  ["solve broken.sok", 1],
  ["convert broken.sok -o b.cart", 1],
])("`%s` exits with %i though nobody reads it", async (line, status) => {
  const child = started(scratch({ "a.sok": SOLVED, "bad.lurd": "l", "broken.sok": BROKEN }).folder, line);
  child.stdout.destroy();
  child.stderr.destroy();
  expect(await once(child, "exit")).toEqual([status, null]);
});

it.runIf(HAS_SIGNALS).each(["SIGINT", "SIGTERM"])("solve --json prints its results on %s", async (signal) => {
  const rows = [
    "#".repeat(43),
    `#@${" ".repeat(40)}#`,
    ...Array(9).fill(`# ${"$$. .   ".repeat(5)}#\n#${" ".repeat(41)}#`),
  ];
  const { folder, write } = scratch({
    "a.sok": `${SOLVED}\n${[...rows, ...rows.slice(2), rows[0]].join("\n")}\n`,
  });
  // It signals itself as soon as the first level is done.
  write(
    "signal.cjs",
    `const { Worker } = require("node:worker_threads"), { emit } = Worker.prototype;
    Worker.prototype.emit = function (name, news) {
      if (news?.outcome) process.kill(process.pid, "${signal}");
      return emit.apply(this, arguments);
    };`,
  );
  const child = spawn(process.execPath, ["-r", "./signal.cjs", CLI, "solve", "a.sok", "--json"], {
    cwd: folder,
  });
  const [[printed], exit] = await Promise.all([once(child.stdout, "data"), once(child, "exit")]);
  expect([JSON.parse(printed), exit]).toEqual([
    { results: [{ level: 1, outcome: "solved", moves: "R" }], interrupted: true },
    [null, signal],
  ]);
});

it.runIf(HAS_SIGNALS)("an interrupted convert leaves no draft", async () => {
  const { node, folder, path } = scratch({ "a.lvl": chipText(["FOPL TA"]) });
  node([CLI, "convert", ...Array(500).fill("a.lvl"), "-o", "a.cart"]);
  const watcher = watch(folder);
  const child = started(folder, "convert a.cart -o out");
  watcher.once("change", () => child.kill("SIGINT"));
  await once(child, "exit");
  watcher.close();
  expect([readdirSync(folder), readdirSync(path("out")).length]).toEqual([["a.cart", "a.lvl", "out"], 500]);
});
