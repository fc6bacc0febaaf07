import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { readGridLevels } from "../../tools/games/grid/levels-file.ts";
import { writePack } from "../../tools/packs/write.ts";
import { chipText, fileOf, open, refusal, utf16 } from "./helpers.ts";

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

  it("is passed over where the file was saved in another encoding", () => {
    const files = [
      slc("ISO-8859-1", "é"),
      slc("utf-16", "é"),
      raw(slc("utf-8", "é")),
      utf16(slc("latin2", "é")),
    ];
    expect(files.map((file) => open(file).title)).toEqual(["é", "é", "é", "é"]);
    expect(open(raw(slc("utf-8", LATIN_2)), { encoding: "latin2" }).title).toBe("Łódź");
  });

  it("is named if it is unknown and matters", () => {
    expect(open(raw(slc("ansi", "é"))).said).toEqual([
      'warning pack:1: the declared encoding "ansi" is unknown, so some letters may be wrong',
    ]);
    expect(open(slc("ansi", "e")).said).toEqual([]);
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

  it.each(["klingon", ""])("refuses the label %j", (encoding) => {
    expect(refusal(sok("A"), { encoding })).toMatch(`unknown encoding "${encoding}"; use a label such as`);
  });
});

describe("the guess", () => {
  it.each([
    ["Les \xe9t\xe9s", "Les étés"],
    ["\xe9l\xe8v\xe9s, \xe2g\xe9s", "élèvés, âgés"],
    ["Les \xe9t\xe9s d\x92or \xa9", "Les étés d’or ©"],
    ["\x93d\xe9j\xe0\x94", "“déjà”"],
    ["\x93l\xe0\x94", "“là”"],
    ["\x96\xe2\x91\xe8", "問題"],
    ["\x8eR\x93c", "山田"],
    ["\x93\xfc\x96\xe5", "入門"],
    ["\x93n\xe7\xb2", "渡邊"],
    ["\x83p\x83Y\x83\x8b", "パズル"],
  ])("reads %j as %s", (bytes, title) => expect(open(raw(sok(bytes))).title).toBe(title));
});

describe("names in a zip", () => {
  it.each([
    ["code page 437", "Gr\x94\xe1e \x82t\x82", "Größe été"],
    ["UTF-8 with no flag", "\xc3\xa9t\xc3\xa9", "été"],
    ["Shift-JIS", "\x91\x71\x8c\xc9\x94\xd4", "倉庫番"],
  ])("may be in %s", (_, name, title) => {
    const standIn = "x".repeat(name.length);
    const zip = Buffer.from(zipSync({ [`${standIn}.xsb`]: raw("#####\n#@$.#\n#####") }));
    expect(open(raw(zip.toString("latin1").replaceAll(standIn, name))).title).toBe(title);
  });
});
