/** What a game adds to the editor's page. Its edits themselves are its `EditModel`. */
import type { Level, Point } from "../../tools/core/pack.ts";
import type { Brush, Layer } from "../../tools/editor/model.ts";
import type { Area } from "../../tools/editor/shapes.ts";
import type { GameTool } from "../../tools/editor/tool-controller.ts";
import type { IconName } from "../ui/icons.ts";
import { EditorContext } from "./context.ts";
import type { Command } from "./controls.ts";
import { Overlay } from "./overlay.ts";

export interface GameEditor {
  /** On the card that begins a new pack. */
  about?: string;
  open(editor: EditorContext): EditorParts;
}

/** For one open pack. */
export interface EditorParts {
  /** The palette's groups, by their headings. */
  palette: Record<string, Brush[]>;
  firstBrush: Brush;
  brushName(brush: Brush): string;
  describeCell(level: Level, cell: Point): string;
  /** The look of each cell, in reading order. */
  looksOf(level: Level, layer: Layer): Int32Array;
  lookOf(brush: Brush): number;
  /** For a palette too long to show its names. */
  richPalette?: RichPalette;
  tool?: {
    label: string;
    icon: IconName;
    key: string;
    tool: GameTool;
    advice(): string;
    options(): HTMLElement;
  };
  /** The names of single layers to work on, with their labels. */
  layers?: [Layer, string][];
  commands?: Command[];
  drawOverlay?(overlay: Overlay, level: Level, visible: Area): void;
  /** By default it is a count of the game's unit. */
  describeLength?(recorded: number): string;
  levelFields?(): HTMLElement[];
  /** They follow the level's solution. */
  solutionTools?(): HTMLElement[];
  levelDetails?: Details;
  packDetails?: Details;
  /** More tabs, by their labels. */
  panels?(): Record<string, HTMLElement>;
}

export interface RichPalette {
  /** The brush that an entry gives now. */
  brushFor(entry: Brush): Brush;
  isEntryOf(entry: Brush, brush: Brush): boolean;
  about(brush: Brush): string;
  /** The chosen brush's settings. */
  controls(): HTMLElement[];
}

/** Fields that are folded away with the credits. */
export interface Details {
  heading: string;
  fields(): HTMLElement[];
}
