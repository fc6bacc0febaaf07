import { readdirSync, rmSync } from "node:fs";
import { expect, it } from "vitest";
import { scratch } from "./cli.ts";

// test/install.sh installs the new folder's packages, and runs its own test.
it("replaces nothing without --force, and finishes a folder that was left half made", async () => {
  const { call, json, path, read } = scratch({ "lynx/.gitignore": "mine", "lynx/notes.txt": "kept" });
  expect((await call("new lynx/notes.txt")).stderr).toContain("notes.txt: this is not a folder");
  expect(await call("new lynx")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/\.gitignore: not written.*--force/),
  });
  expect(readdirSync(path("lynx"))).toEqual([".gitignore", "notes.txt"]);

  expect(await call("new lynx --force")).toMatchObject({ status: 0, stderr: "" });
  rmSync(path("lynx/main.ts"));
  expect(await call("new lynx")).toMatchObject({ status: 0, stderr: "" });
  expect(String(read("lynx/notes.txt"))).toBe("kept");
  // The folder's name does not make it the built-in game of that name.
  expect(await json("info lynx")).toMatchObject({ title: "Lynx", rules: "my-lynx" });
  expect((await call("verify lynx")).stdout).toContain("2 of 2 won");
});
