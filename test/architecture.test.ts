import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, posix, sep } from "node:path";
import { parseSync } from "oxc-parser";
import { expect, it } from "vitest";
import { GAMES } from "../tools/games/index.ts";

const ROOT = join(import.meta.dirname, "..");
/** The files of roms/ that describe a game's levels rather than play it. */
const LAYOUTS = /^roms\/\w+\/(layout|tiles)\.ts$/;
const IN_A_GAME = /^(?:tools|web)\/games\/(\w+)\//;
/** The two lists of games, the library's exports, and the commands that are for Sokoban alone. */
const MAY_NAME_GAMES =
  /^((tools|web)\/games\/index|tools\/index|tools\/cli\/(play|solve|optimize|solver-thread|solutions-file))\.ts$/;
const PAGE_GAMES = "web/games/index.ts";
const USES_NODE = /^tools\/(cli|node|build)\//;

const MAY_IMPORT = {
  vm: (target) => target.startsWith("vm/") || ["fflate", "crc-32"].includes(target),
  roms: (target) => target.startsWith("roms/") || target === "vm/registers.ts",
  tools: (target, file) =>
    !/^(web|test|roms)\//.test(target.replace(LAYOUTS, "")) &&
    (USES_NODE.test(file) || !(target.startsWith("node:") || USES_NODE.test(target))),
  web: (target) => !/^(test\/|roms\/|node:)/.test(target.replace(LAYOUTS, "")) && !USES_NODE.test(target),
};

function sourcesIn(folder) {
  const files = readdirSync(join(ROOT, folder), { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  return files.map((name) => ({
    file: join(folder, name).replaceAll(sep, "/"),
    text: readFileSync(join(ROOT, folder, name), "utf8"),
  }));
}

function importsOf({ file, text }) {
  const { staticImports, staticExports, dynamicImports } = parseSync(file, text).module;
  const specifiers = [
    ...[...staticImports, ...staticExports.flatMap(({ entries }) => entries)].flatMap(
      ({ moduleRequest }) => moduleRequest?.value ?? [],
    ),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => text.slice(start + 1, end - 1)),
  ];
  return specifiers.map((name) => (name.startsWith(".") ? posix.join(dirname(file), name) : name));
}

it.each(Object.keys(MAY_IMPORT))("%s imports only what it may", (folder) => {
  const imports = sourcesIn(folder).flatMap((source) =>
    importsOf(source).map((target) => [source.file, target]),
  );
  expect(imports.length).toBeGreaterThan(20);
  expect(imports.filter(([file, target]) => !MAY_IMPORT[folder](target, file))).toEqual([]);
});

const hosts = ["tools", "web"].flatMap(sourcesIn);
const shared = hosts.filter(({ file }) => !IN_A_GAME.test(file) && !MAY_NAME_GAMES.test(file));

it("a game's files and layout are imported only by that game", () => {
  const homeOf = (path) => (IN_A_GAME.exec(path) ?? /^roms\/(\w+)\//.exec(path))?.[1];
  const strays = hosts
    .filter(({ file }) => !MAY_NAME_GAMES.test(file))
    .flatMap((source) => importsOf(source).map((target) => [source.file, target]))
    .filter(([file, target]) => homeOf(target) && homeOf(target) !== homeOf(file));
  expect(strays).toEqual([]);
});

function nodesOf(node) {
  const children = Object.values(node).filter((child) => child && typeof child === "object");
  return [node, ...children.flatMap(nodesOf)];
}

/** Each place where code names a game or ruleset, or asks for a field that only some game's levels have. */
function gameTestsIn({ file, text }) {
  const names = GAMES.flatMap(({ id, rulesets }) => [id, ...rulesets.map((ruleset) => ruleset.id)]);
  const fields = /^(cells|upper|lower|records|textRules|otherGrid|monsterOrder)$/;
  const isGameTest = ({ type, value, operator, left }) =>
    (type === "Literal" && names.includes(value)) || (operator === "in" && fields.test(left.value));
  return nodesOf(parseSync(file, text).program)
    .filter(isGameTest)
    .map(({ start, end }) => `${file}: ${text.slice(start, end)}`);
}

it("shared code neither names a game nor tests a level's shape", () => {
  expect(gameTestsIn({ file: "sample.ts", text: 'rules === "lynx" || "upper" in level' })).toHaveLength(2);
  // A tone's "ms" is its length in milliseconds.
  expect(shared.flatMap(gameTestsIn)).toEqual(['tools/media/sound/read.ts: "ms"']);
});

it("the tools and the page list the same games", () => {
  const folders = (side) => [
    ...new Set(sourcesIn(side).flatMap(({ file }) => IN_A_GAME.exec(file)?.[1] ?? [])),
  ];
  expect(folders("web")).toEqual(folders("tools"));
  expect(GAMES).toHaveLength(folders("tools").length);
});

it("the store imports no view", () => {
  const views = sourcesIn("web/store")
    .flatMap(importsOf)
    .filter((target) => /^web\/(?!store\/)/.test(target) && target !== PAGE_GAMES);
  expect(views).toEqual([]);
});

it("the machine knows no page, clock or chance", () => {
  const outside = /\b(document|window|process|performance|Date|setTimeout|Math\.random)\b[.(]/;
  expect(
    sourcesIn("vm")
      .filter(({ text }) => outside.test(text))
      .map(({ file }) => file),
  ).toEqual([]);
});

it("the page's list of games loads every view on demand, so plain code may use it", () => {
  const loaded = new Set([PAGE_GAMES]);
  for (const file of loaded) {
    const { staticImports } = parseSync(file, readFileSync(join(ROOT, file), "utf8")).module;
    for (const { moduleRequest, entries } of staticImports) {
      if (entries.length > 0 && entries.every(({ isType }) => isType)) continue;
      expect(moduleRequest.value).toMatch(/^\..*\.ts$/);
      loaded.add(posix.join(dirname(file), moduleRequest.value));
    }
  }
  expect(loaded).toContain("tools/games/chips/info.ts");
  expect([...loaded].filter((file) => /^web\/(?!games\/)/.test(file))).toEqual([]);
});

/** Each file's imports, with those of types and those loaded on demand. It ends at the list of games. */
const importGraph = new Map(hosts.map((source) => [source.file, importsOf(source)])).set(PAGE_GAMES, []);

function reachedFrom(file) {
  const reached = new Set(importGraph.get(file));
  for (const other of reached) for (const target of importGraph.get(other) ?? []) reached.add(target);
  return reached;
}

it("no file of the play screen is part of an import cycle", () => {
  const files = sourcesIn("web/play").map(({ file }) => file);
  expect(reachedFrom("web/play/mount.ts")).toContain("web/play/watch.ts");
  expect(files.filter((file) => reachedFrom(file).has(file))).toEqual([]);
});

it("the player's state imports no view", () => {
  const views = [...reachedFrom("web/play/player.ts")].filter((file) => /\.(tsx|css)$|^preact/.test(file));
  expect(views).toEqual([]);
});
