/** Compiles rules from strings, for tests of the compiler and the machine. */
import { parseSync } from "oxc-parser";
import { expect } from "vitest";
import { compile } from "../tools/compiler/compile.ts";
import { GameArt } from "../tools/media/art/game-art.ts";
import { moduleResolver } from "../tools/node/game-folder.ts";
import { interpreter } from "../vm/engines/interpreter.ts";
import { translator } from "../vm/engines/translator.ts";
import { webAssembly } from "../vm/engines/wasm.ts";
import { Machine } from "../vm/machine.ts";

export const ENGINES = { interpreter, translator, webassembly: webAssembly };

/** Entry points that `main` does not export are added, empty. `others` are modules by their specifier. */
export function compiled(main, others = {}) {
  const missing = ["boot", "frame", "draw"].filter((name) => !main.includes(`function ${name}(`));
  const text = [main, ...missing.map((name) => `export function ${name}() {}`)].join("\n");
  return compile({
    main: { path: "main.ts", text },
    resolve: (specifier, from) =>
      specifier in others ? { path: specifier, text: others[specifier] } : moduleResolver()(specifier, from),
    art: new GameArt(cartridgeWith().rom.art),
    sounds: ["beep", "boop"],
    tunes: [],
    parse: parseSync,
  });
}

export function programOf(main, others = {}) {
  return compiled(main, others).program;
}

/** Tile 1 is all colour 1. Tile 2 has colour 2 in its top left quarter, and is clear elsewhere. */
export function cartridgeWith(program, data = Uint8Array.of(1, 1, 7)) {
  const tiles = new Uint8Array(3 * 1024).map((_, at) =>
    at >> 10 === 2 ? 2 * (at % 32 < 16 && at % 1024 < 512) : at >> 10,
  );
  const art = { palette: Uint8Array.of(0, 0, 0, 255, 0, 0, 0, 0, 255), tiles, names: { red: 1, dot: 2 } };
  const rom = {
    rules: "test",
    name: "Test",
    realtime: false,
    help: "",
    legend: [],
    program,
    art,
    sounds: [],
  };
  const level = { title: "", author: "", notes: "", password: "", hint: "A hint", data, solutions: [] };
  return { title: "Test", author: "", notes: "", lastLevel: 0, usePasswords: false, rom, levels: [level] };
}

export function booted(main, { others = {}, ...options } = {}) {
  const machine = new Machine(cartridgeWith(programOf(main, others)), options);
  machine.boot(1);
  return machine;
}

/** Does some work on each engine, and expects the same RAM and the same fault. Gives that fault, or null. */
export function sameOnEveryEngine(cartridge, work) {
  const [reference, ...others] = Object.values(ENGINES).map((engine) => {
    const machine = new Machine(cartridge, { engine });
    try {
      work(machine);
      return { machine, fault: null };
    } catch (error) {
      if (error.name !== "MachineFault") throw error;
      return { machine, fault: error.message };
    }
  });
  for (const { machine, fault } of others) {
    const sameRam = Buffer.compare(machine.save(), reference.machine.save()) === 0;
    expect({ fault, sameRam }, machine.engine).toEqual({ fault: reference.fault, sameRam: true });
  }
  return reference.fault;
}

/** What the console's `records` means. */
function records(length, fields) {
  const columns = Object.entries(fields).map(([name, Type]) => [name, new Type(length)]);
  const accessors = (at) =>
    columns.map(([name, column]) => [name, { get: () => column[at], set: (value) => (column[at] = value) }]);
  return Array.from({ length }, (_, at) => Object.defineProperties({}, Object.fromEntries(accessors(at))));
}

/** Runs `boot` as JavaScript, and then gives the value of an expression. */
export function inJavaScript(source, expression) {
  const script = source.replace(/import .*?;/, "").replace("export ", "");
  return new Function("records", `${script}; boot(); return ${expression};`)(records);
}
