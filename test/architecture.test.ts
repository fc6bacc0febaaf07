import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, posix, sep } from "node:path";
import { parseSync } from "oxc-parser";
import { expect, it } from "vitest";
import { GAMES } from "../tools/games/index.ts";

const ROOT = join(import.meta.dirname, "..");
/** The files of roms/ that describe a game's levels rather than play it. */
const LAYOUTS = /^roms\/\w+\/(layout|tiles)\.ts$/;
const IN_A_GAME = /^(?:tools|web)\/games\/(\w+)\//;
/** The lists of games, the library's exports, and the commands that are for Sokoban alone. */
const MAY_NAME_GAMES =
  /^((tools|web)\/games\/index|web\/games\/(editors|docks|aids)|tools\/index|tools\/cli\/(play|duplicates|solve|optimize|solver-thread|solutions-file))\.ts$/;
const USES_NODE = /^tools\/(cli|node|build)\//;

const MAY_IMPORT = {
  vm: (target) => target.startsWith("vm/") || ["fflate", "crc-32"].includes(target),
  roms: (target) => target.startsWith("roms/") || ["vm/registers.ts", "tilecart/console"].includes(target),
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
  return specifiers.map((name) =>
    name.startsWith(".") ? posix.join(dirname(file), name.split("?")[0]) : name,
  );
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

function nodesOf(root) {
  const nodes = [root];
  for (const node of nodes)
    for (const child of Object.values(node)) if (child && typeof child === "object") nodes.push(child);
  return nodes;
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
  const folders = (side) =>
    sourcesIn(side).flatMap(({ file }) => /^\w+\/games\/(\w+)\/(game|page)\.ts$/.exec(file)?.[1] ?? []);
  expect(folders("web")).toEqual(folders("tools"));
  expect(GAMES).toHaveLength(folders("tools").length);
});

it("the machine knows no page, clock or chance", () => {
  const outside = /\b(document|window|process|performance|Date|setTimeout|Math\.random)\b[.(]/;
  expect(
    sourcesIn("vm")
      .filter(({ text }) => outside.test(text))
      .map(({ file }) => file),
  ).toEqual([]);
});

/** Each file's imports, with those of types and those that load late. */
const importGraph = new Map(hosts.map((source) => [source.file, importsOf(source)]));

function reachedFrom(start, graph = importGraph) {
  const reached = new Set(graph.get(start));
  for (const other of reached) for (const target of graph.get(other) ?? []) reached.add(target);
  return reached;
}

it("imports between the folders of web/ and of tools/ run one way", () => {
  const folderOf = (file) => file.split("/").slice(0, 2).join("/");
  const folders = new Map();
  for (const [file, targets] of importGraph) {
    const others = targets.map(folderOf).filter((folder) => folder !== folderOf(file));
    folders.set(folderOf(file), new Set([...(folders.get(folderOf(file)) ?? []), ...others]));
  }
  expect(reachedFrom("web/entries", folders)).toContain("web/model");
  expect([...folders.keys()].filter((folder) => reachedFrom(folder, folders).has(folder))).toEqual([]);
});

it("no folder of web/ or tools/ has over 25 files", () => {
  const counts = new Map();
  for (const side of ["web", "tools"])
    for (const entry of readdirSync(join(ROOT, side), { recursive: true, withFileTypes: true }))
      if (entry.isFile()) counts.set(entry.parentPath, (counts.get(entry.parentPath) ?? 0) + 1);
  expect(counts.size).toBeGreaterThan(20);
  expect([...counts].filter(([, count]) => count > 25)).toEqual([]);
});

it("no file of the play screen is part of an import cycle", () => {
  const files = sourcesIn("web/screens/play").map(({ file }) => file);
  expect(reachedFrom("web/screens/play/mount.ts")).toContain("web/model/player/watch.ts");
  expect(files.filter((file) => reachedFrom(file).has(file))).toEqual([]);
});

it("the model has no view, and is handed its store and its games", () => {
  const reached = sourcesIn("web/model").flatMap(({ file }) => [...reachedFrom(file)]);
  expect(reached.filter((file) => /^(preact|web\/(?!model)|tools\/games\/)/.test(file))).toEqual([]);
  expect(sourcesIn("web/model").filter(({ text }) => /\b(document|window|location)\.\w/.test(text))).toEqual(
    [],
  );
  const importers = [...importGraph].filter(([, targets]) =>
    targets.includes("web/model/store/indexed-db.ts"),
  );
  expect(importers.map(([file]) => file)).toEqual(["web/entries/start.ts"]);
});

it("what loads late, other than a worker, is listed in one file", () => {
  const loadsLate = ({ file, text }) =>
    parseSync(file, text).module.dynamicImports.some(
      ({ start, end }) => !text.slice(start, end).includes("?worker"),
    );
  expect(
    sourcesIn("web")
      .filter(loadsLate)
      .map(({ file }) => file),
  ).toEqual(["web/entries/parts.ts"]);
});
