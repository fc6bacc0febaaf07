import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { decode } from "fast-png";
import { beforeEach, expect, it } from "vitest";
import { describeBrowser, newProfile } from "../browser/harness.ts";
import { edit, openGame, serveFolder } from "../browser/live-helpers.ts";
import { documented, inProject, INSTALLED_CLI, node, npx, PROJECT, typeCheck } from "./project.ts";

const GAME = inProject("thin-ice");

beforeEach(() => {
  rmSync(GAME, { recursive: true, force: true });
  cpSync(inProject("node_modules/tilecart/docs/own-game"), GAME, { recursive: true });
});

describeBrowser("the tutorial", () => {
  it("has a live loop", async () => {
    const { url } = await serveFolder(INSTALLED_CLI, PROJECT, "thin-ice");
    const { counts, type, error } = await openGame(await newProfile(), url);
    await counts("Ice left", 5);
    await type("rr");
    await counts("Ice left", 3);
    edit(GAME, "main.ts", '"Ice left"', '"Floes"');
    await counts("Floes", 3);
    const line = edit(GAME, "main.ts", "iceLeft--", "iceLft--");
    await error.getByText(`thin-ice/main.ts:${line}:3`).waitFor();
    edit(GAME, "main.ts", "iceLft--", "iceLeft--");
    await error.waitFor({ state: "detached" });
    await counts("Floes", 3);
  });
});

it("locates a planted fault by its line", () => {
  const line = edit(
    GAME,
    "main.ts",
    "cells[y * width + x] = WATER",
    "cells[y * width + x - 9 * (x >> 1)] = WATER",
  );
  const { status, stdout, stderr } = npx(
    "tilecart",
    ..."run thin-ice --moves .r --json --png fault.png".split(" "),
  );
  expect([status, stderr.split("\n")[0]]).toEqual([
    1,
    `error: thin-ice/main.ts:${line}:3: index fault in arrive, at frame 12 of level 1: cells[-2] is outside its length of 65025`,
  ]);
  expect(JSON.parse(stdout).fault).toMatchObject({ line, function: "arrive", index: -2 });
  expect(decode(readFileSync(inProject("fault.png"))).width).toBe(288);
});

it("type-checks and runs the manual's snapshots of a whole pack, and its writing of files", () => {
  writeFileSync(inProject("pack.test.ts"), documented("library.md", "A whole pack"));
  const writing = documented("library.md", "Files on disk");
  for (const name of ["write.ts", "write.js"]) writeFileSync(inProject(name), writing);
  expect(typeCheck("pack.test.ts", "write.ts", "thin-ice/main.ts")).toMatchObject({ status: 0, stdout: "" });

  expect(npx("vitest", "run").status).toBe(0);
  expect(readdirSync(inProject("__frames__"))).toEqual([
    "1-first.png",
    "1-last.png",
    "2-first.png",
    "2-last.png",
  ]);
  edit(GAME, "levels.txt", "solution: rrdll", "solution: drrul");
  expect(npx("vitest", "run").stderr).toMatch(/1-last.png: \d+ pixels differ/);

  expect(node("write.js")).toMatchObject({ status: 0, stderr: "" });
  expect(npx("tilecart", "compile", "thin-ice", "-o", "expected.html").status).toBe(0);
  const [written, expected] = ["thin-ice.html", "expected.html"].map((name) => readFileSync(inProject(name)));
  expect(written.equals(expected)).toBe(true);
  expect(decode(readFileSync(inProject("level-1.png"))).width).toBe(288);
});
