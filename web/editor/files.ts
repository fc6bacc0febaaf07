/** Opening files in the editor, with the converter's own loader. */
import { openPack } from "../../tools/core/open.ts";
import type { NamedFile, Pack } from "../../tools/core/pack.ts";
import { InputError, type Problem } from "../../tools/core/problem.ts";
import type { EditablePack } from "../../tools/editor/level.ts";
import { openDialog } from "../ui/dialog.ts";
import { problemList, problemsOf } from "../ui/problems.ts";
import { pickFiles } from "../ui/read-files.ts";

export function showProblems(title: string, problems: Problem[]): void {
  openDialog({ title, body: problemList(problems), actions: [{ label: "OK", kind: "primary" }], wide: true });
}

export function editable(pack: Pack): EditablePack {
  if (pack.game === "custom")
    throw new InputError({ message: "the editor knows the levels of Sokoban and Chip's Challenge only" });
  return pack;
}

/** `use` may throw, to refuse the pack. */
export async function readPack(
  files: Promise<NamedFile[]>,
  use: (pack: EditablePack) => void,
): Promise<void> {
  try {
    const { pack, problems } = openPack(await files);
    use(editable(pack));
    if (problems.length > 0) showProblems("Opened, with problems", problems);
  } catch (error) {
    showProblems("Nothing was opened", problemsOf(error));
  }
}

export function choosePack(what: "files" | "folder", use: (pack: EditablePack) => void): void {
  pickFiles(what, (files) => void readPack(files, use));
}
