/** What the parts of the editor share while one pack is open. */
import { computed, signal, type Signal } from "@preact/signals";
import type { PackDocument } from "../../../tools/editor/pack-document.ts";
import { CARTRIDGE, fileTypes } from "../../../tools/editor/saving.ts";
import { ToolController } from "../../../tools/editor/tool-controller.ts";
import type { FileType } from "../../../tools/game/editing/model.ts";
import type { Level, Pack } from "../../../tools/game/pack.ts";
import type { Problem } from "../../../tools/io/problem.ts";
import type { Replay } from "../../../tools/replay/replay.ts";
import type { Draft } from "../../model/drafts.ts";
import { app } from "../app.ts";
import { DraftKeeper } from "./draft-keeper.ts";
import type { EditorParts, GameEditor } from "./game-editor.ts";
import { MapView } from "./map/map-view.ts";
import { Pictures } from "./map/pictures.ts";
import { listenToPointer } from "./map/pointer.ts";

export interface EditorProps<L extends Level = Level, P extends Pack<L> = Pack<L>> {
  editor: EditorContext<L, P>;
}

export class EditorContext<L extends Level = Level, P extends Pack<L> = Pack<L>> {
  readonly parts: EditorParts;
  readonly tools: ToolController;
  readonly pictures: Pictures;
  readonly view: MapView;
  readonly keeper: DraftKeeper;
  /** What the problems are listed for, and what Save offers first. */
  readonly format: Signal<FileType>;
  /** Those of the open level. There are none until it has been checked. */
  readonly problems = signal<Problem[] | undefined>(undefined);
  readonly testPlay = signal<{ watch?: Replay } | null>(null);

  /** `from` is the draft that is carried on with, or the context that this one replaces because the ROM has changed. */
  constructor(
    readonly doc: PackDocument<L, P>,
    game: GameEditor,
    from?: Draft | EditorContext,
  ) {
    const earlier = from instanceof EditorContext ? from : undefined;
    const draft = from instanceof EditorContext ? undefined : from;
    const typeNamed = (name?: string): FileType | undefined => fileTypes(doc).find(({ id }) => id === name);
    this.format =
      earlier?.format ??
      signal(typeNamed(draft?.format) ?? typeNamed(doc.model.usualFileType(doc.pack)) ?? CARTRIDGE);
    this.keeper = earlier?.keeper ?? new DraftKeeper(app.model.drafts, doc, this.format, draft);
    this.tools = new ToolController(doc);
    this.pictures = new Pictures(doc.runner.rom());
    this.parts = game.open(this);
    this.view = new MapView(this.tools, this.pictures, this.parts);
    listenToPointer(this);
    const whichMap = computed(() =>
      [doc.index, doc.pack.levels.length, doc.level.width, doc.level.height].join(),
    );
    whichMap.subscribe(() => {
      this.tools.reset();
      this.view.flagged.value = [];
      this.view.camera.fit();
      this.view.fitCanvas();
    });
    if (!earlier) return;
    this.testPlay.value = earlier.testPlay.value && {};
    this.tools.setBrush(earlier.tools.brush.value);
    this.tools.setTool(earlier.tools.tool.value);
  }
}
