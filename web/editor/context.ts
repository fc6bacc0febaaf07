/** What the parts of the editor share while one pack is open. */
import type { Level, Pack } from "../../tools/core/pack.ts";
import type { FileType } from "../../tools/editor/model.ts";
import type { PackDocument } from "../../tools/editor/pack-document.ts";
import { ToolController } from "../../tools/editor/tool-controller.ts";
import type { EditorParts, GameEditor } from "./game-editor.ts";
import { MapView } from "./map-view.ts";
import { Pictures } from "./pictures.ts";

export class EditorContext<L extends Level = Level, P extends Pack<L> = Pack<L>> {
  readonly doc: PackDocument<L, P>;
  readonly parts: EditorParts;
  readonly tools: ToolController;
  readonly pictures: Pictures;
  readonly view: MapView;
  /** What the problems are listed for, and what Save offers first. */
  format: FileType;
  problemCount = 0;
  private readonly watchers: (() => void)[] = [];
  private readonly closing = new AbortController();

  constructor(doc: PackDocument<L, P>, game: GameEditor, format: FileType) {
    this.doc = doc;
    this.format = format;
    this.tools = new ToolController(doc);
    this.pictures = new Pictures(doc.runner.rom().art);
    this.parts = game.open(this);
    this.tools.brush = this.parts.firstBrush;
    this.tools.gameTool = this.parts.tool?.tool;
    this.view = new MapView(this.tools, this.pictures, this.parts);
    this.tools.onChange = () => this.refresh();
    const identity = (): string =>
      [doc.index, doc.pack.levels.length, doc.level.width, doc.level.height].join();
    let shown = identity();
    doc.onChange = () => {
      const isAnother = identity() !== shown;
      shown = identity();
      if (!isAnother) return this.refresh();
      this.view.camera.fit();
      this.tools.reset();
    };
  }

  /** Calls `update` now, and again whenever one of the values that `read` gives has changed. */
  watch(read: () => unknown[], update: () => void): void {
    let last = read();
    update();
    this.watchers.push(() => {
      const values = read();
      if (values.every((value, index) => value === last[index])) return;
      last = values;
      update();
    });
  }

  refresh(): void {
    if (this.closing.signal.aborted) return;
    for (const watcher of this.watchers) watcher();
    this.view.refresh();
  }

  /** Listens on the window until the pack closes. */
  listen<Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void {
    addEventListener(type, listener);
    this.onClose(() => removeEventListener(type, listener));
  }

  onClose(tidy: () => void): void {
    this.closing.signal.addEventListener("abort", tidy);
  }

  close(): void {
    this.closing.abort();
  }
}
