// tools/build/rom-modules.ts makes these modules.

declare module "game:*" {
  const base64: string;
  export default base64;
}

declare module "headless:*" {
  /** In base64. */
  export const wasm: string;
  /** It has no bytecode and no art, so it runs only with `wasm`, and draws nothing. */
  export function rom(): import("../../vm/types.ts").Rom;
}
