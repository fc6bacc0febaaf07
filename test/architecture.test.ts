import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { parseSync } from "oxc-parser";
import { expect, it } from "vitest";

const ROOT = join(import.meta.dirname, "..");
/** The files of roms/ that describe a game's levels rather than play it. */
const LAYOUTS = /^roms\/\w+\/(layout|tiles)\.ts$/;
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
  const files = readdirSync(join(ROOT, folder), { recursive: true }).filter((name) => name.endsWith(".ts"));
  return files.map((name) => ({
    file: join(folder, name),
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
    name.startsWith(".") ? relative(ROOT, join(ROOT, dirname(file), name)) : name,
  );
}

it.each(Object.keys(MAY_IMPORT))("%s imports only what it may", (folder) => {
  const imports = sourcesIn(folder).flatMap((source) =>
    importsOf(source).map((target) => [source.file, target]),
  );
  expect(imports.length).toBeGreaterThan(20);
  expect(imports.filter(([file, target]) => !MAY_IMPORT[folder](target, file))).toEqual([]);
});

it("the store imports no screen", () => {
  const imports = sourcesIn("web/store").flatMap(importsOf);
  expect(imports.filter((target) => /^web\/(play|shell|editor|ui)\//.test(target))).toEqual([]);
});

it("the machine knows no page, clock or chance", () => {
  const outside = /\b(document|window|process|performance|Date|setTimeout|Math\.random)\b[.(]/;
  expect(
    sourcesIn("vm")
      .filter(({ text }) => outside.test(text))
      .map(({ file }) => file),
  ).toEqual([]);
});
