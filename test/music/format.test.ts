import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { notesOf } from "../../tools/media/music/score.ts";
import { listSections, openSections } from "../../vm/cartridge/container.ts";
import { encodeCartridge, packSections } from "../../vm/cartridge/encode.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { secondsOf } from "../../vm/music.ts";
import { cartridgeWith, programOf } from "../program.ts";
import { drone, readText, withMusic } from "./tunes.ts";

const EXAMPLE = /```text\n([^`]+)```/.exec(readFileSync("docs/music.md", "utf8"))[1];
const HEAD = "tune t\ntempo 60\nvoice v flute\n";
const silent = cartridgeWith(programOf(""));

/** Each voice's notes, as "pitch start-end" in seconds. */
function heard(text) {
  const [tune] = withMusic(silent, HEAD + text).rom.music;
  return tune.voices.map((voice) =>
    notesOf(voice, tune).map(({ pitch, start, end }) => `${pitch} ${start}-${end}`),
  );
}

describe("a music file", () => {
  it("has notes, chords, ties, rests and repeated bars", () => {
    expect(heard("part a\nv: | c4 - - f#4 . bb3+b3 - - | - . |\nv: % # c5")).toEqual([
      ["60 0-1.5", "66 1.5-2", "58 2.5-6", "59 2.5-6"],
    ]);
  });

  it("swings pairs of steps", () => {
    expect(heard("beats 2\nswing 75\npart a\nv: c4 d4 e4 -")).toEqual([["60 0-0.75", "62 0.75-1", "64 1-2"]]);
  });

  it("plays parts in order, and a copy leaves its model alone", () => {
    const parts =
      "voice w bass\npart a\nv: c4\nw: c2\npart b like a\nv: d4\npart c like b\nw:\nplay c a\nplay b";
    expect(heard(parts)).toEqual([
      ["62 0-4", "60 4-8", "62 8-12"],
      ["36 4-8", "36 8-12"],
    ]);
  });

  it("may be the manual's example, in any letter case and with any line ends", () => {
    const tunes = readText(EXAMPLE);
    expect(tunes.map((tune) => [tune.name, tune.isJingle, secondsOf(tune)])).toEqual([
      ["thaw", false, 24],
      ["pack", true, 4.8],
    ]);
    expect(readText(`\ufeff${EXAMPLE.toUpperCase().replaceAll("\n", " \r\n\r\n\t")}`)).toEqual(tunes);
  });

  it.each([
    ["v: c4", '4: notes must follow a line such as "part a"'],
    ["tempo 300", "4: tempo must be a whole number from 30 to 240"],
    ["volume 3", "4: expected tune, jingle, tempo"],
    ["voice w tuba", '4: there is no instrument "tuba"; there are: flute'],
    ["voice w bass loud", '4: expected "volume" or "pan"'],
    ["voice v bass", '4: there is already a voice "v"'],
    ["", "1: this tune has no part"],
    ["part a", '4: part "a" has no notes'],
    ["part a like b", '4: there is no earlier part "b"'],
    ["part a\nw: c4", '5: there is no voice "w"; there are: v'],
    ["part a\nv: c4 | h4", "5: bar 2 of this line: expected a note from c1 to b7"],
    ["part a\nv: c4 d4 e4", "5: bar 1 of this line: a bar of 8 steps needs 1, 2, 4 or 8 symbols, not 3"],
    ["part a\nv: c4 | | c4", "5: bar 2 of this line: it is empty"],
    ["part a\nv: %", '5: bar 1 of this line: "%" repeats the bar before'],
    ["part a\nv: c4+d4+e4+f4+g4", "5: bar 1 of this line: a chord has at most 4 notes"],
    ["part a\nv: c4\nbeats 3", "6: beats must come before the tune's first part"],
    ["part a\nv: c4\nplay a b", '6: there is no part "b"; there are: a'],
    ["voice w bass\npart a\nv: c4\nw: c2 | c2", '7: in part "a", "w" has 2 bars, but "v" has 1'],
    ["steps 3\nswing 60\npart a\nv: c4", "1: swing needs an even number of steps"],
    ["part a\nv: c4\njingle level", '6: there is no jingle "level"; there are: pack, run'],
    [
      `part a\nv: c4\nplay${" a".repeat(100_000)}`,
      '6: with part "a" the tune is over the limit of 180 seconds',
    ],
    [
      `tempo 240\npart a\nv:${" c4+d4+e4+f4".repeat(8)}\nplay${" a".repeat(160)}`,
      "1: this tune plays 5120 notes",
    ],
    [[..."abcdefgh"].map((name) => `voice ${name} pad`).join("\n"), "11: a tune has at most 8 voices"],
    ["#".repeat(1 << 18), " the file is over the limit of 262144 bytes"],
  ])("error %#", (text, message) => {
    expect(() => readText(HEAD + text)).toThrow(`tunes.music:${message}`);
  });

  it("has at most as many tunes as a cartridge holds", () => {
    const tunes = (count) => Array.from({ length: count }, (_, at) => drone(`tune t${at}`, 1)).join("");
    expect(withMusic(silent, tunes(32)).rom.music).toHaveLength(32);
    expect(() => readText(tunes(33))).toThrow("tunes.music:193: a game has at most 32 tunes");
  });
});

describe("the music section", () => {
  const file = encodeCartridge(withMusic(silent, EXAMPLE));
  function withSection(change) {
    const sections = new Map(listSections(file).map(({ tag }) => [tag, openSections(file)(tag)]));
    return packSections(sections.set("MUSC", change(sections.get("MUSC"))));
  }

  it("reads as it did in its first version", () => {
    const { music } = decodeCartridge(readFileSync("test/fixtures/cartridge-v1-music.cart")).rom;
    expect(music[2]).toMatchObject({
      name: "rafters",
      isJingle: false,
      tempo: 100,
      beats: 5,
      steps: 2,
      swing: 50,
    });
    expect(music[2].voices[0]).toMatchObject({ instrument: "flute", volume: 46, pan: 56 });
    expect(notesOf(music[2].voices[0], music[2])[1]).toMatchObject({ pitch: 69, start: 1.2, end: 1.8 });
  });

  it.each([
    [(bytes) => bytes.subarray(0, -1), "needs 16 more bytes"],
    [(bytes) => bytes.with(7, 0), "tempo: 0 is under the limit of 30"],
    [(bytes) => bytes.with(12, 8), "instrument: 8 is over the limit of 7"],
    [(bytes) => bytes.with(11, 0), "a tune is empty or too long"],
  ])("names damage %#", (change, message) => {
    expect(() => decodeCartridge(withSection(change))).toThrow(
      new RegExp(`MUSC section, byte \\d+: ${message}`),
    );
  });

  it("gives an error or notes with real times, whatever it holds", () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(255), (place, byte) => {
        let music = [];
        try {
          ({ music } = decodeCartridge(withSection((bytes) => bytes.with(place % bytes.length, byte))).rom);
        } catch (error) {
          expect(error.name).toBe("CartridgeError");
        }
        const notes = music.flatMap((tune) => tune.voices.flatMap((voice) => notesOf(voice, tune)));
        expect(
          notes.filter(({ start, end, strength }) => !(start < end && end <= 181 && strength <= 1)),
        ).toEqual([]);
      }),
      { seed: 7, numRuns: 50 },
    );
  });

  it.each(["sokoban", "ms"])("has a few hundred bytes for each tune of %s", (rules) => {
    const cartridge = builtInCartridge(rules);
    const { packed } = listSections(encodeCartridge(cartridge)).find(({ tag }) => tag === "MUSC");
    expect(packed.length / cartridge.rom.music.filter(({ isJingle }) => !isJingle).length).toBeLessThan(500);
  });
});
