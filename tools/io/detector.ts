/**
 * Firefox's encoding detector, chardetng. Its package's wrapper imports the WebAssembly as a module, which
 * neither Node 20 nor a classic worker can, so the exports are called here. package.json pins their version.
 */
import { joinBytes } from "./bytes.ts";
import type { NamedFile } from "./files.ts";
import { InputError } from "./problem.ts";

interface Chardetng {
  memory: WebAssembly.Memory;
  __wbindgen_malloc(size: number): number;
  __wbindgen_free(address: number, size: number): void;
  __wbg_encodingdetector_free(detector: number): void;
  encodingdetector_new(): number;
  /** Frees the bytes. */
  encodingdetector_feed(detector: number, address: number, size: number, isLast: boolean): void;
  /** Writes the address and the size of the name to `result`. */
  encodingdetector_guess(result: number, detector: number, domain: 0, size: 0, allowsUtf8: boolean): void;
}

/** The detector reads about 3 MB a second. */
const SAMPLE_BYTES = 256 * 1024;
const LINE_FEED = 0x0a;
/** ISO-2022-JP spells its letters in ASCII, after this. */
const ESCAPE = 0x1b;
const RESULT_BYTES = 8;

let readBinary: (() => Uint8Array<ArrayBuffer>) | undefined;
let library: Chardetng | undefined;

/**
 * tools/packs/open.ts calls this. An import here would put the large binary in every part of the page that knows
 * the games, such as a shared link, since their readers decode text.
 */
export function provideDetector(binary: () => Uint8Array<ArrayBuffer>): void {
  readBinary = binary;
}

function loadLibrary(file: string): Chardetng {
  function fail(): never {
    throw new Error("the encoding detector is missing, or has failed");
  }
  const binary = readBinary?.() ?? fail();
  const imports = { "./chardetng_wasm_bg.js": { __wbindgen_throw: fail } };
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(binary), imports).exports as unknown as Chardetng;
  } catch {
    const message =
      "the encoding cannot be detected, because WebAssembly may not run here; choose an encoding";
    throw new InputError({ file, message });
  }
}

/** The lines that are not plain ASCII, since only they differ between encodings. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const lines: Uint8Array[] = [];
  for (let at = 0, lineStart = 0, room = SAMPLE_BYTES; at < bytes.length && room > 0; at++) {
    if (bytes[at] === LINE_FEED) lineStart = at + 1;
    if (bytes[at] < 0x80 && bytes[at] !== ESCAPE) continue;
    const start = Math.max(lineStart, at - SAMPLE_BYTES / 2);
    const end = bytes.indexOf(LINE_FEED, at) + 1 || bytes.length;
    lines.push(bytes.subarray(start, end));
    room -= end - start;
    lineStart = end;
    at = end - 1;
  }
  return joinBytes(lines.map((line) => line.subarray(0, SAMPLE_BYTES)));
}

/** A lower-case name, such as "koi8-u". Plain ASCII is "utf-8", and does not load the library. */
export function detectEncoding({ name: file, bytes }: NamedFile): string {
  const sample = sampleOf(bytes);
  if (sample.length === 0) return "utf-8";
  const wasm = (library ??= loadLibrary(file));
  const detector = wasm.encodingdetector_new();
  const result = wasm.__wbindgen_malloc(RESULT_BYTES);
  const input = wasm.__wbindgen_malloc(sample.length);
  new Uint8Array(wasm.memory.buffer).set(sample, input);
  // A full sample may end inside a character.
  wasm.encodingdetector_feed(detector, input, sample.length, sample.length < SAMPLE_BYTES);
  wasm.encodingdetector_guess(result, detector, 0, 0, true);
  const [address, size] = new Uint32Array(wasm.memory.buffer, result, 2);
  const name = String.fromCharCode(...new Uint8Array(wasm.memory.buffer, address, size));
  wasm.__wbindgen_free(address, size);
  wasm.__wbindgen_free(result, RESULT_BYTES);
  wasm.__wbg_encodingdetector_free(detector);
  return name.toLowerCase();
}
