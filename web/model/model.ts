/**
 * The page's middle layer: packs and the player's work, with no DOM. It is given a store and the games.
 *
 *     const model = new Model(store, games, { gameFile });
 *     const pack = await model.shelf.load("sokoban");
 *     const recordings = model.shelf.progressIn(pack).recordingsOf(1);
 *     const player = new Player({ recordings, settings: model.settings });
 */
import { Drafts } from "./drafts.ts";
import type { ModelGame } from "./game.ts";
import { Imports } from "./imports.ts";
import { Recordings } from "./recordings.ts";
import { type Referee, referee } from "./referee.ts";
import { Run } from "./run.ts";
import { Preferences } from "./settings.ts";
import { Shelf, type ShelfSources } from "./shelf.ts";
import type { Store } from "./store/store.ts";
import { Tilesets } from "./tileset.ts";

export class Model {
  readonly settings: Preferences;
  readonly recordings: Recordings;
  readonly imports: Imports;
  readonly shelf: Shelf;
  readonly run: Run;
  readonly drafts: Drafts;
  readonly tilesets: Tilesets;

  constructor(
    readonly store: Store,
    readonly games: ModelGame[],
    sources: ShelfSources = {},
    judge: Referee = referee,
  ) {
    this.settings = new Preferences(store, games);
    this.recordings = new Recordings(store, judge);
    this.imports = new Imports(store);
    this.shelf = new Shelf(this, sources);
    this.run = new Run(this, sources.gameFile ? "" : this.shelf.carriedName);
    this.drafts = new Drafts(store.backend);
    this.tilesets = new Tilesets(store);
  }
}
