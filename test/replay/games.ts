/** Small games for the tests of playing, headless and in the browser. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compileGame } from "../../tools/node/game-folder.ts";
import { openPack } from "../../tools/packs/open.ts";
import { writePack } from "../../tools/packs/write.ts";
import { Session } from "../../tools/replay/session.ts";
import { Machine } from "../../vm/machine.ts";
import { cartridgeOf, chipText, textFile } from "../harness.ts";

export const TWORLD = "/usr/games/tworld";

export function sokoban(...rows) {
  return cartridgeOf([textFile(rows.join("\n"))]);
}

export function chips(rules, rows, options) {
  return cartridgeOf([textFile(chipText(rows, options), "level.lvl")], { rules });
}

/** Three rows of floor, with the player at the left of the middle one. */
export function field(rules, width = 30) {
  if (rules === "sokoban") {
    const rows = ["", "@", "", "$."].map((row) => `#${row.padEnd(width)}#`);
    return sokoban("#".repeat(width + 2), ...rows, "#".repeat(width + 2));
  }
  const row = (start) => `## ${start}${" ..".repeat(width - 1)} ##`;
  const wall = "## ".repeat(width + 2);
  return chips(rules, [wall, row(".."), row("FOPL"), row(".."), wall]);
}

export function lamps() {
  return compileGame(join(import.meta.dirname, "../fixtures/lamps"));
}

export function sessionOf(cartridge, level = 1) {
  const session = new Session(new Machine(cartridge), level, () => 12345);
  session.start();
  return session;
}

export function ticks(session, count) {
  for (let tick = 0; tick < count; tick++) session.tick();
}

export function tap(session, key, frames = 0) {
  session.press(key);
  session.release(key);
  ticks(session, frames);
}

/** The headless picture as red, green, blue and alpha. */
export function coloursOf(machine, options) {
  const { palette } = machine.cartridge.rom.art;
  const pixels = machine.draw(options);
  const part = (_, at) => (at % 4 === 3 ? 255 : palette[3 * pixels[at >> 2] + (at % 4)]);
  return Buffer.alloc(4 * pixels.length).map(part);
}

export function datOf(rows) {
  const { pack } = openPack([textFile(chipText(rows, { time: 100 }), "level.lvl")]);
  return { name: "set.dat", bytes: writePack(pack, "dat", { lossy: true }).files[0].bytes };
}

/** What Tile World says about a file of solutions. */
export function tileWorldVerdict(dat, rules, tws) {
  const folder = mkdtempSync(join(tmpdir(), "tilecart-tws-"));
  const files = {
    "sets/set.dac": `file=set.dat\nruleset=${rules}\n`,
    "data/set.dat": dat.bytes,
    "save/set.dac.tws": tws,
  };
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(join(folder, path, ".."));
    writeFileSync(join(folder, path), content);
  }
  const env = { ...process.env, SDL_VIDEODRIVER: "dummy", SDL_AUDIODRIVER: "dummy" };
  const call = ["-r", "-b", "-L", "sets", "-D", "data", "-S", "save", "set.dac"];
  const { stdout } = spawnSync(TWORLD, call, { cwd: folder, env, encoding: "utf8", timeout: 20_000 });
  rmSync(folder, { recursive: true });
  const count = (kind) => Number(new RegExp(`\\b${kind} solutions:\\s*(\\d+)`).exec(stdout)?.[1]);
  return { valid: count("Valid"), invalid: count("Invalid") };
}
