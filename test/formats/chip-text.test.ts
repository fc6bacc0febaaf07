import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Direction } from "../../roms/chips/layout.ts";
import { Tile } from "../../roms/chips/tiles.ts";
import { FIELDS, MACHINES, MONSTERS } from "../../tools/games/chips/formats/text/codes.ts";
import { writePack } from "../../tools/packs/write.ts";
import { chipText, fileOf, fixture, open, refusal, SAVINGS, SEEDED, textOf } from "./helpers.ts";

const levelOf = (rows, options?) => open(chipText(rows, options)).levels[0];
const link = (x, y, toX, toY) => ({ from: { x, y }, to: { x: toX, y: toY } });
const EXAMPLE = textOf(fixture("beispiel.lvl"));

describe("chip text", () => {
  it("reads the course's example, also as Windows saved it", () => {
    const { levels, said, rules } = open(fixture("beispiel.lvl"));
    expect(levels).toMatchObject([
      {
        title: "Beispiellevel",
        width: 9,
        height: 9,
        time: 100,
        chips: 0,
        password: "ABCD",
        hint: "Die Schwimmflosse könnte helfen...",
        textRules: true,
        pathFrogs: true,
        monsterOrder: [{ x: 1, y: 1 }],
        cloneLinks: [link(7, 1, 2, 3)],
        cloneExits: [link(2, 3, 2, 4)],
      },
    ]);
    expect([said, rules]).toEqual([[], "ms"]);
    expect(open(fixture("beispiel-windows.lvl")).levels).toEqual(levels);
    expect(open(EXAMPLE, { frog: "direct" }).levels[0].pathFrogs).toBe(false);
  });

  it("maps all 56 fields to their DAT codes", () => {
    const codes =
      "BK0a BO28 BW27 BT23 BE24 CP02 CS22 DF34 DW33 DI0b FI04 FO00 GR2d WT03 FS08 FD30 FR09 FW0d FE14 FM32 FH13 FU12 " +
      "HE2f IC0c ID1b IW1a IL1c IR1d LB16 LG18 LR17 LY19 TA15 TE29 TH21 TP2b WL01 WA2c WI05 WF1e WW1f WC25 WO26 " +
      "FB69 FL68 SK6a SB6b CE42 CB10 CO5a CI4a CU62 CF56 CY46 CL4d CR4f";
    const pairs = codes.split(" ");
    const { upper, lower } = levelOf([[...pairs.map((pair) => pair.slice(0, 2)), "FOPL"].join(",")]);
    expect([...upper.subarray(0, 56)]).toEqual(pairs.map((pair) => parseInt(pair.slice(2), 16)));
    expect([...lower]).toEqual([...Array(47).fill(Tile.Floor), ...Array(9).fill(Tile.Cloner), Tile.Floor]);
  });

  it("maps all 36 monster codes", () => {
    const kinds = {
      Bug: "BD BL BR BU",
      Paramecium: "BN BF BI BG",
      Walker: "BV BH BZ BA",
      Ball: "BP BC BY BQ",
    };
    Object.assign(kinds, {
      Teeth: "FG FF FT FP",
      Glider: "PD PF PR PU",
      Fireball: "PO PY PG PP",
      Tank: "TD TL TR TU",
    });
    const { South, West, East, North } = Direction;
    for (const [kind, codes] of Object.entries(kinds)) {
      const level = levelOf([`${codes.split(" ").map((code) => `IC${code}`)},GRPL`]);
      expect([...level.upper]).toEqual([
        ...[South, West, East, North].map((facing) => Tile[kind] + facing),
        0x6e,
      ]);
      expect([...level.lower]).toEqual([...Array(4).fill(Tile.Ice), Tile.Gravel]);
    }
    const level = levelOf(["FOBX,FOBB,WTPW"]);
    expect([[...level.upper], level.monsterOrder]).toEqual([[Tile.Bomb, 0x5e, 0x3e], [{ x: 1, y: 0 }]]);
  });

  it("makes one key on bare floor a tile, and other keys a stack", () => {
    const level = levelOf(["FO0/1/0/0,FO0/0/1/0,FO1/2/3/4,GR0/1/0/0BD,GRBD0/1/0/0,FO0/0/0/0PL"]);
    expect([...level.upper.subarray(0, 3)]).toEqual([Tile.GreenKey, Tile.RedKey, Tile.Floor]);
    expect(level.keyStacks).toEqual([
      { x: 2, y: 0, counts: [1, 3, 2, 4] },
      { x: 3, y: 0, counts: [0, 0, 1, 0] },
      { x: 4, y: 0, counts: [0, 0, 1, 0] },
    ]);
  });

  it("reads every kind of link", () => {
    const links = [
      "BE0/0,1/0,-1/-1,-1/-1,-1/-1",
      "CL1/0,0/1",
      "BW2/0,3/0",
      "BW2/0,4/0",
      "BO0/1,1/1,1/0",
      "TE2/1,-1/-1,3/1",
    ];
    const { levels, said } = open(chipText(["BE,CL,BW,TP,TP", "BO,FOTU,TE,TA,FOPL"], { links }));
    expect(levels[0]).toMatchObject({
      cloneLinks: [link(0, 0, 1, 0)],
      cloneExits: [link(1, 0, 0, 1)],
      trapLinks: [link(2, 0, 3, 0), link(2, 0, 4, 0)],
      tankLinks: [link(0, 1, 1, 1), link(0, 1, 1, 0)],
      teleportLinks: [{ from: { x: 2, y: 1 }, targets: [null, { x: 3, y: 1 }, null, null] }],
    });
    expect(said).toEqual([]);
  });

  const body = (change) => (text) => text.replace(/^WL[^]*/m, change);
  it.each(
    Object.entries({
      ...SAVINGS,
      "lower-case codes": body((cells) => cells.toLowerCase()),
      "spaces around commas": (text) => text.replaceAll(",", " , "),
      "no comma at line ends": (text) => text.replaceAll(",\n", "\n"),
      "blank lines after the hint": body((cells) => `\n${cells.replaceAll("\n", "\n\n")}`),
      "line breaks inside cells": (text) => text.replace("FOPL", "FO\nPL").replace("FOFG", "F\nOF\nG"),
    }),
  )("reads the same with %s", (_, save) => expect(open(fileOf(save(EXAMPLE)))).toEqual(open(EXAMPLE)));

  it("takes any line as the hint, and does without an empty one", () => {
    for (const hint of ["Left, right, then up", "FO,FO,", "1,2,3,4,X", "#@$.#"]) {
      expect(levelOf(["FOPL,TA"], { hint }).hint).toBe(hint);
    }
    expect(open("Test\n2,1,100,0,ABCD\nFOPL,TA,").levels).toEqual([levelOf(["FOPL,TA"])]);
    expect(
      open(fileOf([...Buffer.from(chipText(["FOPL,TA"], { hint: "\x84a\x93 \x80" }), "latin1")])).levels[0]
        .hint,
    ).toBe("„a“ €");
  });

  it.each([
    [chipText(["FOPL,FO", "TA,FX"]), '5:4: unknown field code "FX" at 1/1'],
    [chipText(["FOPL,FOZZ"]), '4:6: unknown monster code "ZZ" at 1/0'],
    [chipText(["FOPL,FOTA"]), '4:6: a comma is missing in "FOTA" at 1/0'],
    [chipText(["FOPL,FO1/0/0"]), '4:6: keys need four counts, as in "1/0/0/0", not "1/0/0" at 1/0'],
    [chipText(["FOPL,FO65536/0/0/0"]), "4:6: more than 65535 keys of one colour at 1/0"],
    [chipText(["FOPL,TA", "FO"]), "5:1: too few cells: found 3 cells, but a 2 × 2 map has 4"],
    [chipText(["FOPL,TA", "FO,FO,FO"]), "5:7: too many cells: found 5 cells, but a 2 × 2 map has 4"],
    [chipText(["FO,TA"]), "4:1: the level has no player"],
    [chipText(["FOPL,WTPW"]), "4:6: a second player at 1/0; the first is at 0/0"],
    [chipText(["FOPL,BE"], { links: ["BE1/0,2/0"] }), "5:7: the link's cell 2/0 is outside the 2 × 1 map"],
    [chipText(["FOPL,BE"], { links: ["WL1/0,0/0"] }), '5:1: unknown link code "WL"'],
    [
      chipText(["FOPL,TE"], { links: ["TE1/0,0/0,0/0,0/0,0/0,0/0"] }),
      "5:1: a link has at most 4 targets, not 5",
    ],
    ["T\n2,256,0,0,ABCD\n\nFO,", '2:3: the height is "256"; it must be from 1 to 255'],
    ["T\n2 x 2\n\nFO,FO,FO,FOPL,", '2:1: expected "width,height,time,chips,password", found "2 x 2"'],
  ])("locates the error in %j", (text, message) =>
    expect(refusal(fileOf(text, "tower.lvl"))).toBe(`tower.lvl:${message}`),
  );

  it("warns of what is probably not meant, at its line", () => {
    const { said } = open(
      chipText(["FOPL,BE,CY", "BW,CP,CEBD"], { chips: 2, links: ["BE1/0,0/1", "CB2/1,1/1"] }),
    );
    expect(said).toEqual([
      'warning pack:5:7: nothing can stand on the clone machine at 2/1, so "BD" is left out',
      'warning pack:7:1: the clone machine at 2/1 is not of the kind "CB"',
      "warning pack:4:1: the level has no exit",
      "warning pack:4:1: too few chips: the level asks for 2 chips, but has 1",
      "warning pack:6:1: the link from 1/0 to 0/1 does not end on a clone machine",
      "warning pack:5:1: the brown button at 0/1 has no link to a trap",
      "warning pack:4:9: the clone machine at 2/0 has no link to where its clones come out",
    ]);
  });

  it("keeps everything through writing", () => {
    const pick = (codes) => fc.constantFrom(...codes);
    const keys = fc.oneof(
      fc.constant(""),
      fc.array(pick([0, 0, 0, 1, 300]), { minLength: 4, maxLength: 4 }).map((counts) => counts.join("/")),
    );
    const monster = fc.oneof(
      fc.constant(""),
      pick(Object.keys(MONSTERS).filter((code) => !/PL|PW/.test(code))),
    );
    const cell = fc
      .tuple(fc.oneof(pick(["FO"]), pick(Object.keys({ ...FIELDS, ...MACHINES }))), keys, monster)
      .map((parts) => parts.join(""));
    const point = fc.tuple(fc.nat(3), fc.nat(2)).map((pair) => pair.join("/"));
    const targets = fc.array(fc.oneof(point, fc.constant("-1/-1")), { maxLength: 4 });
    const links = fc.array(
      fc
        .tuple(pick(["BE", "BW", "BO", "TE", "CY", "CR"]), point, targets)
        .map(([code, from, to]) => code + [from, ...to]),
    );
    const text = fc.record({
      title: fc.string(),
      hint: fc.string(),
      password: fc.string(),
      chips: fc.nat(9),
      links,
    });
    fc.assert(
      fc.property(
        fc.array(cell, { minLength: 11, maxLength: 11 }),
        pick(["FOPL", "WT1/0/0/0PW"]),
        text,
        (cells, player, options) => {
          const pack = open(
            chipText(
              [0, 4, 8].map((at) => [player, ...cells].slice(at, at + 4).join(",")),
              options,
            ),
          );
          const { files, losses } = writePack(pack, "lvl");
          expect(losses).toEqual([]);
          expect(open(files).levels).toEqual(pack.levels);
        },
      ),
      SEEDED,
    );
  });
});

it("reads the manual's example, and the manual lists every code", () => {
  const page = readFileSync(join(import.meta.dirname, "../../docs/chip-text.md"), "utf8");
  expect(open(page.split("```")[1])).toMatchObject({ said: [], levels: [{ title: "Spare Key" }] });
  expect(
    Object.keys({ ...FIELDS, ...MACHINES, ...MONSTERS }).filter((code) => !page.includes(`\`${code}\``)),
  ).toEqual([]);
});
