/** Merges a file of exported progress, and says what came of it. */
import type { NamedFile } from "../../tools/core/pack.ts";
import { h } from "../dom.ts";
import { importStore } from "../store/backup.ts";
import { openDialog } from "../ui/dialog.tsx";
import { problemList } from "../ui/problems.tsx";
import { refresh } from "./router.ts";
import { forgetOwnPacks } from "./shelf.ts";

export async function importProgress(file: NamedFile): Promise<void> {
  const { wins, packs, drafts, problems } = await importStore(file);
  forgetOwnPacks();
  await refresh();
  openDialog({
    title: "Progress imported",
    body: [
      h("p", {}, `New or better results: ${wins}. New packs: ${packs}. New drafts: ${drafts}.`),
      problems.length > 0 && problemList(problems),
    ],
    actions: [{ label: "OK", kind: "primary" }],
  });
}
