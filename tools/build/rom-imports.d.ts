// tools/build/rom-modules.ts makes these modules. All bytes in them are in base64.

declare module "games:all" {
  /** Each built-in cartridge's sections, by its rules and their tags. They are not deflated, for a quick start. */
  const sections: Record<string, Record<string, string>>;
  export default sections;
}

declare module "games:on-demand" {
  /** Fetches a built-in cartridge's file, by its rules. */
  const files: Record<string, () => Promise<{ default: string }>>;
  export default files;
}

declare module "games:shelf" {
  export interface BuiltInPack {
    id: string;
    rules: string;
    title: string;
    difficulty: string;
    colours?: import("../media/art/recolour.ts").ColourScheme;
    /** For a pack that is not in its ROM's own cartridge: enough for its label, and how to fetch it. */
    separate?: { count: number; firstLevel: string; file: () => Promise<{ default: string }> };
  }
  const packs: BuiltInPack[];
  export default packs;
}

declare module "games:webassembly" {
  /** Each built-in program as `writeProgram` gives it, and its translation. */
  const prepared: { program: string; wasm: string }[];
  export default prepared;
}
