// tools/build/games.ts makes these modules.

declare module "game:*" {
  const base64: string;
  export default base64;
}

declare module "wasm:*" {
  const base64: string;
  export default base64;
}
