/** The help page's guide to other people's packs. */
import type { JSX } from "preact";
import { Button } from "../../ui/widgets.tsx";
import { app } from "../app.ts";
import { openAddDialog } from "../drop.ts";
import { Section } from "../frame.tsx";
import type { FreePacks } from "../page-game.ts";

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

export function FreePackGuide(): JSX.Element {
  return (
    <Section title="More levels">
      <p class="muted">
        Players have made thousands of levels and give them away. Download a pack, then drop it on this page
        or add it here.
      </p>
      <div class="columns">
        {app.games.map(({ name, freePacks }) => freePacks && <GamePacks game={name} {...freePacks} />)}
      </div>
      <div class="row">
        <Button label="Add a pack" run={openAddDialog} icon="plus" />
      </div>
    </Section>
  );
}
