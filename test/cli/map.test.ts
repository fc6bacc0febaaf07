import { readdirSync, readFileSync } from "node:fs";
import { decode, encode } from "fast-png";
import { expect, it } from "vitest";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { chipText } from "../harness.ts";
import { scratch } from "./cli.ts";

const PACK = "#####\n#@$.#\n#####\n\n######\n#@$ .#\n######\n";
const TILES = encode({ width: 7, height: 16, channels: 3, data: new Uint8Array(7 * 16 * 3).fill(77) });

it("map writes a folder or one picture, and replaces neither a full folder nor an input", async () => {
  const { call, read, path } = scratch({ "pack.sok": PACK, "tiles.png": TILES });
  expect((await call("map pack.sok -o maps")).status).toBe(0);
  expect(readdirSync(path("maps"))).toEqual(["001.png", "002.png"]);
  expect(decode(read("maps/002.png"))).toMatchObject({ width: 192, height: 96 });
  expect((await call("map pack.sok --level 1 --cell 5 -o one.png")).status).toBe(0);
  expect(decode(read("one.png"))).toMatchObject({ width: 25, height: 15 });
  expect((await call("map pack.sok -o .")).stderr).toContain("not empty");
  expect(await call("map pack.sok -o all.png")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--level"),
  });
  expect((await call("map pack.sok --tiles tiles.png -o tiles.png")).stderr).toContain("replace the tileset");
});

it("--tiles reaches a cartridge and a picture, and run takes the start choices", async () => {
  const { call, read } = scratch({ "a.lvl": chipText(["FOPL .. TA"]), "tiles.png": TILES });
  expect((await call("convert a.lvl --tiles tiles.png -o a.cart")).status).toBe(0);
  expect([...decodeCartridge(read("a.cart")).rom.art.palette.subarray(3, 6)]).toEqual([77, 77, 77]);
  const run = await call("run a.lvl --rules ms --tiles tiles.png --moves r --step 4 --slide s --png a.png");
  expect(run).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^warning: .*--slide has no effect.*\n$/),
  });
  const { data, palette } = decode(read("a.png"));
  expect(palette[data[144 * 288 + 144]]).toEqual([77, 77, 77]);
});

it("run draws the very pixels that release 0.1 did", async () => {
  const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
  const { call, read } = scratch({ "old.cart": fixture("cartridge-v1-ms.cart") });
  await call("run old.cart --moves rrd --png out.png");
  const [now, released] = [read("out.png"), fixture("screen-0.1.0.png")].map((file) => decode(file));
  expect(now.palette).toEqual(released.palette);
  expect(Buffer.compare(now.data, released.data)).toBe(0);
});
