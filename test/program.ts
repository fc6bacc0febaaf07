/** Compiles rules from strings, for tests of the compiler and the machine. */
import { parseSync } from "oxc-parser";
import { compile } from "../tools/compiler/compile.ts";
import { resolveModule } from "../tools/node/game-folder.ts";
import { Machine } from "../vm/machine.ts";

/** Entry points that `main` does not export are added, empty. `others` are modules by their specifier. */
export function programOf(main, others = {}) {
  const missing = ["boot", "frame", "draw"].filter((name) => !main.includes(`function ${name}(`));
  const text = [main, ...missing.map((name) => `export function ${name}() {}`)].join("\n");
  return compile({
    main: { path: "main.ts", text },
    resolve: (specifier, from) =>
      specifier in others ? { path: specifier, text: others[specifier] } : resolveModule(specifier, from),
    pictures: { red: 1, dot: 2 },
    sounds: ["beep", "boop"],
    parse: parseSync,
  });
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

/** The fault, if any, and RAM after some work on a machine. */
export function outcomeOf(machine, work) {
  let fault = null;
  try {
    work(machine);
  } catch (error) {
    if (error.name !== "MachineFault") throw error;
    fault = error.message;
  }
  return { fault, ram: Buffer.from(machine.save()).toString("base64") };
}
