// tools/build/rom-modules.ts makes these modules. All bytes in them are in base64.

declare module "games:all" {
  /** Each built-in cartridge, by the name of its rules. */
  const files: Record<string, string>;
  export default files;
}

declare module "games:on-demand" {
  const files: Record<string, () => Promise<{ default: string }>>;
  export default files;
}

declare module "games:webassembly" {
  /** Each built-in program as `writeProgram` gives it, and its translation. */
  const prepared: { program: string; wasm: string }[];
  export default prepared;
}
