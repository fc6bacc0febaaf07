/** Opening files in the editor, with the converter's own loader. */
import type { Pack } from "../../../tools/game/pack.ts";
import type { NamedFile } from "../../../tools/io/files.ts";
import type { Problem } from "../../../tools/io/problem.ts";
import { openPack } from "../../../tools/packs/open.ts";
import { openDialog } from "../../ui/dialog.tsx";
import { ProblemList, problemsOf } from "../../ui/problems.tsx";
import { pickFiles } from "../../ui/read-files.ts";
import { takeTileset } from "../transfer/tileset.ts";

export function showProblems(title: string, problems: Problem[]): void {
  openDialog({
    title,
    body: <ProblemList problems={problems} />,
    actions: [{ label: "OK", kind: "primary" }],
    wide: true,
  });
}

/** `use` may throw, to refuse the pack. */
export async function readPack(files: Promise<NamedFile[]>, use: (pack: Pack) => unknown): Promise<void> {
  try {
    const others = await takeTileset(await files);
    if (others.length === 0) return;
    const { pack, problems } = openPack(others);
    await use(pack);
    if (problems.length > 0) showProblems("Opened, with problems", problems);
  } catch (error) {
    showProblems("Nothing was opened", problemsOf(error));
  }
}

export function choosePack(what: "files" | "folder", use: (pack: Pack) => void): void {
  pickFiles(what, (files) => void readPack(files, use));
}
