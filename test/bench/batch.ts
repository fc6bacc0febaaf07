/** Times `convert --each` against a program that does the same with the library, and `map` on a whole pack. */
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { corpusFile } from "../corpus.ts";
import { CLI, median, scratchFolder, timeProcess } from "./timing.ts";

const PACKS = 100;
const RUNS = 3;
const SOKOBAN =
  "microban.txt microban-2.txt microban-3.txt microban-4.txt sasquatch.txt sokevo.sok novoban.xsb kokoban.slc shapiro.txt";
const SOURCES = [...SOKOBAN.split(" ").map((name) => `sokoban/${name}`), "chips/CCLP1.dat"];

const scratch = scratchFolder();
const [packs, program] = ["packs", "library.mjs"].map((name) => join(scratch, name));
mkdirSync(packs);
for (let at = 0; at < PACKS; at++) {
  const source = SOURCES[at % SOURCES.length];
  writeFileSync(join(packs, `pack${at}${extname(source)}`), corpusFile(source).bytes);
}
writeFileSync(
  program,
  `import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
  import { encodeCartridge, linkPack, openPack } from "${pathToFileURL(resolve("dist/node/index.js"))}";
  const [from, to] = process.argv.slice(2);
  mkdirSync(to);
  for (const name of readdirSync(from)) {
    const { pack } = openPack([{ name, bytes: readFileSync(from + "/" + name) }]);
    writeFileSync(to + "/" + name.replace(/\\w+$/, "cart"), encodeCartridge(linkPack(pack)));
  }
  console.log("done");`,
);

const [each, library] = [[], []];
for (let run = 0; run < RUNS; run++) {
  const [ours, theirs] = ["each", "library"].map((name) => join(scratch, `${name}-${run}`));
  each.push(
    timeProcess(process.execPath, [CLI, "convert", "--each", packs, "-o", ours, "--to", "cart"], /levels/),
  );
  library.push(timeProcess(process.execPath, [program, packs, theirs], /done/));
  const same = readdirSync(theirs).filter((name) =>
    readFileSync(join(theirs, name)).equals(readFileSync(join(ours, name))),
  );
  if (same.length !== PACKS) throw new Error(`only ${same.length} of the ${PACKS} cartridges are the same`);
}
const ratio = median(each) / median(library);
console.log(
  `${PACKS} packs: convert --each ${median(each).toFixed(0)} ms, the library ${median(library).toFixed(0)} ms: ${ratio.toFixed(2)}× (aim: at most 1.5×)`,
);

const dat = join(scratch, "CCLP1.dat");
writeFileSync(dat, corpusFile("chips/CCLP1.dat").bytes);
const maps = Array.from({ length: RUNS }, (_, run) =>
  timeProcess(process.execPath, [CLI, "map", dat, "-o", join(scratch, `maps-${run}`)], /149 maps/),
);
console.log(`CCLP1's 149 maps: ${median(maps).toFixed(0)} ms (aim: a few seconds)`);
