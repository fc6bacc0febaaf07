/** What a game adds to the editor's page. Its edits themselves are its `EditModel`. */
import type { ComponentChildren } from "preact";
import type { Brush, Layer } from "../../../tools/game/editing/model.ts";
import type { Area } from "../../../tools/game/editing/shapes.ts";
import type { Level, Point } from "../../../tools/game/pack.ts";
import type { IconName } from "../../ui/icons.ts";
import type { EditorContext } from "./context.ts";
import type { Command } from "./controls.tsx";
import type { Overlay } from "./map/overlay.ts";

export interface GameEditor {
  /** On the card that begins a new pack. */
  about?: string;
  /** It also gives `editor.tools` the first brush, and any tool of the game's own. */
  open(editor: EditorContext): EditorParts;
}

/** For one open pack. The functions may read signals. */
export interface EditorParts {
  /** The palette's groups, by their headings. */
  palette(): Record<string, Brush[]>;
  brushName(brush: Brush): string;
  describeCell(level: Level, cell: Point): string;
  /** The look of each cell, in reading order. */
  looksOf(level: Level, layer: Layer): Int32Array;
  lookOf(brush: Brush): number;
  tool?: { label: string; icon: IconName; key: string };
  /** The names of single layers to work on, with their labels. */
  layers?: [Layer, string][];
  commands?: Command[];
  drawOverlay?(overlay: Overlay, level: Level, visible: Area): void;
  /** By default it is a count of the game's unit. */
  describeLength?(recorded: number): string;
  /** What the game shows in places of the page. */
  slots?: {
    /** Describes the chosen brush. With it, the palette's tiles go without their names. */
    brush?: ComponentChildren;
    belowPalette?: ComponentChildren;
    toolOptions?: ComponentChildren;
    levelFields?: ComponentChildren;
    belowSolution?: ComponentChildren;
    /** A tab of its own. */
    cell?: ComponentChildren;
    levelDetails?: Details;
    packDetails?: Details;
  };
}

/** Fields that are folded away with the credits. */
type Details = [heading: string, fields: ComponentChildren];
