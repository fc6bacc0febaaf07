/** The files of solutions that a pack has: whose each is, and removing one. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { ListedFile } from "../../model/imports.ts";
import type { ShelfPack } from "../../model/pack.ts";
import { removeFile, rewritePack } from "../../model/shelving.ts";
import { confirmDialog, openDialog } from "../../ui/dialog.tsx";
import { withErrorDialog } from "../../ui/error-dialog.ts";
import { Button } from "../../ui/widgets.tsx";
import { app } from "../app.ts";
import { runConverter } from "./converter.ts";
import { countOf, FileRow, OwnerSwitch, ReplayedFiles, underRules, WHOSE } from "./file-list.tsx";

async function remove(pack: ShelfPack, file: ListedFile): Promise<void> {
  const text = `"${file.name}" has ${countOf(file.count, "solution")}. The wins that you played here stay.`;
  if (await confirmDialog("Remove these solutions?", text, "Remove"))
    await removeFile(app.model, pack.id, file.id);
}

/** Imports the solutions that the cartridge holds itself, as the editor's do. Those that do not win stay where they are. */
async function importCarried(pack: ShelfPack): Promise<void> {
  const { imports } = app.model;
  const files = await runConverter("Replaying solutions", "Nothing was changed.", async (job) => {
    const replayed = await job.converter.replayCarried(imports.unlisted(pack));
    job.commit();
    if (await imports.add(replayed))
      await rewritePack(app.model, pack.id, (stored) =>
        imports.takeFrom(stored, ({ moves }) => "data" in moves),
      );
    return replayed;
  });
  if (!files) return;
  const body =
    files.length > 0 ? <ReplayedFiles files={files} /> : <p>They are saved games, not solutions.</p>;
  openDialog({ title: "Replayed", body, actions: [{ label: "OK", kind: "primary" }] });
}

function describeFile({ count, forPack, rules, time }: ListedFile): string {
  const share = forPack < count ? `, ${forPack.toLocaleString("en")} for this pack` : "";
  const date = new Date(time).toLocaleDateString("en", { year: "numeric", month: "short", day: "numeric" });
  return `${countOf(count, "solution")}${underRules(rules)}${share}. Added ${date}.`;
}

function Files({ opened }: { opened: ShelfPack }): JSX.Element {
  const { shelf, imports } = app.model;
  const [pack = opened] = shelf.allNow([opened.id]);
  const files = imports.filesFor(pack);
  // The built-in packs' solutions are nobody's to claim.
  const unlisted = useMemo(
    () =>
      shelf.listed(pack.id) ? 0 : imports.unlisted(pack).levels.flatMap(({ solutions }) => solutions).length,
    [pack, files.length],
  );
  if (files.length + unlisted === 0)
    return <p>No solutions have been added to this pack. Drop a file of them anywhere on the page.</p>;
  return (
    <>
      <p class="muted">{WHOSE}</p>
      <ul class="file-list">
        {files.map((file) => (
          <FileRow key={file.id} name={file.name} text={describeFile(file)}>
            <OwnerSwitch id={file.id} name={file.name} />
            <Button
              label={`Remove ${file.name}`}
              icon="trash"
              kind="quiet small square"
              run={() => withErrorDialog(() => remove(pack, file))}
            />
          </FileRow>
        ))}
        {unlisted > 0 && (
          <FileRow
            name="In the cartridge"
            text={`Solutions or saved games: ${unlisted.toLocaleString("en")}.`}
          >
            <Button
              label="See which win"
              kind="small"
              run={() => withErrorDialog(() => importCarried(pack))}
            />
          </FileRow>
        )}
      </ul>
    </>
  );
}

export function openSolutionFiles(pack: ShelfPack): void {
  openDialog({
    title: "Added solutions",
    body: <Files opened={pack} />,
    actions: [{ label: "OK", kind: "primary" }],
  });
}
