/** Times the conversion of large packs, and a frame of the largest board. */
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { boardRows } from "../../tools/games/sokoban/formats/board.ts";
import { linkPack } from "../../tools/packs/link-built-in.ts";
import { openPack } from "../../tools/packs/open.ts";
import { Machine } from "../../vm/machine.ts";
import { corpusFile } from "../corpus.ts";
import { CLI, median, scratchFolder, timeProcess } from "./timing.ts";

const scratch = scratchFolder();
const open = (name) => openPack([corpusFile(`sokoban/${name}`)]).pack;
// Four packs in turn are longer than deflate's window, so repeating them does not flatter it.
const boards = ["microban", "microban-2", "microban-3", "microban-4"].flatMap((name) =>
  open(`${name}.txt`).levels.map(boardRows),
);

const [small, large] = [10_000, 100_000].map((count) => {
  const [input, output] = ["txt", "cart"].map((extension) => join(scratch, `${count}.${extension}`));
  writeFileSync(
    input,
    Array.from(
      { length: count },
      (_, at) => `; ${at + 1}\n\n${boards[at % boards.length].join("\n")}\n`,
    ).join("\n"),
  );
  const convert = () =>
    timeProcess(process.execPath, [CLI, "convert", input, "-o", output], new RegExp(`${count} levels`));
  const time = median([convert(), convert(), convert()]);
  console.log(
    `${count} levels, ${statSync(input).size} bytes: ${time.toFixed(0)} ms to a cartridge of ${statSync(output).size} bytes`,
  );
  return time;
});
console.log(`Ten times the levels take ${(large / small).toFixed(1)} times as long.`);

const machine = new Machine(linkPack(open("aeternus.slc")));
for (const overview of [false, true]) {
  machine.boot(1);
  const times = Array.from({ length: 1200 }, (_, frame) => {
    const start = performance.now();
    machine.frame(1 << ((frame >> 5) & 3));
    machine.draw({ overview });
    return performance.now() - start;
  }).sort((a, b) => a - b);
  const slow = times[Math.floor(times.length * 0.99)];
  const share = ((100 * slow * 60) / 1000).toFixed(0);
  console.log(
    `Aeternus, ${overview ? "whole board" : "9 × 9 view"}: frame and draw in ${slow.toFixed(2)} ms at the 99th percentile, ${share}% of a frame`,
  );
}
