/** The home screen: the console with the game under way in it, and the shelf of cartridges. */
import type { JSX } from "preact";
import { CARRIED } from "../../model/shelf.ts";
import { isFailedLoad, RETRY } from "../../ui/failed-load.tsx";
import type { IconName } from "../../ui/icons.ts";
import { Button, Icon } from "../../ui/widgets.tsx";
import { EDIT, RUN } from "../addresses.ts";
import { app, runCaption } from "../app.ts";
import { openAddDialog } from "../drop.ts";
import { menu } from "../frame.tsx";
import { CartridgeView } from "../pack/cartridge-view.tsx";
import { type Label, shelfLabels } from "../pack/label.ts";
import { confirmRemoval } from "../pack/remove.ts";
import type { Screen } from "../router.ts";
import { ConsoleView } from "./console-view.tsx";
import { LongShelf } from "./long-shelf.tsx";

/** A pack that no longer opens still has its place, so that it can be removed. */
function BrokenSlot({ id }: { id: string }): JSX.Element | undefined {
  const { shelf } = app.model;
  const error = shelf.packNow(id);
  if (!(error instanceof Error)) return undefined;
  return (
    <div class="cartridge-slot">
      <b>{shelf.titleOf(id) || id}</b>
      <small>{error.message}</small>
      {isFailedLoad(error) ? (
        <Button {...RETRY} kind="small" />
      ) : (
        shelf.isAdded(id) && <Button label="Remove" run={() => confirmRemoval(id)} kind="small danger" />
      )}
    </div>
  );
}

function packList(ids: string[], labels: Label[]): JSX.Element {
  function slot(id: string): JSX.Element {
    const label = labels.find((one) => one.id === id);
    if (!label) return <BrokenSlot id={id} />;
    return (
      <a href={label.address} title={label.listed?.about}>
        <CartridgeView label={label} />
      </a>
    );
  }
  return (
    <ul class="shelf">
      {ids.map((id) => (
        <li key={id}>{slot(id)}</li>
      ))}
    </ul>
  );
}

/** A shelf with more packs than this can be searched and sorted. */
const SHORT_SHELF = 8;

function Activity(props: {
  to: string | (() => void);
  icon: IconName;
  title: string;
  text: string;
}): JSX.Element {
  const content = (
    <>
      <Icon name={props.icon} />
      <span>
        <b>{props.title}</b>
        <small>{props.text}</small>
      </span>
    </>
  );
  return typeof props.to === "string" ? (
    <a class="activity" href={props.to}>
      {content}
    </a>
  ) : (
    <button class="activity" type="button" onClick={props.to}>
      {content}
    </button>
  );
}

function Home(): JSX.Element {
  const labels = shelfLabels();
  const { run } = app.model;
  const isLong = app.model.shelf.ids.value.length > SHORT_SHELF;
  const runText = run.current ? runCaption(run.current) : "Five levels in a row, ready to play";
  return (
    <div class="home">
      <p class="tagline">
        {app.listing?.tagline ?? "Tile puzzles on a little console, right in your browser."}
      </p>
      {labels.length > 0 && <ConsoleView labels={labels} />}
      <section class="library">
        <h1>
          <span class="lettering">Cartridges</span>
        </h1>
        {isLong ? (
          <LongShelf labels={labels} cartridges={(ids) => packList(ids, labels)} />
        ) : (
          packList(app.model.shelf.ids.value, labels)
        )}
        <div class="activities">
          {app.parts.transfer && !isLong && (
            <Activity
              to={openAddDialog}
              icon="plus"
              title="Add a pack"
              text="Drop, pick or paste Sokoban or Chip's Challenge levels"
            />
          )}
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
  const { shelf } = app.model;
  const opened = await shelf.loadAll(shelf.idsInUse());
  // A single-file game whose pack does not open says why.
  if (opened.length === 0 && !app.listing) await shelf.load(CARRIED);
  return menu("", <Home />);
}
