import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { readGridLevels } from "../../tools/games/grid/levels-file.ts";
import { crc32 } from "../../vm/cartridge/container.ts";
import { u32 } from "../../tools/io/bytes.ts";
import { ENCODING_CHOICES } from "../../tools/io/encoding-choices.ts";
import { requireEncoding } from "../../tools/io/encodings.ts";
import { writePack } from "../../tools/packs/write.ts";
import { chipText, faultFile, fileOf, open, refusal, utf16 } from "./helpers.ts";

const raw = (text) => Buffer.from(text, "latin1");
const sok = (title) => `Title: ${title}\n\n#####\n#@$.#\n#####\n`;
const slc = (label, title) =>
  `<?xml version="1.0" encoding='${label}'?>\n<SokobanLevels><Title>${title}</Title><LevelCollection>` +
  "<Level><L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>";
const LATIN_2 = "\xa3\xf3d\xbc";

describe("an XML declaration", () => {
  it.each([
    ["ISO-8859-2", LATIN_2, "Łódź"],
    ["windows-1251", "\xcc\xe8\xf0", "Мир"],
    ["ISO-8859-1", "\x93\x80\x94", "“€”"],
    ["Shift_JIS", "\x96\xca", "面"],
    ["ISO-2022-JP", "\x1b$BLL\x1b(B", "面"],
  ])("of %s is followed", (label, bytes, title) => {
    expect(open(raw(slc(label, bytes)))).toMatchObject({ title, said: [] });
    expect(open(raw(slc(label, bytes)), { encoding: "koi8-r" }).title).toBe(title);
  });

  it("is followed in a CCX", () => {
    const [dat] = writePack(open(chipText(["FOPL,TA"])), "dat").files;
    const ccx = raw(`<?xml version="1.0" encoding="iso-8859-2"?><levelset author="${LATIN_2}"/>`);
    expect(open([dat, ccx]).author).toBe("Łódź");
  });

  it("is passed over where the file was saved again as Unicode", () => {
    const files = [slc("ISO-8859-1", "é"), slc("utf-16", "é"), slc("ansi", "é"), utf16(slc("latin2", "é"))];
    expect(files.map((file) => open(file).title)).toEqual(["é", "é", "é", "é"]);
  });

  it.each([
    ["utf-8", "pack:2: the text does not fit its declared encoding, utf-8"],
    ["shift_jis", "pack:2: the text does not fit its declared encoding, shift_jis"],
    ["utf-16", "pack:1: the text does not fit its declared encoding, utf-16le"],
    ["ansi", 'pack:1: the declared encoding "ansi" is unknown'],
  ])("of %s is an error if it does not fit, unless the option gives one that does", (label, message) => {
    const file = raw(slc(label, "\xa3\xf3d\xbc \xe8"));
    expect(refusal(file)).toBe(message);
    expect(open(file, { encoding: "latin2" }).title).toBe("Łódź č");
  });
});

describe("the encoding option", () => {
  const options = { encoding: "ISO-8859-2" };

  it("is for every kind of text, also in a zip", () => {
    expect(open(raw(sok(LATIN_2)), options).title).toBe("Łódź");
    expect(open(zipSync({ a: raw(sok(LATIN_2)) }), options).title).toBe("Łódź");
    expect(open(raw(chipText(["FOPL,TA"], { title: LATIN_2 })), options).levels[0].title).toBe("Łódź");
    expect(readGridLevels(fileOf(raw(`; ${LATIN_2}\n#@`)), "latin2")[0].title).toBe("Łódź");
    expect(open(raw(sok("\x80")), { encoding: "latin1" }).title).toBe("€");
  });

  it("gives way to a byte order mark", () => {
    expect([`\ufeff${sok("é")}`, utf16(sok("é"))].map((file) => open(file, options).title)).toEqual([
      "é",
      "é",
    ]);
  });

  it("reads UTF-16 that has no mark", () => {
    expect(open(utf16(sok("é"), { mark: false }), { encoding: "utf-16le" }).title).toBe("é");
  });

  it("is an error if it does not fit, as a byte order mark is", () => {
    expect(refusal(faultFile("gbk-title.txt"), { encoding: "utf-8" })).toBe(
      "gbk-title.txt:4: the text does not fit its given encoding, utf-8",
    );
    expect(refusal(raw(`\xef\xbb\xbf${sok("\xe9")}`))).toBe(
      "pack:1: the text does not fit its marked encoding, utf-8",
    );
  });

  it("fits a long file, wherever its characters begin", () => {
    for (const title of ["я".repeat(3000), `a${"я".repeat(3000)}`])
      expect(open(sok(title), { encoding: "utf-8" }).title).toBe(title);
  });

  it("takes each label that the page offers", () => {
    const labels = ENCODING_CHOICES.map(({ label }) => label);
    expect(labels.map(requireEncoding)).toEqual(labels);
  });

  it.each(["klingon", "", "iso-2022-kr"])("refuses the label %j", (encoding) => {
    expect(refusal(sok("A"), { encoding })).toMatch(`unknown encoding "${encoding}"; use a label such as`);
  });
});

describe("the detector", () => {
  it("reads a title of one word", () => {
    const titles = ["gbk-title.txt", "koi8.sok"].map((name) => open(faultFile(name)).levels[0].title);
    expect(titles).toEqual(["第一关", "Склад"]);
  });

  it.each([
    ["Les \xe9t\xe9s d\x92or", "Les étés d’or"],
    ["\xdcbung f\xfcr \xc4rzte", "Übung für Ärzte"],
    ["\x91\x71\x8c\xc9\x94\xd4\x82\xcc\x83p\x83Y\x83\x8b", "倉庫番のパズル"],
    ["\xcf\xe5\xf0\xe2\xfb\xe9 \xf1\xea\xeb\xe0\xe4", "Первый склад"],
    ["\x8f\xa5\xe0\xa2\xeb\xa9 \xe1\xaa\xab\xa0\xa4", "Первый склад"],
    ["P\xf8\xedli\x9a \x9elu\x9dou\xe8k\xfd k\xf9\xf2", "Příliš žluťoučký kůň"],
    ["\xc3\xa2\xb0\xed\xc1\xf6\xb1\xe2 \xb9\xae\xc1\xa6", "창고지기 문제"],
  ])("reads %j as %s", (bytes, title) => expect(open(raw(sok(bytes))).title).toBe(title));

  it("reads a last letter with no line end after it", () => {
    expect(open(raw("#####\n#@$.#\n#####\nTitle: caf\xe9")).levels[0].title).toBe("café");
  });

  it("finds the letters after much plain text, and reads UTF-8 that is longer than its sample", () => {
    const plain = `; ${"x".repeat(300_000)}\n\n`;
    expect(open(Buffer.concat([raw(plain), faultFile("gbk-title.txt").bytes])).levels[0].title).toBe(
      "第一关",
    );
    for (const title of ["关".repeat(100_000), `a${"关".repeat(100_000)}`])
      expect(open(sok(title)).title === title).toBe(true);
  });
});

describe("names in a zip", () => {
  function zipWith(name, extra = {}) {
    const standIn = "x".repeat(name.length);
    const zip = Buffer.from(zipSync({ [`${standIn}.xsb`]: [raw("#####\n#@$.#\n#####"), { extra }] }));
    return raw(zip.toString("latin1").replaceAll(`${standIn}.xsb`, `${name}.xsb`));
  }

  it.each([
    ["UTF-8 with no flag", "\xc3\xa9t\xc3\xa9", "été"],
    ["Shift-JIS", "\x91\x71\x8c\xc9\x94\xd4", "倉庫番"],
    ["code page 866", "\x91\xaa\xab\xa0\xa4", "Склад"],
  ])("may be in %s", (_, name, title) => expect(open(zipWith(name)).title).toBe(title));

  it("are taken from the Unicode field, unless the file was renamed since", () => {
    const field = (name) => ({
      0x7075: Uint8Array.of(1, ...u32(crc32(raw(`${name}.xsb`))), ...Buffer.from("Rätsel.xsb")),
    });
    expect(open(zipWith("R\x84tsel", field("R\x84tsel"))).title).toBe("Rätsel");
    expect(open(zipWith("Puzzle", field("R\x84tsel"))).title).toBe("Puzzle");
  });
});
