import { readdirSync, rmSync } from "node:fs";
import { expect, it } from "vitest";
import { scratch } from "./cli.ts";

it("replaces nothing without --force, and finishes a folder that was left half made", async () => {
  const { call, json, path, read, write } = scratch();
  const made = (options = "") => call(`new Blå-is ${options}`);
  write("Blå-is/.gitignore", "mine");
  expect(await made()).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/\.gitignore: not written.*--force/),
  });
  expect(readdirSync(path("Blå-is"))).toEqual([".gitignore"]);

  write("Blå-is/notes.txt", "kept");
  expect(await made("--force")).toMatchObject({ status: 0, stderr: "" });
  expect(await json("info Blå-is")).toMatchObject({ title: "Blå Is", rules: "bla-is" });
  rmSync(path("Blå-is/main.ts"));
  expect(await made()).toMatchObject({ status: 0, stderr: "" });
  expect((await call("verify Blå-is")).stdout).toContain("2 of 2 won");
  expect(String(read("Blå-is/notes.txt"))).toBe("kept");
});

it("does not take a folder's name for a built-in game's", async () => {
  const { call, json } = scratch({ file: "x" });
  await call("new lynx");
  expect(await json("info lynx")).toMatchObject({ title: "Lynx", rules: "my-lynx" });
  expect((await call("new file")).stderr).toContain("file: this is not a folder");
});
