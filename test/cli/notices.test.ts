import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { ROOT, scratch } from "./cli.ts";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const licenceOf = (name) => read(`node_modules/${name}/LICENSE`).replaceAll("\r", "").trim();

it.each([
  // The detector is only in a worker, and omggif's licence only in a comment.
  ["dist/web/third-party-notices.txt", ["preact", "chardetng-wasm", "omggif"], "commander"],
  ["dist/player/index.js", ["preact", "howler"], "chardetng-wasm"],
  ["dist/node/third-party-notices.txt", ["chardetng-wasm"], "preact"],
  ["dist/node/third-party-notices-cli.txt", ["commander", "omggif"], "preact"],
])("%s names what is bundled, and nothing else", (path, bundled, other) => {
  const names = [...read(path).matchAll(/^(\S+) \d+\.\d+\.\d+ \(.+\)\n\n(?!-{80})/gm)].map(
    ([, name]) => name,
  );
  expect(names).toEqual(expect.arrayContaining(bundled));
  expect(names).not.toContain(other);
});

it("a game in one file carries the licences, and no detector", () => {
  const { tilecart, read: output } = scratch({ "a.xsb": "#####\n#@$.#\n#####\n" });
  tilecart("convert a.xsb -o a.html");
  const html = String(output("a.html"));
  const held = [read("LICENSE").trim(), licenceOf("preact"), "chardetng"].map((text) => html.includes(text));
  expect(held).toEqual([true, true, false]);
});
