/** The built-in packs' own colours, and what must stay without them. */
import { expect, it } from "vitest";
import { buildShelf } from "../../tools/cli/site/shelf.ts";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { framesOf } from "../../tools/media/art/frames.ts";
import { replacePictures } from "../../tools/media/art/replace-pictures.ts";
import { colourTileOf } from "../../tools/media/art/true-colour.ts";
import { packageFile } from "../../tools/node/files.ts";
import { listedFile } from "../../tools/packs/listing.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import type { Art } from "../../vm/types.ts";
import { digest, type ShelfPack } from "../../web/model/pack.ts";
import { chipFiles } from "../browser/shell-steps.ts";
import { textFile } from "../harness.ts";
import { add, gameFile, profile } from "./profile.ts";

const { listing, files } = await buildShelf([packageFile("roms/shelf.json")], {});
const PACKS = listing.packs.filter(({ hasRom }) => !hasRom);
const fileOf = async (pack) => files.find(({ name }) => name === listedFile(pack, "pack"))!.bytes;
const openTab = () => profile().openTab({ gameFile, listed: { packs: PACKS, fileOf } });
const artOf = ({ cartridge }: Pick<ShelfPack, "cartridge">): Art => cartridge.rom.art;
const usualArt = (rules: string): Art => builtInCartridge(rules).rom.art;
const fingerprint = ({ palette, tiles }: Art): string => digest(palette) + digest(tiles);
const coloursIn = (art: Art, picture: string): number[] =>
  framesOf(art, picture).flatMap((tile) => colourTileOf(art, tile));

it.each(["wall", "floor"])("gives each built-in pack a %s of its own colour", async (picture) => {
  const middle = 16 * 32 + 8;
  // The lessons of Chip's Challenge 2 keep the usual colours, in which players will meet its tiles again.
  const packs = (await (await openTab()).shelf.loadAll()).filter(({ game }) => game.id !== "cc2");
  expect(new Set(packs.map((pack) => coloursIn(artOf(pack), picture)[middle])).size).toBe(PACKS.length - 1);
});

it.each(PACKS)("colours $title alike under all rules", async ({ id }) => {
  const { shelf } = await openTab();
  const pack = await shelf.load(id);
  const others = await Promise.all(pack.game.rulesets.map((rules) => shelf.load(id, rules.id)));
  expect(others.map(({ cartridge }) => cartridge.rom.rules)).toEqual(pack.game.rulesets.map((one) => one.id));
  for (const other of others) expect(fingerprint(artOf(other))).toBe(fingerprint(artOf(pack)));
});

it.each(PACKS)("changes just the listed colours of $title", async ({ id, rules, recolour: colours }) => {
  const art = artOf(await (await openTab()).shelf.load(id));
  const usual = usualArt(rules);
  const ramps = colours?.ramps ?? [];
  const hex = (colour: number): string => `#${colour.toString(16).padStart(6, "0")}`;
  // A picture that was renamed, or a colour that was retouched, would otherwise be missed in silence.
  for (const { pictures, replace } of ramps) {
    expect(Object.keys(usual.names)).toEqual(expect.arrayContaining(pictures));
    const used = [...new Set(pictures.flatMap((name) => coloursIn(usual, name)))];
    expect(used.map(hex)).toEqual(expect.arrayContaining(Object.keys(replace)));
  }
  for (const name of Object.keys(usual.names)) {
    const replace = ramps.find(({ pictures }) => pictures.includes(name))?.replace ?? {};
    const wanted = coloursIn(usual, name).map((colour) => replace[hex(colour)] ?? hex(colour));
    expect(coloursIn(art, name).map(hex).join() === wanted.join(), name).toBe(true);
  }
});

it("leaves the ROMs, the files that copies are made from, and a player's packs as they are", async () => {
  const model = await openTab();
  const { shelf } = model;
  await shelf.loadAll();
  await shelf.load("far-afield", "lynx");
  const room = await add(model, [textFile("#####\n#@$.#\n#####\n", "room.txt")]);
  const halls = await add(model, chipFiles(1));
  const cartridges = [
    (await shelf.load(room.id)).cartridge,
    (await shelf.load(halls.id)).cartridge,
    (await shelf.load(halls.id, "lynx")).cartridge,
    await shelf.loadGame("sokoban"),
    decodeCartridge((await shelf.packFile("far-afield"))!),
  ];
  for (const { rom } of cartridges) expect(fingerprint(rom.art)).toBe(fingerprint(usualArt(rom.rules)));
});

it("lets a tileset win over a pack's colours", async () => {
  const art = artOf(await (await openTab()).shelf.load("far-afield"));
  expect(fingerprint(replacePictures(art, usualArt("ms")))).toBe(fingerprint(usualArt("ms")));
});
