/** The home screen: the console with the game under way in it, and the shelf of cartridges. */
import type { JSX } from "preact";
import { CARRIED } from "../../model/shelf.ts";
import { isFailedLoad, RETRY } from "../../ui/failed-load.tsx";
import type { IconName } from "../../ui/icons.ts";
import { Button, Icon } from "../../ui/widgets.tsx";
import { EDIT, packAddress, RUN } from "../addresses.ts";
import { app, runCaption } from "../app.ts";
import { openAddDialog } from "../drop.ts";
import { menu } from "../frame.tsx";
import { CartridgeView } from "../pack/cartridge-view.tsx";
import { confirmRemoval } from "../pack/remove.ts";
import type { Screen } from "../router.ts";
import { ConsoleView } from "./console-view.tsx";
import { LongShelf } from "./long-shelf.tsx";

function Slot({ id, isCover }: { id: string; isCover: boolean }): JSX.Element | undefined {
  const pack = isCover ? app.model.shelf.coverNow(id) : app.model.shelf.packNow(id);
  // A pack that no longer opens still has its place, so that it can be removed.
  if (pack instanceof Error)
    return (
      <div class="cartridge-slot">
        <b>{app.model.shelf.titleOf(id) || id}</b>
        <small>{pack.message}</small>
        {isFailedLoad(pack) ? (
          <Button {...RETRY} kind="small" />
        ) : (
          app.model.shelf.isAdded(id) && (
            <Button label="Remove" run={() => confirmRemoval(id)} kind="small danger" />
          )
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

function packList(ids: string[], last?: JSX.Element | false): JSX.Element {
  const inUse = new Set(app.model.shelf.idsInUse());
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
  const packs = app.model.shelf.allNow(app.model.shelf.idsInUse());
  const { run } = app.model;
  const isLong = app.model.shelf.ids.value.length > SHORT_SHELF;
  const runText = run.current ? runCaption(run.current) : "Five levels in a row, ready to play";
  return (
    <div class="home">
      <p class="tagline">Tile puzzles on a little console, right in your browser.</p>
      {packs.length > 0 && <ConsoleView packs={packs} />}
      <section class="library">
        <h1>
          <span class="lettering">Cartridges</span>
        </h1>
        {isLong ? (
          <LongShelf cartridges={packList} />
        ) : (
          packList(app.model.shelf.ids.value, app.parts.transfer && <AddSlot />)
        )}
        <div class="activities">
          <Activity to={RUN} icon="flag" title="Five-level run" text={runText} />
          {app.parts.editor && (
            <Activity to={EDIT} icon="pencil" title="Make levels" text="Draw, test and share your own" />
          )}
        </div>
        <p class="offline-ready muted">
          {app.isReadyOffline?.value && (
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
  if (app.model.shelf.hasCarried && !location.hash) return `#/play/${CARRIED}`;
  // If no pack opens, the first says why.
  if ((await app.model.shelf.loadAll(app.model.shelf.idsInUse())).length === 0)
    await app.model.shelf.load(app.model.shelf.ids.value[0]);
  // A long shelf searches the levels of every pack.
  if (app.model.shelf.ids.value.length > SHORT_SHELF) await app.model.shelf.loadAll();
  return menu("", <Home />);
}
