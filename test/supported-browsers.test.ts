import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { IS_MODERN, MODERN, OLDEST } from "../tools/build/browsers.ts";
import { readSite } from "../tools/node/server.ts";
import { missingFromStyles, readScript, unsupportedInScript } from "./compatibility.ts";

/** These are called only after a test for them. */
const GUARDED = [
  ".moveBefore", // Preact
  "Error.captureStackTrace", // fflate
  "Uint8Array.fromBase64", // js-base64
  "AudioContext", // howler
  "BigInt", // buffer
  ".isError", // pngjs, whose own function it is
  "FinalizationRegistry", // Comlink
  ".showModal", // web/ui/dialog.tsx
  ".exitFullscreen", // web/screens/play/devices.ts
  "BroadcastChannel", // web/model/store/indexed-db.ts
];

const site = readSite();
const filesLike = (pattern) => [...site.keys()].filter((path) => pattern.test(path));
const scriptsLike = (pattern) =>
  filesLike(pattern).map((path) => ({ path, ...readScript(String(site.get(path))) }));

/** The scripts run together, so a method that one defines may be called by another. */
async function unsupported(scripts, browsers, polyfills = []) {
  expect(scripts.length).toBeGreaterThan(0);
  const defined = new Set([...scripts, ...polyfills].flatMap((script) => [...script.defined]));
  const found = [];
  for (const script of scripts)
    for (const use of await unsupportedInScript(script, browsers, defined))
      if (!GUARDED.includes(use)) found.push(`${script.path}: ${use}`);
  return found;
}

describe("the built site", () => {
  const chunks = scriptsLike(/^\/assets\/(?!.*-legacy-).*\.js$/);

  it("has a modern bundle for the modern browsers, and sends the others to the legacy bundle", async () => {
    expect(await unsupported(chunks, MODERN)).toEqual([]);
    expect(String(site.get("/index.html"))).toContain(IS_MODERN);
  });

  it("has a legacy bundle for the oldest browsers", async () => {
    const scripts = scriptsLike(/^\/assets\/(?!polyfills).*-legacy-.*\.js$/);
    expect(await unsupported(scripts, OLDEST, scriptsLike(/polyfills-legacy/))).toEqual([]);
  });

  it("has workers, a service worker and a single-file player for the oldest browsers", async () => {
    const alone = scriptsLike(/^\/(sw|single-file\/player|assets\/workers\/.*)\.js$/);
    const carried = [...chunks, ...alone].flatMap(({ path, workers }) =>
      workers.map((code) => ({ path: `the worker in ${path}`, ...readScript(code) })),
    );
    expect([alone.length, carried.length]).toEqual([6, 2]);
    for (const script of [...alone, ...carried]) expect.soft(await unsupported([script], OLDEST)).toEqual([]);
  });

  it("has styles for the oldest browsers", () => {
    const styles = filesLike(/\.css$/).map((path) => String(site.get(path)));
    expect(styles.flatMap((css) => missingFromStyles(css, OLDEST))).toEqual([]);
    expect(styles.join()).toContain("-webkit-user-select");
  });

  it("is for the browsers that the manual names", () => {
    const manual = readFileSync("docs/hosting.md", "utf8").replace(/ +/g, " ");
    for (const { chrome, firefox, safari } of [MODERN, OLDEST])
      expect(manual).toContain(`| ${chrome} | ${firefox} | ${safari} |`);
  });
});

describe("the check of what browsers support", () => {
  it.each([
    "class A { static { a() } }",
    "/(?<=a)b/.test(a)",
    "RegExp(`(?<!a)b`, `g`)",
    "/[a--b]/v.test(a)",
    "a.toReversed()",
    "a.toSorted()",
    "a.findLast(b)",
    "a.at(-1)",
    "Object.groupBy(a, b)",
    "structuredClone(a)",
    "new CompressionStream(a)",
  ])("finds %s", async (code) => {
    expect(await unsupportedInScript(readScript(code), OLDEST)).not.toEqual([]);
  });

  it("finds a missing prefix", () => {
    expect(missingFromStyles("a{user-select:none}", OLDEST)).toEqual(["-webkit-user-select:none"]);
  });
});
