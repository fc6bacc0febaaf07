/** Merges a file of exported progress, and says what came of it. */
import type { NamedFile } from "../../tools/io/files.ts";
import { type Imported, importStore } from "../store/backup.ts";
import { store } from "../store/browser.ts";
import { importedCopy } from "../store/copies.ts";
import { overwrite } from "../store/merge-file.ts";
import { kindOf } from "../store/records.ts";
import { openDialog } from "../ui/dialog.tsx";
import { ProblemList } from "../ui/problems.tsx";

/** The single-file player has no converter, and so no worker for it. */
async function merge(file: NamedFile): Promise<Imported | undefined> {
  if (SINGLE_FILE) return importStore(file, { copy: importedCopy });
  const { runJob } = await import("../convert/job.tsx");
  return runJob("Importing progress", "The import was stopped. What it had added stays.", (job) =>
    importStore(file, {
      copy: (offered, stored) => Promise.race([job.converter.importedCopy(offered, stored), job.over]),
      report: job.report,
    }),
  );
}

export async function importProgress(file: NamedFile): Promise<void> {
  const imported = await merge(file);
  if (!imported) return;
  const { wins, sets, packs, drafts, snapshots, problems, conflicts } = imported;
  const games = conflicts.filter(([key]) => kindOf(key) === "attempt").length;
  const differing = [
    conflicts.length > games && "another run",
    games > 0 && `a newer game under way in ${games} ${games === 1 ? "level" : "levels"}`,
  ].filter(Boolean);
  const replace = (): void => conflicts.forEach(([key, value]) => void overwrite(store, key, value));
  openDialog({
    title: "Progress imported",
    body: (
      <>
        <p>{`New or better results: ${wins}. New packs: ${packs}. New drafts: ${drafts}.`}</p>
        {sets > 0 && <p>{`New or changed sets of solutions: ${sets}.`}</p>}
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
