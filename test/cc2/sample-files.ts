import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Actor, Terrain } from "../../roms/cc2/layout.ts";
import { writeC2m } from "../../tools/games/cc2/formats/c2m.ts";
import { writeReplay } from "../../tools/games/cc2/formats/replay.ts";
import { blankCc2Level } from "../../tools/games/cc2/level.ts";
import { joinBytes, u32 } from "../../tools/io/bytes.ts";
import { Key } from "../../vm/registers.ts";
import { CORPUS } from "../corpus.ts";

export const latin1 = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));

/** A file of these sections, each a text or bytes, between the first and the last. */
export function rawC2m(sections, name = "a.c2m") {
  const parts = Object.entries({ CC2M: "7\0", ...sections, "END ": [] }).flatMap(([tag, content]) => {
    const bytes = typeof content === "string" ? latin1(content) : content;
    return [latin1(tag), u32(bytes.length), bytes];
  });
  return { name, bytes: joinBytes(parts) };
}

/** It waits for some sub-ticks, and then holds right. */
export function walk(wait = 0) {
  return writeReplay({ seed: 0, options: 0, runs: [0, wait, Key.Right, 240] });
}

/** Chip is at the west end, and the exit at the east. */
export function corridor(length, more = {}) {
  const level = blankCc2Level(length, 1);
  level.actors[0] = Actor.Chip;
  level.terrain[length - 1] = Terrain.Exit;
  return { ...level, title: `Corridor ${length}`, time: 100, replays: [walk()], ...more };
}

export function corridorFile(name, length, more = {}) {
  return { name, bytes: writeC2m(corridor(length, more)) };
}

/** What the corpus says of each of its levels, with the level's file. */
export function corpusLevels() {
  const read = (name) => new Uint8Array(readFileSync(join(CORPUS, "cc2", name)));
  const expected = JSON.parse(new TextDecoder().decode(read("expected.json")));
  return expected.map((entry) => ({ ...entry, name: entry.file, bytes: read(entry.file) }));
}
