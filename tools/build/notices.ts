/** The Vite plugin that writes the licence notices of the packages that a build, with its workers, has bundled. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin, Rolldown } from "vite";
import { packageFile } from "../node/files.ts";

export interface NoticeOptions {
  fileName?: string;
  /** Also end the entry script with them, for a script that travels without the files beside it. */
  inScript?: boolean;
}

/** The bundled files of each package, by its folder. */
type Bundled = Map<string, Set<string>>;

const IN_PACKAGE = /^\0?((.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\/[^?]*)/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice|copyright)/i;
const COMMENT = /^[ \t]*\/\*[^]*?\*\/|(?:^[ \t]*\/\/.*\r?\n)+/gm;
const CLAIM = /copyright (\(c\)|©|\d|[A-Z])|\(c\) (\d|[A-Z])|@license|license\. /i;
/** plugin-legacy makes its polyfills in a build of its own, which no other plugin sees. */
const LEGACY_POLYFILLS = ["core-js", "systemjs"];
/** What a package's prebuilt binary holds, where its own licence file does not say. */
const INSIDE_BINARY: Record<string, string> = {
  "chardetng-wasm":
    "Copyright BIT Systems. Its WebAssembly is built from chardetng and encoding_rs, Copyright Mozilla Foundation,\n" +
    "which are used under the same licence. encoding_rs holds data from the Encoding Standard, Copyright © WHATWG\n" +
    "(Apple, Google, Mozilla, Microsoft), under the BSD 3-Clause License.",
};
const RULE = `\n\n${"-".repeat(80)}\n\n`;

function collect(bundle: Rolldown.OutputBundle, bundled: Bundled): void {
  for (const output of Object.values(bundle)) {
    if (output.fileName.includes("polyfills-legacy")) {
      for (const folder of LEGACY_POLYFILLS.map((name) =>
        packageFile(`node_modules/${name}`).replaceAll("\\", "/"),
      ))
        bundled.set(folder, bundled.get(folder) ?? new Set());
    }
    if (output.type !== "chunk") continue;
    for (const [id, { renderedLength }] of Object.entries(output.modules)) {
      const [, file, folder] = IN_PACKAGE.exec(id.replaceAll("\\", "/")) ?? [];
      if (folder && renderedLength > 0)
        bundled.set(folder, (bundled.get(folder) ?? new Set<string>()).add(file));
    }
  }
}

/** Some packages have their licence only in a comment, and some have other people's code inside. */
function claimsIn(file: string): string[] {
  if (!/\.[cm]?js$/.test(file) || !existsSync(file)) return [];
  const comments = readFileSync(file, "utf8").match(COMMENT) ?? [];
  return comments
    .filter((comment) => CLAIM.test(comment))
    .map((comment) => comment.replace(/\*\/$/, "").replace(/^[ \t]*(\/\/|\/\*[*!]?|\*) ?/gm, ""));
}

function noticeOf(folder: string, files: Set<string>): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = [
    INSIDE_BINARY[name] ?? [],
    readdirSync(folder)
      .filter((file) => LICENCE_FILE.test(file))
      .sort()
      .map((file) => readFileSync(join(folder, file), "utf8")),
    [...files].sort().flatMap(claimsIn),
  ].flat();
  if (texts.length === 0) throw new Error(`${name} is bundled, but has no licence text`);
  const distinct = new Set(texts.map((text) => text.replaceAll("\r", "").trim()));
  return [`${name} ${version} (${license})`, ...distinct].join("\n\n");
}

function noticesOf(bundled: Bundled): string {
  const own = `Tilecart\n\n${readFileSync(packageFile("LICENSE"), "utf8").trim()}`;
  const others = [...bundled].map(([folder, files]) => noticeOf(folder, files)).sort();
  return `${[own, ...others].join(RULE)}\n`;
}

export function notices({
  fileName = "third-party-notices.txt",
  inScript = false,
}: NoticeOptions = {}): Plugin {
  const bundled: Bundled = new Map();
  /** By each worker's file. A worker is built even if the code that starts it is then shaken out. */
  const workers = new Map<string, Rolldown.OutputBundle>();
  const inWorker: Plugin = {
    name: "tilecart-worker-notices",
    generateBundle(_, bundle): void {
      for (const output of Object.values(bundle))
        if (output.type === "chunk" && output.isEntry) workers.set(output.facadeModuleId!, { ...bundle });
    },
  };
  return {
    name: "tilecart-notices",
    apply: "build",
    config: () => ({ worker: { plugins: () => [inWorker] } }),
    generateBundle: {
      order: "post",
      // With a legacy bundle this runs twice, and the later file has the packages of both.
      handler(_, bundle): void {
        const ids = Object.values(bundle).flatMap((output) =>
          output.type === "chunk" ? output.moduleIds : [],
        );
        const used = [...workers].filter(([file]) => ids.some((id) => id.includes(`${file}?worker`)));
        for (const part of [bundle, ...used.map(([, worker]) => worker)]) collect(part, bundled);
        const source = noticesOf(bundled);
        this.emitFile({ type: "asset", fileName, source });
        for (const output of inScript ? Object.values(bundle) : []) {
          if (output.type === "chunk" && output.isEntry)
            output.code += `\n/*!\n${source.replaceAll("*/", "* /")}*/\n`;
        }
      },
    },
  };
}
