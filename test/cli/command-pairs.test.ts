/** Whichever two commands run on a folder, no file there loses a solution without `--force`. */
import { readdirSync, symlinkSync } from "node:fs";
import { extname } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { gameOf } from "../../tools/games/index.ts";
import type { NamedFile } from "../../tools/io/files.ts";
import { cartridgeInPage } from "../../tools/node/html.ts";
import { linkPack } from "../../tools/packs/link-built-in.ts";
import { openPack } from "../../tools/packs/open.ts";
import { verify } from "../../tools/replay/solutions.ts";
import { interpreter } from "../../vm/engines/interpreter.ts";
import { Machine } from "../../vm/machine.ts";
import { textFile } from "../harness.ts";
import { type Files, HAS_SYMLINKS, scratch } from "./cli.ts";
import { corridorsDat, corridorsTws, hall, solvedHall } from "./packs.ts";

const SEED = Number(process.env.TILECART_SEED ?? 19);
const PAIRS = Number(process.env.TILECART_PAIRS ?? 80);

const HALLS = hall(1) + hall(2) + hall(3);
const DAT = corridorsDat([1, 2, 3]);
const SOKOBAN: Files = {
  "a.txt": HALLS,
  "a.sok": solvedHall(1) + solvedHall(2, "rlrrR") + hall(3),
  "b.sok": `:: Mine\n\n${solvedHall(1, "rlrR")}${solvedHall(2)}${solvedHall(4)}`,
  "c.xsb": solvedHall(5) + solvedHall(6),
  "a.lurd": "\nrrR\nrlrrrR\n",
  "b.lurd": "rlrR\n",
};
const CHIPS: Files = {
  "p.dat": DAT,
  "p.tws": corridorsTws({ 1: 0, 2: 2, 3: 1 }),
  "q.tws": corridorsTws({ 1: -1, 2: 0 }),
  "l.tws": corridorsTws({ 1: 0, 3: 0 }, "lynx"),
};
/** The packs that the files which hold only solutions are for. */
const PACKS: Record<string, NamedFile> = { ".lurd": textFile(HALLS), ".tws": { name: "p.dat", bytes: DAT } };

const oneOf = (words: string): fc.Arbitrary<string> => fc.constantFrom(...words.split("|"));
const line = (...parts: string[]): fc.Arbitrary<string> =>
  fc.tuple(...parts.map(oneOf)).map((words) => words.join(" "));

/** Both commands of a pair have the same output, so that the second meets what the first has written. */
const pairs = fc.oneof(
  oneOf("a.sok|b.sok|c.xsb|a.lurd|b.lurd|link.sok|x.sok|x.lurd|x.cart|x.html|a.txt").chain((output) => {
    const packs = "a.txt|a.sok|b.sok|c.xsb|.";
    const command = fc.oneof(
      { weight: 8, arbitrary: line("convert", packs, "||a.lurd|b.lurd|b.sok", `-o ${output}`, "|--lossy") },
      line("solve|optimize", packs, "|--level 2", "--threads 1 -o", output),
      line("convert --each", packs, "-o . --to", extname(output)),
      line("run a.txt --moves r", "--png|--gif", output),
    );
    return fc.tuple(fc.constant(SOKOBAN), command, command);
  }),
  oneOf("p.tws|q.tws|l.tws|x.tws|x.cart|x.html|p.dat").chain((output) => {
    const solutions = "|p.tws|q.tws|l.tws";
    const command = fc.oneof(
      {
        weight: 8,
        arbitrary: line("convert p.dat", solutions, solutions, "||--rules ms|--rules lynx", `-o ${output}`),
      },
      line("convert --each", ".|p.dat q.tws", "-o . --to", extname(output)),
    );
    return fc.tuple(fc.constant(CHIPS), command, command);
  }),
);

const replayed = new Map<string, Map<string, number>>();

/** By rules and level, the length of the file's best winning solution. */
function bestsIn(name: string, content: Buffer): Map<string, number> {
  const key = extname(name) + content.toString("latin1");
  const bests = replayed.get(key) ?? new Map<string, number>();
  if (replayed.has(key)) return bests;
  replayed.set(key, bests);
  const file = { name: "file", bytes: cartridgeInPage(content) ?? content };
  if (/^.PNG|^GIF/.test(content.toString("latin1", 0, 4)) || !String(content).trim()) return bests;
  const { pack } = openPack([PACKS[extname(name)] ?? [], file].flat());
  const { moves, rulesets } = gameOf(pack);
  for (const { id: rules } of rulesets) {
    const machine = new Machine(linkPack({ ...pack, rules }), { engine: interpreter });
    machine.cartridge.levels.forEach((level, index) => {
      const id = `${rules} ${level.title}`;
      for (const solution of moves.solutions(level, rules)) {
        const { outcome, time } = verify(moves, machine, index + 1, solution);
        if (outcome === "won") bests.set(id, Math.min(time, bests.get(id) ?? Infinity));
      }
    });
  }
  return bests;
}

it(`loses no solution in ${PAIRS} random pairs of commands`, async () => {
  const seen = { replaced: 0, refused: 0 };
  const property = fc.asyncProperty(pairs, async ([files, ...commands]) => {
    const { call, folder, path, read } = scratch(files);
    if (HAS_SYMLINKS && files === SOKOBAN) symlinkSync("b.sok", path("link.sok"));
    for (const command of commands) {
      const before = readdirSync(folder).map((name) => [name, read(name)] as const);
      if ((await call(command)).stderr.includes("would be lost")) seen.refused++;
      for (const [name, content] of before.filter(([one, old]) => !read(one).equals(old))) {
        const now = bestsIn(name, read(name));
        const lost = [...bestsIn(name, content)].filter(
          ([level, time]) => (now.get(level) ?? Infinity) > time,
        );
        expect(lost, `${name}, after ${command}`).toEqual([]);
        seen.replaced++;
      }
    }
  });
  await fc.assert(property, { seed: SEED, numRuns: PAIRS });
  // Commands that wrote nothing at all would lose nothing either.
  expect(seen.replaced).toBeGreaterThan(PAIRS / 10);
  expect(seen.refused).toBeGreaterThan(PAIRS / 10);
});
