import { createHash } from "node:crypto";
import { encode } from "fast-png";
import { zlibSync } from "fflate";
import { describe, expect, it } from "vitest";
import { joinBytes, u16, u32 } from "../../tools/io/bytes.ts";
import { decodeImage, imageSize } from "../../tools/media/image/decode.ts";
import { PNG_SIGNATURE } from "../../tools/media/image/png.ts";
import { crc32 } from "../../vm/cartridge/container.ts";
import { faultFile } from "../formats/helpers.ts";

const pixelsOf = (bytes) => [...decodeImage({ name: "image", bytes }, imageSize(bytes)).pixels];
const [MAGENTA, GREEN] = [
  [255, 0, 255, 255],
  [0, 255, 0, 255],
];

it.each([
  ["tiles-16bit.bmp", "d57fab0838576ba0"],
  ["tiles-32bit-padded.bmp", "f2e656e5e2afc079"],
  ["tiles-interlaced-4bit.png", "f2e656e5e2afc079"],
  ["tiles-rle4.bmp", "f2e656e5e2afc079"],
])("%s has the pixels whose digest Chromium gave", (name, digest) => {
  const pixels = Uint8Array.from(pixelsOf(faultFile(name).bytes));
  expect(createHash("sha256").update(pixels).digest("hex").slice(0, 16)).toBe(digest);
});

describe("a BMP of two pixels", () => {
  function bmp({ header = 40, bits, method = 0, masks = [], palette = [], height = 1, width = 2, row }) {
    const fields =
      header === 12
        ? [...u32(12), ...[width, height, 1, bits].flatMap(u16)]
        : [
            header,
            width,
            height,
            1 | (bits << 16),
            method,
            row.length,
            0,
            0,
            palette.length / 4,
            0,
            ...masks,
          ].flatMap(u32);
    const head = joinBytes([fields, new Uint8Array(Math.max(0, header - fields.length)), palette]);
    return joinBytes([[0x42, 0x4d], [0, 0, 14 + head.length].flatMap(u32), head, row]);
  }
  const palette = [255, 0, 255, 0, 0, 255, 0, 0];
  const [rgb, alpha] = [[0xff0000, 0xff00, 0xff], 0xff000000];
  const runs = { bits: 8, method: 1, palette, row: [1, 0, 1, 1, 0, 1] };

  it.each([
    ["OS/2's header", { header: 12, bits: 1, palette: [255, 0, 255, 0, 255, 0], row: [0x40, 0, 0, 0] }],
    ["OS/2's later header", { header: 64, bits: 4, palette, row: [0x01, 0, 0, 0] }],
    ["run lengths", runs],
    ["the top row first", { bits: 8, palette, width: 1, height: -2, row: [0, 0, 0, 0, 1, 0, 0, 0] }],
    ["five bits a channel", { bits: 16, row: [0x7c1f, 0x03e0].flatMap(u16) }],
    [
      "six bits of green",
      { bits: 16, method: 3, masks: [0xf800, 0x7e0, 0x1f], row: [0xf81f, 0x7e0].flatMap(u16) },
    ],
    ["masks that are not in use", { header: 124, bits: 32, row: palette }],
    ["an empty alpha channel", { header: 108, bits: 32, method: 3, masks: [...rgb, alpha], row: palette }],
    ["a fourth byte with no mask", { bits: 32, row: [255, 0, 255, 7, 0, 255, 0, 0] }],
  ])("is read with %s", (_, parts) => expect(pixelsOf(bmp(parts))).toEqual([...MAGENTA, ...GREEN]));

  it("keeps an alpha channel that has a mask", () => {
    const row = [255, 0, 255, 255, 0, 255, 0, 0];
    const file = bmp({ header: 124, bits: 32, method: 3, masks: [...rgb, alpha], row });
    expect(pixelsOf(file)).toEqual([...MAGENTA, 0, 255, 0, 0]);
  });

  it("is refused if its runs are cut short, or it holds a JPEG", () => {
    expect(() => pixelsOf(bmp(runs).subarray(0, -3))).toThrow(/^image: .*its rows end early/);
    expect(() => pixelsOf(bmp({ bits: 24, method: 4, row: palette }))).toThrow("packed by method 4");
  });
});

describe("a PNG", () => {
  function chunk(type, data) {
    const body = joinBytes([Buffer.from(type), data]);
    return joinBytes([u32(data.length).reverse(), body, u32(crc32(body)).reverse()]);
  }

  it("may have greys of two bits, with black transparent", () => {
    const file = joinBytes([
      PNG_SIGNATURE,
      chunk("IHDR", [0, 0, 0, 2, 0, 0, 0, 1, 2, 0, 0, 0, 0]),
      chunk("tRNS", [0, 0]),
      chunk("IDAT", zlibSync(Uint8Array.of(0, 0b0010_0000))),
      chunk("IEND", []),
    ]);
    expect(pixelsOf(file)).toEqual([0, 0, 0, 0, 170, 170, 170, 255]);
  });

  const plain = encode({ width: 2, height: 1, data: Uint8Array.from([...MAGENTA, ...GREEN]) });

  it("is read in spite of a broken profile, and of bytes after its end", () => {
    const file = joinBytes([
      plain.subarray(0, 33),
      chunk("iCCP", [1, 0, 0, 9]).fill(0, -4),
      plain.subarray(33),
      [1, 2],
    ]);
    expect(pixelsOf(file)).toEqual([...MAGENTA, ...GREEN]);
  });

  it("is refused if its pixels fail their checksum", () => {
    expect(() => pixelsOf(plain.with(-13, plain.at(-13) ^ 1))).toThrow(/^image: this image cannot be read/);
  });
});
