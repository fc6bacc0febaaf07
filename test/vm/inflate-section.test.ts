import { deflateSync } from "fflate";
import { expect, it } from "vitest";
import * as zlib from "../../tools/node/inflate-section.ts";
import * as fflate from "../../vm/cartridge/inflate-section.ts";

it.each(Object.entries({ fflate, zlib }))(
  "%s unpacks only a whole section of its stated size",
  (_, { inflateSection }) => {
    const content = Uint8Array.from({ length: 20_000 }, (_, at) => (at * at) % 251);
    const packed = deflateSync(content);
    expect(inflateSection(packed, content.length)).toStrictEqual(content);
    expect(inflateSection(deflateSync(new Uint8Array()), 0)).toStrictEqual(new Uint8Array());
    for (const size of [0, content.length - 1, content.length + 1])
      expect(inflateSection(packed, size)).toBeNull();
    expect(inflateSection(packed.subarray(0, -9), content.length)).toBeNull();
    expect(inflateSection(packed.with(0, 7), content.length)).toBeNull();
  },
);
