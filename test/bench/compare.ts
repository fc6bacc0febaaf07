/**
 * Shows whether a user could tell this build from another: npm run bench -- compare CHECKOUT [FOLDER]...
 * It uses only each build's dist/, so it holds across any change to the source. A ROM's code may differ.
 */
import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect, isDeepStrictEqual } from "node:util";
import { zipSync } from "fflate";
import { parseSync } from "oxc-parser";
import { CORPUS } from "../corpus.ts";
import { scratchFolder } from "./timing.ts";

const CLI = "dist/node/cli.cjs";
const FORMATS = ["xsb", "sok", "slc", "dat", "lvl"];
const SIDE_FILE = /\.(tws|lurd|dac|ccx)$/i;
const OPTIONS = [{ rules: "ms" }, { rules: "lynx" }, { frog: "path" }, { frog: "direct" }];
const FRAMES_IN_STEP = 12;
const FRAMES_WATCHED = 120;
const MOST_FOR_A_PACK = 3;

const [other, ...extras] = process.argv.slice(2).map((path) => resolve(process.env.INIT_CWD ?? ".", path));
const needed = other ? [join(other, "dist/node/index.js"), CORPUS, ...extras] : ["the other checkout"];
const missing = needed.find((path) => !existsSync(path));
if (missing) {
  console.error(`Cannot find ${missing}. Call: npm run bench -- compare CHECKOUT [FOLDER]...`);
  process.exit(2);
}

async function loadBuild(root) {
  const library = await import(/* @vite-ignore */ pathToFileURL(join(root, "dist/node/index.js")).href);
  return { root, library, scratch: scratchFolder() };
}
// The other build may not know all that this one's example uses.
const EXAMPLE = join(other, "docs/own-game");
const builds = [await loadBuild(other), await loadBuild(resolve("."))];
const [theirs] = builds;

// Comparing

const tally = {};
const printed = {};
let levelsWon = 0;

function firstDifference(there, here, path = "") {
  if (there && here && typeof there === "object" && typeof here === "object") {
    const key = Object.keys({ ...there, ...here }).find((at) => !isDeepStrictEqual(there[at], here[at]));
    if (key !== undefined) return firstDifference(there[key], here[key], `${path}.${key}`);
  }
  let from = 0;
  if (typeof there === "string" && typeof here === "string") while (there[from] === here[from]) from++;
  const show = (value) =>
    inspect(from > 40 ? value.slice(from - 40) : value, { breakLength: Infinity, depth: 1 }).slice(0, 160);
  return `${path} is ${show(there)} there, ${show(here)} here`;
}

/** A field that only this build has breaks no program that was written for the other. */
function withoutNewFields(here, there) {
  if (Array.isArray(here) && Array.isArray(there))
    return here.map((item, at) => withoutNewFields(item, there[at]));
  if (here?.constructor !== Object || there?.constructor !== Object) return here;
  const known = Object.entries(here).filter(([key]) => key in there);
  return Object.fromEntries(known.map(([key, value]) => [key, withoutNewFields(value, there[key])]));
}

/** Runs `observe` on both builds. An error is a result like any other. Says whether both ran without one. */
function compare(kind, label, observe) {
  const counts = (tally[kind] ??= { compared: 0, "both refuse": 0, differ: 0 });
  const [there, whole] = builds.map((build, side) => {
    try {
      return { result: observe(build, side) };
    } catch (error) {
      return { error: { ...error, name: error.name, message: error.message } };
    }
  });
  const here = isDeepStrictEqual(there, whole) ? whole : withoutNewFields(whole, there);
  counts.compared++;
  if (there.error && here.error) counts["both refuse"]++;
  if (!isDeepStrictEqual(there, here)) {
    const pack = `${kind}: ${label.split(",")[0]}`;
    counts.differ++;
    printed[pack] = (printed[pack] ?? 0) + 1;
    if (printed[pack] <= MOST_FOR_A_PACK) console.log(`${kind}: ${label}: ${firstDifference(there, here)}`);
  }
  return !there.error && !here.error;
}

const withoutCode = (cartridge) => ({ ...cartridge, rom: { ...cartridge.rom, program: null } });

// Playing. A replay is a seed, the options register, and pairs of an input and how long it is held.

function stepsReplay(moves) {
  const letters = moves.toLowerCase().match(/[lurd.]/g) ?? [];
  const key = (letter) => (letter === "." ? 0 : 1 << "urdl".indexOf(letter));
  return {
    runs: letters.flatMap((letter) => [
      [key(letter), 1],
      [0, FRAMES_IN_STEP - 1],
    ]),
  };
}

/** The library exports no replays. docs/dat-tws.md has these inputs; cartridge version 1 fixes the options. */
function ticksReplay({ seed, stepping, slide, time, moves }) {
  const [FRAMES_IN_TICK, RECORDED_INPUT, FIRST_CLICK, REACH, SPAN] = [3, 64, 16, 9, 19];
  const { click, Key } = theirs.library;
  const keys = (raw) =>
    [Key.Up, Key.Left, Key.Down, Key.Right].reduce((all, key, bit) => all | (raw & (1 << bit) ? key : 0), 0);
  const pointer = (place) => click((place % SPAN) - REACH, Math.floor(place / SPAN) - REACH);
  const runs = [];
  let frame = 0;
  for (let at = 0; at < moves.length; at += 2) {
    const [start, raw] = [moves[at] * FRAMES_IN_TICK, moves[at + 1]];
    runs.push([0, start - frame], [raw < FIRST_CLICK ? keys(raw) : pointer(raw - FIRST_CLICK), 1]);
    frame = start + 1;
  }
  runs.push([0, (time + 2) * FRAMES_IN_TICK - frame]);
  return { seed, options: stepping | (slide << 3) | RECORDED_INPUT, runs };
}

/** The level's first solution, or else a few steps. */
function replayOf(pack, cartridge, index) {
  const ticks =
    pack.game === "chips" && pack.levels[index].solutions.find(({ rules }) => rules === pack.rules);
  const steps = pack.game !== "chips" && cartridge.levels[index].solutions[0];
  return ticks ? ticksReplay(ticks) : stepsReplay(steps ? new TextDecoder().decode(steps.data) : "rdlu");
}

const look = (machine, overview) => ({ pixels: machine.draw({ overview }).slice(), panel: machine.panel() });

function comparePlay(label, packs, cartridges) {
  const machines = builds.map(({ library }, side) => new library.Machine(cartridges[side]));
  const replays = cartridges[0].levels.map((_, index) => replayOf(packs[0], cartridges[0], index));
  replays.forEach((replay, index) => {
    const played = compare("level frames", `${label}, level ${index + 1}`, (_, side) => {
      const machine = machines[side];
      machine.boot(index + 1, replay);
      const [first, overview] = [look(machine), look(machine, true)];
      for (const [input, frames] of replay.runs) machine.run(input, frames);
      return { first, overview, last: look(machine) };
    });
    if (played && machines[1].panel().outcome === "won") levelsWon++;
  });

  const file = theirs.library.encodeCartridge(cartridges[0]);
  const index = replays.length >> 1;
  const inputs = replays[index].runs.flatMap(([input, frames]) =>
    Array.from({ length: Math.min(frames, FRAMES_WATCHED) }, () => input),
  );
  compare("their cartridge", `${label}, level ${index + 1}`, ({ library }) => {
    const machine = new library.Machine(library.decodeCartridge(file));
    machine.boot(index + 1, replays[index]);
    const frames = inputs.slice(0, FRAMES_WATCHED).map((input) => {
      machine.frame(input);
      return look(machine);
    });
    return { frames, ram: machine.save(), opened: library.openPack([{ name: "theirs.cart", bytes: file }]) };
  });
}

// The library

const filesIn = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .flatMap((name) => (name === "traces" ? [] : filesIn(join(path, name))))
    : [path];
const read = (path) => ({ name: path, bytes: new Uint8Array(readFileSync(path)) });
const seen = [];

/** Opens some files, writes the pack in every format, links it and plays it. Gives its game. */
function comparePack(paths, options = {}, { deep = true } = {}) {
  const files = paths.flatMap(filesIn).map(read);
  const label = [
    ...paths.map((path) => relative(dirname(dirname(path)), path)),
    ...Object.values(options),
  ].join(" ");
  const [packs, cartridges] = [[], []];
  const opens = compare("openPack", label, ({ library }, side) => {
    const opened = library.openPack(files, options);
    packs[side] = opened.pack;
    return opened;
  });
  if (!opens) return "";
  // Options often change nothing, and the same pack need not be written and played twice.
  if (!deep || seen.some((earlier) => isDeepStrictEqual(earlier, packs))) return packs[0].game;
  seen.push(packs);
  for (const format of FORMATS) {
    compare("writePack", `${label} as ${format}`, ({ library }, side) => {
      const strict = library.writePack(packs[side], format);
      return {
        strict,
        lossy: strict.losses.length > 0 && library.writePack(packs[side], format, { lossy: true }),
      };
    });
  }
  const links = compare("linkPack", label, ({ library }, side) =>
    withoutCode((cartridges[side] = library.linkPack(packs[side]))),
  );
  if (links) comparePlay(label, packs, cartridges);
  return packs[0].game;
}

/** A side file goes with the pack of its name, less any ruleset, or else with the Chip's levels beside it. */
function packsFor(sideFile, files) {
  const stem = (path) => basename(path).replace(/(-(ms|lynx))?\.\w+$/i, "");
  const beside = files.filter((path) => dirname(path) === dirname(sideFile) && !SIDE_FILE.test(path));
  const named = beside.filter((path) => stem(path) === stem(sideFile));
  return named.length > 0 ? named : beside.filter((path) => /\.(dat|lvl)$/i.test(path));
}

/** The file is parsed, because each build imports its own Vitest and two cannot load together. */
function exportsOf(path) {
  const { staticExports } = parseSync(path, readFileSync(path, "utf8")).module;
  return staticExports.flatMap(({ entries }) => entries.map(({ exportName }) => exportName.name));
}

const asFields = (names) => Object.fromEntries(names.map((name) => [name, true]));

function compareLibrary(roots) {
  compare("exports", "tilecart", ({ root, library }) => ({
    library: asFields(Object.keys(library)),
    testing: asFields(exportsOf(join(root, "dist/node/testing.js"))),
    paths: asFields(Object.keys(JSON.parse(readFileSync(join(root, "package.json"), "utf8")).exports)),
  }));
  const files = roots.flatMap(filesIn);
  const groups = files.filter((path) => SIDE_FILE.test(path)).map((path) => [...packsFor(path, files), path]);
  const solved = new Set(groups.filter((group) => /\.(tws|lurd)$/i.test(group.at(-1))).flat());
  // A pack that has solutions beside it is written and played together with them.
  for (const path of files) {
    if (comparePack([path], {}, { deep: !solved.has(path) }) !== "chips") continue;
    for (const options of OPTIONS) comparePack([path], options, { deep: !solved.has(path) });
  }
  for (const group of groups) comparePack(group, {}, { deep: solved.has(group.at(-1)) });
  for (const folder of new Set([...roots, ...files.map(dirname)])) comparePack([folder], {}, { deep: false });
  for (const options of OPTIONS) comparePack([CHIPS], options);
  comparePack([SOKOBAN, corpus("sokoban/kokoban.slc")], { name: "Joined", rules: "lynx" });
  for (const odd of [CHIPS, OWN, corpus("chips/CCLP1-ms.tws")])
    comparePack([SOKOBAN, odd], {}, { deep: false });
  comparePack([CHIPS, corpus("chips/CCLP1.dat"), corpus("sokoban/microban.lurd")], {}, { deep: false });
}

// The command line

/** What a file holds, without the ROM's code or the page's. */
function contentOf(path, { library }) {
  const { bytes } = read(path);
  if (path.endsWith(".cart")) return withoutCode(library.decodeCartridge(bytes));
  return path.endsWith(".html") ? bytes.length > 0 : bytes;
}

/** Each call starts in an empty folder, and the files that it leaves there count too. */
async function compareCall(...args) {
  const calls = await Promise.all(
    builds.map(({ root, scratch }) => {
      const cwd = mkdtempSync(join(scratch, "call-"));
      return new Promise((done) =>
        execFile(
          process.execPath,
          [join(root, CLI), ...args],
          { cwd, maxBuffer: 1 << 26 },
          (error, stdout, stderr) =>
            done({ cwd, status: error ? (error.signal ?? error.code) : 0, stdout, stderr }),
        ),
      );
    }),
  );
  compare("command line", args.map((arg) => basename(arg)).join(" "), (build, side) => {
    const { cwd, ...call } = calls[side];
    const paths = filesIn(cwd);
    if (paths.some((path) => /\.(cart|html)$/.test(path)))
      call.stdout = call.stdout.replace(/\d+ bytes/, "SIZE");
    return {
      ...call,
      stdout: args.includes("--json") && call.stdout ? JSON.parse(call.stdout) : call.stdout,
      files: Object.fromEntries(paths.map((path) => [relative(cwd, path), contentOf(path, build)])),
    };
  });
}

async function compareCommands() {
  const [dat, tws, text, lurd, slc, saves] = [
    "chips/CCLP1.dat",
    "chips/CCLP1-lynx.tws",
    "sokoban/microban.txt",
    "sokoban/microban.lurd",
    "sokoban/kokoban.slc",
    "sokoban/parsing-rle.sok",
  ].map(corpus);
  const odd = ["pack.dat", "moves.tws"].map((name) => corpus(`chips/odd/minimal-ms/${name}`));
  const old = resolve("test/fixtures/cartridge-v1-ms.cart");
  for (const pack of [SOKOBAN, slc, saves, dat, CHIPS, ZIP, old, OWN]) {
    await compareCall("info", pack);
    await compareCall("info", pack, "--json");
    await compareCall("verify", pack);
    await compareCall("run", pack, "--moves", "rrd.lu", "--json", "--png", "last.png");
    await compareCall("convert", pack, "-o", "out.cart");
  }
  for (const pack of [saves, CHIPS])
    for (const out of [...FORMATS.map((format) => `out.${format}`), "folder", "out.html"])
      await compareCall("convert", pack, "-o", out);
  for (const pair of [[dat, tws], [text, lurd], odd, [text, tws], [dat, lurd]])
    await compareCall("verify", ...pair, "--json");
  for (const call of [
    ["info", corpus("chips/CCLP1-Lynx.dac")],
    ["verify", CHIPS, "--rules", "lynx", "--frog", "direct"],
    ["verify", dat, tws, "--rules", "ms"],
    ["run", SOKOBAN, "--moves", "lurd", "--level", "3", "--gif", "all.gif"],
    ["run", dat, "--moves", "lurd", "--rules", "lynx", "--seed", "7", "--overview", "--png", "map.png"],
    ["convert", CHIPS, "-o", "out.dat", "--lossy"],
    ["convert", dat, tws, corpus("chips/CCLP1.ccx"), "-o", "out.cart"],
    ["convert", saves, "-o", "out.sok", "--strict"],
    ["convert", SOKOBAN, dat, "-o", "out.cart"],
    ["convert", OWN, "-o", "out.sok"],
    ["convert", SOKOBAN, "-o", "out.doc"],
    ["convert", SOKOBAN],
    ["compile", EXAMPLE],
    ["info", "missing.sok"],
    ["info", tws],
    ["info", resolve("LICENSE")],
    ["info", SOKOBAN, "--rules", "lynx"],
    ["info", dat, "--rules", "cc2"],
    ["run", SOKOBAN, "--moves", "x"],
    ["run", SOKOBAN, "--moves", "l", "--level", "999"],
    ["verify", SOKOBAN, "--level", "0"],
    ["verify"],
    ["nonsense"],
  ])
    await compareCall(...call);
}

const corpus = (path) => join(CORPUS, path);
const [SOKOBAN, CHIPS] = [resolve("roms/sokoban/levels.sok"), resolve("roms/chips/levels")];
const made = scratchFolder();
const [ZIP, OWN] = [join(made, "levels.zip"), join(made, "own-game.cart")];
writeFileSync(
  ZIP,
  zipSync(Object.fromEntries(filesIn(CHIPS).map((path) => [basename(path), read(path).bytes]))),
);

/** Each build compiles the example game, and the two results must play alike. */
function compareOwnGame() {
  const cartridges = builds.map(({ root, library }, side) => {
    const out = side === 0 ? OWN : join(theirs.scratch, "ours.cart");
    execFileSync(process.execPath, [join(root, CLI), "compile", EXAMPLE, "-o", out]);
    return library.decodeCartridge(read(out).bytes);
  });
  comparePlay("docs/own-game", [{ game: "custom" }], cartridges);
}

compareOwnGame();
compareLibrary([CORPUS, SOKOBAN, CHIPS, resolve("docs/own-game"), made, ...extras]);
await compareCommands();

console.table(tally);
const differences = Object.values(tally).reduce((sum, { differ }) => sum + differ, 0);
console.log(`${levelsWon} levels were played to a win. Differences: ${differences}.`);
process.exit(differences > 0 || levelsWon === 0 ? 1 : 0);
