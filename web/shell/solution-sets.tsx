/** A pack's sets of solutions: whose each is, and removing one. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Job, runJob } from "../convert/job.tsx";
import { shelveSets } from "../convert/shelve.ts";
import { store } from "../store/browser.ts";
import { listPacks, storeCopy } from "../store/packs.ts";
import {
  countUnlisted,
  type KeptSet,
  removeSet,
  removeUnwatchable,
  setsFor,
  solutionNames,
} from "../store/set-keeping.ts";
import { confirmDialog, openDialog } from "../ui/dialog.tsx";
import { withErrorDialog } from "../ui/error-dialog.ts";
import { Button } from "../ui/widgets.tsx";
import { EMBEDDED } from "./embedded-cartridge.ts";
import { countOf, FoundSets, OwnerSwitch, SetRow, underRules, WHOSE } from "./set-list.tsx";
import { isOwn, isPack, loadShelf, packNow, type ShelfPack } from "./shelf.ts";

/** Only a pack that the player added can lose solutions. */
async function takeOut({ converter }: Job, id: string, names: Set<string>): Promise<void> {
  if (!isOwn(id) || names.size === 0) return;
  const listing = await storeCopy(store, id, (stored) => {
    if (!stored) throw new Error("the pack cannot be read");
    return converter.removeSolutions(stored, names);
  });
  await listPacks(store, [listing]);
}

async function remove(pack: ShelfPack, set: KeptSet): Promise<void> {
  const text = `"${set.name}" has ${countOf(set.wins.length, "solution")}. The wins that you played here stay.`;
  if (!(await confirmDialog("Remove these solutions?", text, "Remove"))) return;
  await runJob("Removing solutions", "Nothing was removed.", async (job) => {
    job.commit();
    const names = solutionNames([set]);
    for (const name of solutionNames(setsFor(store, pack).filter(({ id }) => id !== set.id)))
      names.delete(name);
    await takeOut(job, pack.id, names);
    await removeSet(store, set.id);
  });
}

/** For solutions that have never been replayed: from the editor, an earlier release, or the page's own cartridge. */
async function check(pack: ShelfPack): Promise<void> {
  const found = await runJob("Replaying solutions", "Nothing was changed.", async (job) => {
    const { sets, failed } = await job.converter.check(pack.id, solutionNames(setsFor(store, pack)));
    job.commit();
    await takeOut(job, pack.id, failed);
    await shelveSets(store, sets);
    return sets;
  });
  if (!found) return;
  const body = found.length > 0 ? <FoundSets found={found} /> : <p>They are saved games, not solutions.</p>;
  openDialog({ title: "Replayed", body, actions: [{ label: "OK", kind: "primary" }] });
}

function describeSet({ wins, rules, time }: KeptSet, levels: Set<string>): string {
  const here = wins.filter(({ level }) => levels.has(level)).length;
  const share = here < wins.length ? `, ${here.toLocaleString("en")} for this pack` : "";
  const date = new Date(time).toLocaleDateString("en", { year: "numeric", month: "short", day: "numeric" });
  return `${countOf(wins.length, "solution")}${underRules(rules)}${share}. Added ${date}.`;
}

function Sets({ opened }: { opened: ShelfPack }): JSX.Element {
  const now = packNow(opened.id);
  const pack = isPack(now) ? now : opened;
  const [sets, levels] = [setsFor(store, pack), new Set(pack.keys)];
  // The built-in packs' solutions are nobody's to claim.
  const isClaimable = isOwn(pack.id) || pack.id === EMBEDDED;
  const unlisted = useMemo(() => (isClaimable ? countUnlisted(pack, sets) : 0), [pack, sets.length]);
  if (sets.length + unlisted === 0)
    return <p>No solutions have been added to this pack. Drop a file of them anywhere on the page.</p>;
  return (
    <>
      <p class="muted">{WHOSE}</p>
      <ul class="set-list">
        {sets.map((set) => (
          <SetRow key={set.id} name={set.name} text={describeSet(set, levels)}>
            <OwnerSwitch id={set.id} name={set.name} />
            <Button
              label={`Remove ${set.name}`}
              icon="trash"
              kind="quiet small square"
              run={() => withErrorDialog(() => remove(pack, set))}
            />
          </SetRow>
        ))}
        {unlisted > 0 && (
          <SetRow
            name="In the cartridge"
            text={`Solutions or saved games: ${unlisted.toLocaleString("en")}.`}
          >
            <Button label="See which win" kind="small" run={() => withErrorDialog(() => check(pack))} />
          </SetRow>
        )}
      </ul>
    </>
  );
}

export function openSolutions(pack: ShelfPack): void {
  openDialog({
    title: "Added solutions",
    body: <Sets opened={pack} />,
    actions: [{ label: "OK", kind: "primary" }],
  });
}

export async function tidySets(): Promise<void> {
  await removeUnwatchable(store, await loadShelf());
}
