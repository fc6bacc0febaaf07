import fc from "fast-check";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { dacPackName } from "../../tools/games/chips/formats/dac.ts";
import { writeTws } from "../../tools/games/chips/formats/tws.ts";
import { InputError } from "../../tools/io/problem.ts";
import { linkPack } from "../../tools/packs/link-built-in.ts";
import { openPack } from "../../tools/packs/open.ts";
import { writePack } from "../../tools/packs/write.ts";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { chipText, fileOf, fixture, open, refusal, SEEDED } from "./helpers.ts";

const board = (title) => `${title}\n#####\n#@$.#\n#####\n`;
const level = (title, password = "ABCD") => chipText(["FOPL,TA"], { title, password });
const titles = ({ levels }) => levels.map(({ title }) => title);
const zip = (members, name = "set.zip", options = {}) =>
  fileOf(
    zipSync(
      Object.fromEntries(
        Object.entries(members).map(([path, content]) => [path, content.bytes ?? fileOf(content).bytes]),
      ),
      { mtime: "2001-01-01", ...options },
    ),
    name,
  );
const DAT = {
  ...writePack(open([fileOf(level("A"), "1"), fileOf(level("B", "EFGH"), "2")]), "dat").files[0],
  name: "Set.DAT",
};
const solutions = (rules) => {
  const solution = { rules, seed: 0, stepping: 0, slide: 0, time: 4, moves: [0, 8] };
  return fileOf(writeTws(rules, [{ number: 1, password: "ABCD", solution }]), `${rules}.tws`);
};
const PICTURE = fileOf([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13, 1, 2, 3], "a.png");

describe("joining", () => {
  it("keeps packs in the order given, with their authors", () => {
    const pack = open([
      fileOf(`Author: X\n\n${board("B")}`, "b.dat"),
      fileOf(`Author: Y\n\n${board("A")}`, "a"),
    ]);
    expect(pack.levels.map(({ title, author }) => title + author)).toEqual(["BX", "AY"]);
    expect(pack.title).toBe("b and 1 more");
  });

  it("puts chip text in natural order, numbers it, and names it after its folder", () => {
    const pack = open(
      ["10", "2b", "2", "02c", "Z", "a"].map((name) => fileOf(level(name), `my/Tower/${name}.lvl`)),
    );
    expect([pack.title, ...titles(pack)]).toEqual(["Tower", "2", "2b", "02c", "10", "a", "Z"]);
    expect(pack.levels.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6]);
    expect(open(level("A"), { name: "Given" }).title).toBe("Given");
  });

  it("goes on past a broken file", () => {
    const pack = open([fileOf(level("A").replace("TA", "FX"), "1.lvl"), fileOf(level("B"), "2.lvl")]);
    expect([titles(pack), pack.said]).toEqual([["B"], ['error 1.lvl:4:6: unknown field code "FX" at 1/0']]);
  });

  it.each([
    [
      [fileOf(board("A"), "a.sok"), DAT],
      "Set.DAT: one pack cannot mix games: this is Chip's Challenge, and a.sok is Sokoban",
    ],
    [[PICTURE], "a.png: not a level pack: it is neither text, a cartridge, a DAT nor a zip"],
    [[fileOf("")], "pack: not a level pack: it is empty"],
    [
      [fileOf("# Notes\n\nMail me @ home.\n\n---\n+ one\n+\n")],
      "pack: not a level pack: its text has no Sokoban board and no chip text level",
    ],
    [
      [solutions("ms")],
      "ms.tws: the file holds Chip's Challenge solutions, but no levels; give it together with its pack",
    ],
    [[fileOf("file=a.dat")], 'pack: these settings need their pack, "a.dat"'],
    [[zip({})], "set.zip: there are no level files"],
    [[], "there are no level files"],
  ])("says why nothing can be opened (%#)", (files, message) => expect(refusal(files)).toBe(message));

  it("lists a limited number of problems, errors first", () => {
    const { said } = open(`${"@\n\n".repeat(300)}#####\n#@x.#\n#####`);
    expect([said.length, said[0].slice(0, 5), said[200]]).toEqual([
      201,
      "error",
      "warning 101 more problems not listed",
    ]);
  });
});

describe("zips", () => {
  it("are read in natural order, without strays and clutter", () => {
    const pack = open(
      zip({
        "s/10.xsb": board("C"),
        "s/9.zip": zip({ b: board("B") }),
        "s/1.xsb": board("A"),
        "s/a.png": PICTURE,
        "README.md": board("Sample"),
        "__MACOSX/s/._1.xsb": "x",
        "s/.DS_Store": "x",
      }),
    );
    expect(titles(pack)).toEqual(["A", "B", "C"]);
    expect(pack.said).toEqual([
      "warning set.zip/s/a.png: skipped: it is neither text, a cartridge, a DAT nor a zip",
      "warning set.zip/README.md: skipped: it is for people to read",
    ]);
  });

  it("give up only a damaged member", () => {
    const { bytes } = zip({ a: board("A"), b: board("B") }, "", { level: 0 });
    const pack = open(fileOf(bytes.with(bytes.indexOf(0x24, 31), 0x20), "set.zip"));
    expect([titles(pack), pack.said]).toEqual([
      ["B"],
      ["error set.zip/a: the file is damaged inside the zip"],
    ]);
    expect(refusal(fileOf(bytes.slice(0, -30)))).toContain("the zip is cut short");
  });

  it("are refused past the limits", () => {
    const stating = (size) => {
      const file = zip({ a: " ".repeat(100_000) });
      const view = Buffer.from(file.bytes.buffer);
      view.writeUInt32LE(size, view.indexOf("PK\x01\x02") + 24);
      return file;
    };
    expect(refusal(stating(200 << 20))).toBe("set.zip: the zip unpacks to more than 128 MiB");
    expect(refusal(stating(10))).toContain("damaged inside the zip");
    expect(refusal(zip({ a: zip({ b: zip({ c: zip({ d: board("A") }) }) }) }))).toBe(
      "set.zip/a/b/c: zips are nested more than 3 deep",
    );
    const { bytes } = zip({ a: "" });
    expect(refusal(fileOf(bytes.with(-11, 0x7f)))).toContain("more than 20000 files");
  });
});

describe("side files", () => {
  const dac = (text) => fileOf(`file = set.dat\r\n${text}`, "set.dac");

  it("choose the rules: the option, then a DAC, then a TWS, then the DAT", () => {
    expect(open(DAT).rules).toBe("ms");
    expect(open([solutions("lynx"), DAT]).rules).toBe("lynx");
    expect(open([solutions("lynx"), DAT, dac("ruleset=ms")]).rules).toBe("ms");
    expect(open([DAT, dac("ruleset=ms")], { rules: "lynx" }).rules).toBe("lynx");
    const both = open([DAT, dac("ruleset=lynx"), dac("ruleset=ms"), solutions("lynx"), solutions("ms")]);
    expect([both.rules, both.levels[0].solutions.length]).toEqual(["ms", 2]);
  });

  it("read a DAC's settings, and refuse a wrong one", () => {
    const pack = open([dac("\n# note\nLastLevel = 1\nusepasswords=No\nfileinsetsdir=y\nRULESET=Lynx"), DAT]);
    expect(pack).toMatchObject({ rules: "lynx", lastLevel: 1, usePasswords: false, said: [] });
    expect(refusal(dac("speed=2"))).toBe('set.dac:2: unknown setting "speed"');
    expect(refusal(dac("lastlevel=0"))).toContain("not a positive number");
    expect(
      [dac(""), fileOf("file=../a.dat"), fileOf("file=C:a.dat"), DAT].map((file) => dacPackName(file)),
    ).toEqual(["set.dat", null, null, null]);
  });

  it("take credits from a CCX, but no story", () => {
    const ccx =
      '<levelset description="Towers" copyright="© Y" author="Y"><level number="2" author="Z"><prologue><page>Once</page></prologue></level><level number="9" author="Q"/></levelset>';
    const pack = open([DAT, fileOf(ccx, "set.ccx")]);
    expect(pack).toMatchObject({
      title: "Towers",
      notes: "© Y",
      author: "Y",
      levels: [{ author: "Y" }, { author: "Z", notes: "" }],
    });
    expect(open([DAT, fileOf("<levelset>\n<level>", "set.ccx")]).said).toEqual([
      expect.stringMatching(/^error set.ccx:2:\d+: bad XML/),
    ]);
  });
});

describe("cartridges", () => {
  const cartridgeOf = (files) => fileOf(encodeCartridge(linkPack(open(files))), "a.cart");

  it.each(["course.xsb", "beispiel.lvl"])("give back the pack of %s", (name) => {
    expect(open(cartridgeOf(fixture(name)))).toEqual({ ...open(fixture(name)), said: [] });
  });

  it("keep their own ROM only while nothing changes them", () => {
    const file = cartridgeOf(fixture("beispiel.lvl"));
    const keeps = (files, options?) => "cartridge" in openPack(files, options);
    expect([keeps([file]), keeps([file, PICTURE], { rules: "ms", frog: "path" })]).toEqual([true, true]);
    expect([keeps([file], { rules: "lynx" }), keeps([file], { frog: "direct" })]).toEqual([false, false]);
    expect([keeps([file, file]), keeps([file, solutions("ms")])]).toEqual([false, false]);
    expect(open(file, { frog: "direct" }).levels[0].pathFrogs).toBe(false);
    expect(refusal(fileOf(file.bytes.slice(0, 99), "a.cart"))).toMatch(/^a.cart: the cartridge is truncated/);
  });
});

describe("damaged files", () => {
  const sok = fileOf(
    `Title: T\n\n${board("A")}Comment:\nx\nComment-End:\n\nSolution\n2(lr)R\n\nB\n5#|#@$.#|5#\n`,
  );
  const samples = {
    "chip text": [fixture("beispiel.lvl")],
    SOK: [sok],
    SLC: writePack(open(fixture("course.xsb")), "slc").files,
    LURD: [fileOf("2(lr)R\nR\n"), sok],
    DAT: [DAT],
    TWS: [solutions("ms"), DAT],
    DAC: [fileOf("file=set.dat\nruleset=ms\n"), DAT],
    zip: [zip({ "a.sok": sok, "b.xsb": board("B") })],
  };
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('\n\0 09,/-(|)#@<>"')));
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.array(byte, { maxLength: 2 })), { maxLength: 4 });

  it.each(Object.entries(samples))(
    "of %s give a named error or a pack that can be written",
    (_, [sample, ...others]) => {
      fc.assert(
        fc.property(
          edits,
          fc.option(fc.nat(sample.bytes.length), { freq: 2, nil: undefined }),
          (changes, end) => {
            const bytes = [...sample.bytes];
            for (const [at, count, added] of changes) bytes.splice(at % bytes.length, count, ...added);
            let opened;
            try {
              opened = openPack([fileOf(bytes.slice(0, end), "damaged"), ...others]);
            } catch (error) {
              expect(error).toBeInstanceOf(InputError);
              expect(error.message).toContain("damaged");
              return;
            }
            const { pack } = opened;
            for (const format of pack.game === "chips" ? ["dat", "lvl"] : ["sok", "slc"]) {
              expect(openPack(writePack(pack, format, { lossy: true }).files).pack.levels).toHaveLength(
                pack.levels.length,
              );
            }
          },
        ),
        { ...SEEDED, numRuns: 40 },
      );
    },
  );

  it("of DAT give only intact levels, and say that the rest is missing", () => {
    const whole = open(DAT).levels;
    let opened = 0;
    for (let end = 0; end < DAT.bytes.length; end++) {
      const file = fileOf(DAT.bytes.slice(0, end));
      if (end < 8 + DAT.bytes[6]) expect(refusal(file)).toMatch(/^pack: /);
      else {
        expect(open(file)).toMatchObject({
          levels: [{ title: whole[0].title }],
          said: [expect.stringContaining("ends early")],
        });
        opened++;
      }
    }
    expect(opened).toBeGreaterThan(0);
  });
});
