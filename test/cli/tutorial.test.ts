/** Tries each example of the manual for makers, as a reader would who copies it. */
import { cpSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { booted } from "../program.ts";
import { scratch } from "./cli.ts";

const MAIN = readFileSync("docs/own-game/main.ts", "utf8");

function examples(page, language) {
  const blocks = readFileSync(`docs/${page}`, "utf8").matchAll(
    new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``, "g"),
  );
  return [...blocks].map(([, code]) => code);
}

function gameWith(main) {
  const place = scratch();
  cpSync("docs/own-game", place.folder, { recursive: true });
  place.write("main.ts", main);
  return place;
}

const unindented = (code) => code.replace(/^ +/gm, "");

it("has code that is either quoted from the game, or works when it is added as the tutorial says", async () => {
  const added = examples("own-game.md", "ts").filter((code) => !unindented(MAIN).includes(unindented(code)));
  const [imports, statements] = [true, false].map((wanted) =>
    added.filter((code) => code.startsWith("import") === wanted).join(""),
  );
  const main = imports + MAIN.replace(/(?=\}\n\nexport function draw)/, () => statements);
  const { status, stderr } = await gameWith(main).call("run . --moves rrd");
  const printed = /^main\.ts:\d+: (.*)\n$/.exec(stderr)?.[1];
  expect({ status, printed }, stderr).toEqual({ status: 0, printed: expect.any(String) });
  expect(readFileSync("docs/own-game.md", "utf8")).toContain(`print \`${printed}\``);
});

it("shows a level of the game, and a fault as it is printed", async () => {
  const [level, fault] = examples("own-game.md", "text");
  expect(readFileSync("docs/own-game/levels.txt", "utf8")).toContain(level);
  const { call } = gameWith(MAIN.replace("cells[y * width + x] = WATER;", fault.split("\n")[1].trim()));
  expect((await call("run . --moves .r")).stderr).toBe(fault);
});

it("has examples of arrays and objects that run", () => {
  const [nested, small] = examples("rules-language.md", "ts");
  const machine = booted(small + nested);
  machine.frame();
  expect([...machine.symbol("bats[].y")]).toEqual(Array(8).fill(4));
});
