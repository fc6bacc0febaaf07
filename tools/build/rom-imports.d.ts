// tools/build/rom-modules.ts makes these modules. All bytes in them are in base64.

declare module "games:all" {
  /** Each built-in cartridge's sections, by its rules and their tags. They are not deflated, for a quick start. */
  const sections: Record<string, Record<string, string>>;
  export default sections;
}

declare module "games:on-demand" {
  /** Fetches a built-in ROM, by its rules, as a cartridge of one level. */
  const files: Record<string, () => Promise<{ default: string }>>;
  export default files;
}

declare module "games:webassembly" {
  /** Each built-in program as `writeProgram` gives it, and its translation, by its rules. */
  const prepared: Record<string, { program: string; wasm: string }>;
  export default prepared;
}
