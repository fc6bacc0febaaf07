/** What the screens of the site or of a single-file game are handed by their entry point. */
import type { ReadonlySignal } from "@preact/signals";
import { findByRules } from "../../tools/game/game.ts";
import type { NamedFile } from "../../tools/io/files.ts";
import type { Listing } from "../../tools/packs/listing.ts";
import type { Model } from "../model/model.ts";
import type { ShelfPack } from "../model/pack.ts";
import type { Progress } from "../model/progress.ts";
import { withErrorDialog } from "../ui/error-dialog.ts";
import type { Late } from "../ui/late.ts";
import type { KeptInspector } from "./inspector/choices.ts";
import type { PageGame } from "./page-game.ts";
import type { PlayParts } from "./play/context.ts";
import type { Prepare } from "./router.ts";

/** The parts that load late. A single-file game has none for moving files and links, or for editing. */
export interface Parts extends PlayParts {
  menus: Late<Record<"run" | "finish" | "help" | "settings", Prepare>>;
  transfer?: Late<Transfer>;
  editor?: Late<{ editorScreen: Prepare }>;
}

/** The part that brings files in and takes them out. */
export interface Transfer {
  addFiles(reading: Promise<NamedFile[]>, encoding?: string): Promise<void>;
  showAddDialog(): void;
  chooseTileset(images: NamedFile[]): Promise<unknown>;
  openSolutionFiles(pack: ShelfPack): void;
  sharedScreen: Prepare;
  openShareDialog(pack: ShelfPack, level: number): void;
  openExport(pack: ShelfPack): Promise<void>;
}

export interface App {
  model: Model;
  games: PageGame[];
  parts: Parts;
  /** A single-file game has none. */
  listing?: Listing;
  /** The whole site has been kept for offline use. */
  isReadyOffline?: ReadonlySignal<boolean>;
  /** What the server has to say, on each menu. */
  notice?: string;
  /** For a game that is being made, whose inspector stays as it is from one build to the next. */
  inspector?: KeptInspector;
}

export let app: App;

/** Call it once, before the first screen. */
export function setApp(given: App): void {
  app = given;
}

export function siteTitle(): string {
  return app.listing?.title ?? "Tilecart";
}

export function progressIn(pack: ShelfPack): Progress {
  return app.model.shelf.progressIn(pack);
}

export function canEdit({ cartridge }: ShelfPack): boolean {
  return !!app.parts.editor && !findByRules(app.games, cartridge.rom.rules).hasNoEditor;
}

export function runCaption(step: number): string {
  return `Run: ${step} of ${app.model.run.count}`;
}

/** Loads the part and uses it. A dialog with this title says what goes wrong. */
export function withTransfer(use: (transfer: Transfer) => unknown, title?: string): Promise<void> {
  return withErrorDialog(async () => use(await app.parts.transfer!.load()), title);
}
