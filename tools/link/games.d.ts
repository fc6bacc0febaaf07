/** `game:NAME` is the cartridge that `roms/NAME` compiles to, in base64. tools/build/games.ts makes it. */
declare module "game:*" {
  const base64: string;
  export default base64;
}
