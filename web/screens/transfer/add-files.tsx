/** Puts files on the shelf, and says what came of them. A worker does the converting. */
import type { NamedFile } from "../../../tools/io/files.ts";
import { counted } from "../../../tools/io/wording.ts";
import type { Replay } from "../../../tools/replay/replay.ts";
import type { Cartridge } from "../../../vm/types.ts";
import { isWorthKeeping } from "../../model/imports.ts";
import type { ShelfPack } from "../../model/pack.ts";
import { isProgressFile } from "../../model/progress-file.ts";
import { replacePack, shelve } from "../../model/shelving.ts";
import { closeDialogs, type DialogAction, openDialog } from "../../ui/dialog.tsx";
import { withErrorDialog } from "../../ui/error-dialog.ts";
import { ProblemList } from "../../ui/problems.tsx";
import { toast } from "../../ui/toast.ts";
import type { Conversion, ConvertedPack } from "../../workers/converter/converter.ts";
import type { ShelfEntry } from "../../workers/converter/find-pack.ts";
import { HOME, packAddress } from "../addresses.ts";
import { app } from "../app.ts";
import { currentScreen, go } from "../router.ts";
import { importProgressFile } from "../settings/import-progress.tsx";
import { type ConverterJob, runConverter } from "./converter.ts";
import { ReplayedFiles } from "./file-list.tsx";
import { takeTileset } from "./tileset.ts";

interface Added extends Conversion {
  /** The packs that the shelf did not have before. */
  newIds: string[];
}

function shelfEntries(): ShelfEntry[] {
  const { shelf } = app.model;
  return shelf.ids.value.map((id) => {
    const title = shelf.titleOf(id) ?? shelf.allNow([id])[0]?.cartridge.title ?? "";
    const isOpen = id === currentScreen()?.pack?.id;
    return { id, title, isAdded: shelf.isAdded(id), isOpen, rules: shelf.listed(id)?.rules };
  });
}

/** Cancelling adds nothing, as nothing is stored until all has been converted. */
function convertAndStore(convert: (job: ConverterJob) => Promise<Conversion>): Promise<Added | undefined> {
  const { model } = app;
  return runConverter("Adding to the shelf", "Nothing was added.", async (job) => {
    const conversion = await convert(job);
    // Receiving thousands of solutions and storing them in one go would keep the page from answering.
    await new Promise((resolve) => setTimeout(resolve));
    const { packs } = conversion;
    const newIds = packs.flatMap(({ id, arrival }) =>
      arrival === "pack" && !model.shelf.isAdded(id) ? id : [],
    );
    job.commit();
    await shelve(
      model,
      packs,
      ({ arrival, isCartridge }, offered, stored) =>
        job.converter.merge({ arrival, isCartridge }, offered, stored),
      (done, total) => job.report("Storing", done, total),
    );
    return { ...conversion, newIds };
  });
}

/** A pack opens under the rules of the solutions that came, if those are all for one ruleset. */
function open({ id, files }: ConvertedPack): Promise<ShelfPack> {
  const rules = [...new Set(files.filter(isWorthKeeping).map((file) => file.rules))];
  return app.model.shelf.load(id, rules.length === 1 ? rules[0] : undefined);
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
  const whole = [...fresh.values()];
  const beside = packs.filter(({ id }) => !fresh.has(id));
  const gained = beside.filter(({ arrival, files }) => arrival === "credits" || files.some(isWorthKeeping));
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
  const cartridges = whole.map(({ source, bytes }) => ({ name: source, bytes: bytes as Uint8Array }));
  const joined = await convertAndStore(({ converter }) => converter.join(cartridges));
  if (!joined) return;
  const { shelf } = app.model;
  const [pack] = joined.packs;
  const files = packs.flatMap((one) => (whole.some(({ id }) => id === one.id) ? one.files : []));
  await show({ ...joined, packs: [{ ...pack, files }] });
  for (const id of newIds)
    await replacePack(app.model, await shelf.loadOriginal(id), await shelf.loadOriginal(pack.id));
}

async function show(added: Added | undefined): Promise<void> {
  if (!added) return;
  const { packs, problems, canJoin } = added;
  await goToPacks(packs);
  const summary = summarise(packs);
  const found = packs.flatMap(({ title, files }) =>
    files.map((file) => ({ ...file, pack: packs.length > 1 ? title : "" })),
  );
  if (problems.length + found.length === 0 && !canJoin) return toast(summary);
  const ids = found.filter(isWorthKeeping).map(({ id }) => id);
  const actions: (DialogAction | false | undefined)[] = [
    canJoin && { label: "Join into one pack", run: () => void withErrorDialog(() => joinInstead(added)) },
    ids.length > 1 && { label: "All are mine", run: () => app.model.imports.setMine(ids, true) },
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
        {found.length > 0 && <ReplayedFiles files={found} />}
        {problems.length > 0 && <ProblemList problems={problems} />}
      </>
    ),
    actions: actions.filter((action) => !!action),
    wide: problems.length > 0,
  });
  // Enter must neither claim solutions nor join packs by accident.
  element.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
}

async function add(brought: NamedFile[], encoding?: string): Promise<void> {
  const files = await takeTileset(brought);
  if (files.length === 1 && isProgressFile(files[0])) await importProgressFile(files[0]);
  else if (files.length > 0)
    await show(await convertAndStore(({ converter }) => converter.convert(files, shelfEntries(), encoding)));
}

let latest: Promise<unknown> = Promise.resolve();

/** Files are added in the order that they came, however long they take to read. Later ones may be solutions for earlier. */
export function addFiles(reading: Promise<NamedFile[]>, encoding?: string): Promise<void> {
  const adding = latest.then(async () => add(await reading, encoding));
  latest = adding.catch(() => {});
  return adding;
}

export async function addSharedLevel(cartridge: Cartridge, replay?: Replay): Promise<void> {
  await show(await convertAndStore(({ converter }) => converter.keepShared(cartridge, replay)));
}
