/** Puts files on the shelf, and says what came of them. A worker does the converting. */
import type { NamedFile } from "../../tools/io/files.ts";
import { counted } from "../../tools/io/wording.ts";
import type { Replay } from "../../tools/replay/replay.ts";
import type { Cartridge } from "../../vm/types.ts";
import type { Conversion, ConvertedPack } from "../convert/converter.ts";
import type { ShelfEntry } from "../convert/find-pack.ts";
import { type Job, runJob } from "../convert/job.tsx";
import { shelve } from "../convert/shelve.ts";
import { isBackup } from "../store/backup.ts";
import { store } from "../store/browser.ts";
import { setMine } from "../store/set-keeping.ts";
import { closeDialogs, type DialogAction, openDialog } from "../ui/dialog.tsx";
import { withErrorDialog } from "../ui/error-dialog.ts";
import { ProblemList } from "../ui/problems.tsx";
import { toast } from "../ui/toast.ts";
import { HOME, packAddress } from "./addresses.ts";
import { builtInPack } from "./built-in-packs.ts";
import { importProgress } from "./import-progress.tsx";
import { currentScreen, go } from "./router.ts";
import { FoundSets } from "./set-list.tsx";
import { isOwn, isPack, loadPack, packNow, shelfIds } from "./shelf.ts";

interface Added extends Conversion {
  /** The packs that the shelf did not have before. */
  newIds: string[];
}

function shelfEntries(): ShelfEntry[] {
  return shelfIds.value.map((id) => {
    const known = store.read("pack", id) ?? builtInPack(id)?.title;
    const embedded = known === undefined ? packNow(id) : undefined;
    const title = isPack(embedded) ? embedded.cartridge.title : (known ?? "");
    return { id, title, isOwn: isOwn(id), isOpen: id === currentScreen()?.pack?.id };
  });
}

/** Cancelling adds nothing, as nothing is stored until all has been converted. */
function convertAndStore(convert: (job: Job) => Promise<Conversion>): Promise<Added | undefined> {
  return runJob("Adding to the shelf", "Nothing was added.", async (job) => {
    const conversion = await convert(job);
    const { packs } = conversion;
    const newIds = packs.flatMap(({ id, arrival }) => (arrival === "pack" && !isOwn(id) ? id : []));
    job.commit();
    await shelve(store, job.converter, packs, (done, total) => job.report("Storing", done, total));
    return { ...conversion, newIds };
  });
}

/** A pack opens under the rules of the solutions that came, if those are all for one ruleset. */
function open({ id, sets }: ConvertedPack): ReturnType<typeof loadPack> {
  const rules = [...new Set(sets.flatMap(({ set }) => (set.wins.length > 0 ? set.rules : [])))];
  return loadPack(id, rules.length === 1 ? rules[0] : undefined);
}

async function goToPacks(packs: ConvertedPack[]): Promise<void> {
  closeDialogs();
  const receive = currentScreen()?.receive;
  const isOne = packs.every(({ id }) => id === packs[0].id);
  if (!receive && isOne) return go(packAddress(await open(packs[0])));
  // A shelf that shows already is filling up by itself.
  if (!receive) return (location.hash || HOME) === HOME ? undefined : go(HOME);
  for (const pack of packs) if (pack.arrival === "pack") await receive(await open(pack));
}

function summarise(packs: ConvertedPack[]): string {
  const name = (some: ConvertedPack[]): string =>
    some.length === 1 ? `"${some[0].title || "Untitled pack"}"` : counted(some.length, "pack");
  const fresh = new Map(packs.flatMap((pack) => (pack.arrival === "pack" ? [[pack.id, pack]] : [])));
  const [whole, beside] = [[...fresh.values()], packs.filter(({ id }) => !fresh.has(id))];
  const gained = beside.filter(
    ({ arrival, sets }) => arrival === "credits" || sets.some(({ set }) => set.wins[0]),
  );
  const levels = whole.reduce((sum, pack) => sum + pack.levels, 0);
  const sentences = [
    whole.length > 0 &&
      `${name(whole)} ${whole.length === 1 ? "is" : "are"} on the shelf, with ${levels.toLocaleString("en")} ${levels === 1 ? "level" : "levels"}.`,
    gained.length > 0 && `${whole.length > 0 ? "Other" : "The"} files were added to ${name(gained)}.`,
  ];
  return sentences.filter(Boolean).join(" ") || `Nothing was added to ${name(beside)}.`;
}

/** The packs that were on the shelf before stay there. */
async function joinInstead({ packs, newIds }: Added): Promise<void> {
  const whole = packs.filter(({ arrival }) => arrival === "pack");
  const files = whole.map(({ source, bytes }) => ({ name: source, bytes: bytes as Uint8Array }));
  const joined = await convertAndStore(({ converter }) => converter.join(files));
  if (!joined) return;
  const [pack] = joined.packs;
  const sets = packs.flatMap((one) => (whole.some(({ id }) => id === one.id) ? one.sets : []));
  await show({ ...joined, packs: [{ ...pack, sets }] });
  // A pack that could not be stored must not cost those that were.
  if (store.isStored(pack.id)) for (const id of newIds) await store.removeCartridge(id);
}

async function show(added: Added | undefined): Promise<void> {
  if (!added) return;
  const { packs, problems, canJoin } = added;
  await goToPacks(packs);
  const summary = summarise(packs);
  const found = packs.flatMap(({ title, sets }) =>
    sets.map((set) => ({ ...set, pack: packs.length > 1 ? title : "" })),
  );
  if (problems.length + found.length === 0 && !canJoin) return toast(summary);
  const ids = found.flatMap(({ id, set }) => (set.wins.length > 0 ? id : []));
  const actions: (DialogAction | false | undefined)[] = [
    canJoin && { label: "Join into one pack", run: () => void withErrorDialog(() => joinInstead(added)) },
    ids.length > 1 && { label: "All are mine", run: () => void setMine(store, ids, true) },
    { label: "OK", kind: "primary" },
  ];
  const isEmpty = packs.every(({ arrival }) => arrival === "solutions") && ids.length === 0;
  // Showing a new screen and a long dialog in one go would keep the page from answering.
  await new Promise((resolve) => setTimeout(resolve));
  const { element } = openDialog({
    title: isEmpty ? "No solution wins" : problems.length > 0 ? "Added, with problems" : "Added",
    body: (
      <>
        <p>{summary}</p>
        {found.length > 0 && <FoundSets found={found} />}
        {problems.length > 0 && <ProblemList problems={problems} />}
      </>
    ),
    actions: actions.filter((action) => !!action),
    wide: problems.length > 0,
  });
  // Enter must neither claim solutions nor join packs by accident.
  element.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
}

async function add(files: NamedFile[]): Promise<void> {
  if (files.length === 1 && isBackup(files[0])) return importProgress(files[0]);
  await show(await convertAndStore(({ converter }) => converter.convert(files, shelfEntries())));
}

let latest: Promise<unknown> = Promise.resolve();

/** Files that come during a job wait for it, as they may be solutions for its packs. */
export function addFiles(files: NamedFile[]): Promise<void> {
  const adding = latest.then(() => add(files));
  latest = adding.catch(() => {});
  return adding;
}

export async function addSharedLevel(cartridge: Cartridge, replay?: Replay): Promise<void> {
  await show(await convertAndStore(({ converter }) => converter.keepShared(cartridge, replay)));
}
