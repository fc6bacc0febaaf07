/** The help page's guide to other people's packs. */
import type { JSX } from "preact";
import { PAGE_GAMES } from "../games/index.ts";
import type { FreePacks } from "../games/page-game.ts";
import { Button } from "../ui/widgets.tsx";
import { openAddDialog } from "./import-files.tsx";
import { Section } from "./page.tsx";

function GamePacks({ game, packs, communities, howToAdd }: FreePacks & { game: string }): JSX.Element {
  return (
    <div class="stack">
      <h3>{game}</h3>
      {packs.map(({ name, by, about }) => (
        <p key={name}>
          <b>{name}</b>, by {by}
          <small class="muted">{about}</small>
        </p>
      ))}
      <p>
        Find them, and their players, through{" "}
        {communities.map(({ name, address }, index) => [
          index > 0 && " and ",
          <a href={address} target="_blank" rel="noreferrer">
            {name}
          </a>,
        ])}
        . {howToAdd}
      </p>
    </div>
  );
}

/** Offline on a first visit, it leaves out the games whose lists have not arrived. */
export async function loadFreePacks(): Promise<JSX.Element> {
  const lists = await Promise.all(PAGE_GAMES.map(({ freePacks }) => freePacks?.().catch(() => undefined)));
  return (
    <Section title="More levels">
      <p class="muted">
        Players have made thousands of levels and give them away. Download a pack, then drop it on this page
        or add it here.
      </p>
      <div class="columns">
        {lists.map((list, index) => list && <GamePacks game={PAGE_GAMES[index].name} {...list} />)}
      </div>
      <div class="row">
        <Button label="Add a pack" run={openAddDialog} icon="plus" />
      </div>
    </Section>
  );
}
