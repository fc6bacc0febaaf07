#!/usr/bin/env node
// Starts the command line from V8's code cache, which saves a short command a quarter of its time.
// The build makes the cache. Another version of Node rejects it, and compiles the source as usual.
const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const { Script } = require("node:vm");

/** Few commands need these, and they are slow to load. */
const ON_FIRST_USE = [
  "node:child_process",
  "node:http",
  "node:os",
  "node:readline",
  "node:worker_threads",
  "node:zlib",
  "fflate",
  "pngjs/browser.js",
];
const load = (id) =>
  ON_FIRST_USE.includes(id) ? new Proxy({}, { get: (_, name) => require(id)[name] }) : require(id);

const filename = `${__dirname}/commands.cjs`;
const cache = `${filename}.cache`;
const source = `(function (exports, require, __filename) {${readFileSync(filename, "latin1")}\n})`;
const script = new Script(source, {
  filename,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});
// Made at the end of a run, it holds every function that the run has used.
if (process.env.TILECART_BUILD_CACHE)
  process.on("exit", () => writeFileSync(cache, script.createCachedData()));
script.runInThisContext()({}, load, filename);
