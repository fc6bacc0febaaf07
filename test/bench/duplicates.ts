/** Times `duplicates` on 12,500 to 50,000 levels as a whole process, beside `info`, which only reads them. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { SYMMETRIES, turnTiles } from "../../tools/game/editing/turning.ts";
import { sokobanEditing } from "../../tools/games/sokoban/editing.ts";
import { boardRows } from "../../tools/games/sokoban/formats/board.ts";
import { openPack } from "../../tools/packs/open.ts";
import { corpusFile } from "../corpus.ts";
import { CLI, median, scratchFolder, timeProcess } from "./timing.ts";

const levels = ["sven", "sasquatch-2", "sasquatch-4", "sasquatch-6", "xsokoban"].flatMap(
  (name) => openPack([corpusFile(`sokoban-benchmark/${name}.xsb`)]).pack.levels,
);
const boardAt = (index) => {
  const turns = SYMMETRIES[Math.floor(index / levels.length) % SYMMETRIES.length];
  return `; ${index + 1}\n\n${boardRows(turnTiles(sokobanEditing, levels[index % levels.length], turns)).join("\n")}\n\n`;
};
const file = join(scratchFolder(), "pack.xsb");
const seconds = (command, expected) =>
  median(
    [1, 2, 3].map(() => timeProcess(process.execPath, [CLI, command, file], expected, {}, "processor")),
  ) / 1000;

console.log(`| Levels | duplicates | To info | For 1,000 levels |\n|${" --- |".repeat(4)}`);
for (const count of [12_500, 25_000, 50_000]) {
  writeFileSync(file, Array.from({ length: count }, (_, index) => boardAt(index)).join(""));
  const [own, reading] = [
    seconds("duplicates", new RegExp(`more than once in ${count} levels`)),
    seconds("info", /level/),
  ];
  const cells = [
    count,
    `${own.toFixed(1)} s`,
    `${(own / reading).toFixed(1)}×`,
    `${((own / count) * 1e6).toFixed(0)} ms`,
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
