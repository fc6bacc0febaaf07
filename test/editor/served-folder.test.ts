/** A draft of a served folder, as its level file changes on disk. */
import { expect, it } from "vitest";
import type { FolderState } from "../../tools/debug/live-build.ts";
import { checksumsOf, followFolder, stateAfter } from "../../tools/editor/follow-folder.ts";
import { fileTypes, savePack } from "../../tools/editor/saving.ts";
import type { GridPack } from "../../tools/games/grid/level.ts";
import { readGridLevels } from "../../tools/games/grid/levels-file.ts";
import { packageFile } from "../../tools/node/files.ts";
import { compileGame } from "../../tools/node/game-folder.ts";
import { unlink } from "../../tools/packs/link.ts";
import { textFile } from "../harness.ts";
import { editing, ROMS } from "./documents.ts";

const game = unlink(compileGame(packageFile("docs/own-game"))) as GridPack;
const level = (title: string, row = "#@-#"): string => `; ${title}\n${row}\n\n`;
const [A, B, C, NEW] = ["A", "B", "C", "New"].map((title, at) => level(title, `#@${"-".repeat(at + 1)}#`));

function served(text: string) {
  let file = textFile(text);
  const read = (): GridPack => ({ ...game, levels: readGridLevels(file) });
  const { doc, use } = editing(read());
  let known: FolderState = { levels: checksumsOf(doc.pack), saved: [] };
  return {
    doc,
    wall: (): void => use("pencil", 35, [2, 0]),
    titles: (): string => doc.pack.levels.map(({ title }) => title).join(" "),
    onDisk(changed: string): void {
      file = textFile(changed);
      const built = read();
      doc.rebase(ROMS, (pack) => followFolder(pack, built, known));
      known = stateAfter(built, known);
    },
    save(): string {
      known = { ...known, saved: checksumsOf(doc.pack) };
      return new TextDecoder().decode(savePack(doc, fileTypes(doc)[1], file).file.bytes);
    },
  };
}

it("saves the file's comments and the levels added on disk with the draft's edits, also after undo", () => {
  const { doc, wall, onDisk, save, titles } = served(`; Header\n; goes on\n\n${A}; Part two\n\n${B}`);
  wall();
  onDisk(`; Header\n; goes on\n\n${A}${NEW}; Part two\n\n${B}; The end\n`);
  expect(save()).toBe(`; Header\n; goes on\n\n${level("A", "#@##")}${NEW}; Part two\n\n${B}; The end\n`);
  doc.undo();
  expect(titles()).toBe("A New B");
});

it("takes in changes and removals, keeps both versions of a level changed twice, and stays on its level", () => {
  const { doc, wall, onDisk, titles } = served(A + B + C);
  doc.open(2);
  wall();
  const open = doc.level;
  onDisk(level("B2") + level("C2"));
  expect([titles(), doc.level]).toEqual(["B2 C2 C", open]);
});

it("does not bring back a level that the draft removed", () => {
  const { doc, onDisk, titles } = served(A + B);
  doc.removeLevel();
  onDisk(A + B + C);
  expect(titles()).toBe("B C");
});

it("knows its own save when that reaches the folder, and can still undo it", () => {
  const { doc, wall, onDisk, save, titles } = served(A + B);
  wall();
  const file = save();
  doc.setLevel({ ...doc.level, title: "Later" });
  onDisk(file);
  expect(titles()).toBe("Later B");
  doc.undo();
  doc.undo();
  expect(save()).toBe(`${A + B}`.slice(0, -1));
});
