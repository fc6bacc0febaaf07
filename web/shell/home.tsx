/** The home screen: the console with the game under way in it, and the shelf of cartridges. */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { LongShelf } from "../lists/long-shelf.tsx";
import { store } from "../store/browser.ts";
import { isFailedLoad, RETRY } from "../ui/failed-load.tsx";
import type { IconName } from "../ui/icons.ts";
import { Button, Icon } from "../ui/widgets.tsx";
import { EDIT, packAddress, RUN } from "./addresses.ts";
import { builtInPack } from "./built-in-packs.ts";
import { CartridgeView } from "./cartridge-view.tsx";
import { ConsoleView } from "./console-view.tsx";
import { EMBEDDED, hasEmbedded } from "./embedded-cartridge.ts";
import { openAddDialog } from "./import-files.tsx";
import { isReadyOffline } from "./offline.ts";
import { menu } from "./page.tsx";
import { confirmRemoval } from "./remove.ts";
import type { Screen } from "./router.ts";
import {
  coverNow,
  idsInUse,
  isOwn,
  loadPack,
  loadShelf,
  packNow,
  run,
  runCaption,
  shelfIds,
  shelfNow,
} from "./shelf.ts";

function Slot({ id, isCover }: { id: string; isCover: boolean }): JSX.Element | undefined {
  const pack = isCover ? coverNow(id) : packNow(id);
  // A pack that no longer opens still has its place, so that it can be removed.
  if (pack instanceof Error)
    return (
      <div class="cartridge-slot">
        <b>{store.read("pack", id) || builtInPack(id)?.title || id}</b>
        <small>{pack.message}</small>
        {isFailedLoad(pack) ? (
          <Button {...RETRY} kind="small" />
        ) : (
          isOwn(id) && <Button label="Remove" run={() => confirmRemoval(id)} kind="small danger" />
        )}
      </div>
    );
  return (
    pack && (
      <a href={packAddress(pack)}>
        <CartridgeView pack={pack} isCover={isCover} />
      </a>
    )
  );
}

function AddSlot(): JSX.Element {
  return (
    <li>
      <button class="cartridge-slot" type="button" onClick={openAddDialog}>
        <Icon name="plus" />
        <b>Add a pack</b>
        <small>Drop, pick or paste Sokoban or Chip's Challenge levels</small>
      </button>
    </li>
  );
}

function shelf(ids: string[], last?: JSX.Element | false): JSX.Element {
  const inUse = new Set(idsInUse());
  return (
    <ul class="shelf">
      {ids.map((id) => (
        <li key={id}>
          <Slot id={id} isCover={!inUse.has(id)} />
        </li>
      ))}
      {last}
    </ul>
  );
}

/** A shelf with more packs than this can be searched and sorted. */
const SHORT_SHELF = 7;
const longShelf = signal<typeof LongShelf>();

/** If it fails to arrive, the plain shelf still has every pack. */
async function loadLongShelf(): Promise<void> {
  if (SINGLE_FILE || shelfIds.value.length <= SHORT_SHELF || longShelf.peek()) return;
  // It searches the levels of every pack.
  const [module] = await Promise.all([import("../lists/long-shelf.tsx").catch(() => undefined), loadShelf()]);
  longShelf.value = module?.LongShelf;
}

function Activity(props: { to: string; icon: IconName; title: string; text: string }): JSX.Element {
  return (
    <a class="activity" href={props.to}>
      <Icon name={props.icon} />
      <span>
        <b>{props.title}</b>
        <small>{props.text}</small>
      </span>
    </a>
  );
}

function Home(): JSX.Element {
  const packs = shelfNow(idsInUse());
  const Long = shelfIds.value.length > SHORT_SHELF && longShelf.value;
  void loadLongShelf();
  const runText = run.current ? runCaption(run.current) : "Line up levels and play them in a row";
  return (
    <div class="home">
      {packs.length > 0 && <ConsoleView packs={packs} />}
      <section class="library">
        <h1>
          <span class="lettering">Cartridges</span>
        </h1>
        {!SINGLE_FILE && (
          <p class="muted">Tile puzzles for a little console. Take one down, or bring your own.</p>
        )}
        {!Long && shelf(shelfIds.value, !SINGLE_FILE && <AddSlot />)}
        <div class="activities">
          <Activity to={RUN} icon="flag" title="Five-level run" text={runText} />
          {!SINGLE_FILE && (
            <Activity to={EDIT} icon="pencil" title="Make levels" text="Draw, test and share your own" />
          )}
        </div>
        {Long && <Long shelf={shelf} />}
        <p class="offline-ready muted">
          {isReadyOffline.value && (
            <>
              <Icon name="check" /> Ready to use offline
            </>
          )}
        </p>
      </section>
    </div>
  );
}

export async function homeScreen(): Promise<Screen | string> {
  // The bare address of a page that carries a pack plays it.
  if (hasEmbedded() && !location.hash) return `#/play/${EMBEDDED}`;
  // If no pack opens, the first says why.
  if ((await loadShelf(idsInUse())).length === 0) await loadPack(shelfIds.value[0]);
  await loadLongShelf();
  return menu("", <Home />);
}
