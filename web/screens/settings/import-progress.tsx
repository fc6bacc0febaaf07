/** Merges a file of exported progress, and says what came of it. */
import type { NamedFile } from "../../../tools/io/files.ts";
import { importProgress } from "../../model/progress-file.ts";
import { openDialog } from "../../ui/dialog.tsx";
import { runJob } from "../../ui/job.tsx";
import { ProblemList } from "../../ui/problems.tsx";
import { app } from "../app.ts";

export async function importProgressFile(file: NamedFile): Promise<void> {
  const imported = await runJob(
    "Importing progress",
    "The import was stopped. What it had added stays.",
    ({ report }) => importProgress(app.model, file, report),
  );
  if (!imported) return;
  const { wins, files, packs, drafts, snapshots, problems, conflicts } = imported;
  const differing = [...new Set(conflicts.map(({ kind }) => `another ${kind}`))];
  const replace = (): void => conflicts.forEach((conflict) => conflict.replace());
  openDialog({
    title: "Progress imported",
    body: (
      <>
        <p>{`Levels with new results: ${wins}. New packs: ${packs}. New drafts: ${drafts}.`}</p>
        {files > 0 && <p>{`New or changed files of solutions: ${files}.`}</p>}
        {snapshots > 0 && <p>New snapshots: {snapshots}.</p>}
        {differing.length > 0 && <p>The file has {differing.join(" and ")}. Yours has been kept.</p>}
        {problems.length > 0 && <ProblemList problems={problems} />}
      </>
    ),
    actions: [
      ...(differing.length > 0 ? [{ label: "Use the file's instead", kind: "danger", run: replace }] : []),
      { label: "OK", kind: "primary" },
    ],
  });
}
