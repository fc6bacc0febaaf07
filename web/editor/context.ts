/** What the parts of the editor share while one pack is open. */
import type { Workbench } from "../../tools/editor/pack-document.ts";
import type { SaveFormat } from "../../tools/editor/saving.ts";
import { Hand } from "../../tools/editor/tool-controller.ts";
import { MapView } from "./map-view.ts";
import { Pictures } from "./pictures.ts";

export class Desk {
  readonly bench: Workbench;
  readonly hand: Hand;
  readonly pictures: Pictures;
  readonly view: MapView;
  /** What the problems are listed for, and what Save offers first. */
  format: SaveFormat;
  problemCount = 0;
  private readonly watchers: (() => void)[] = [];
  private readonly closing = new AbortController();

  constructor(bench: Workbench, format: SaveFormat) {
    this.bench = bench;
    this.format = format;
    this.hand = new Hand(bench);
    this.pictures = new Pictures(bench.referee);
    this.view = new MapView(this.hand, this.pictures);
    this.hand.onChange = () => this.refresh();
    const identity = (): string =>
      [bench.index, bench.pack.levels.length, bench.level.width, bench.level.height].join();
    let shown = identity();
    bench.onChange = () => {
      const isAnother = identity() !== shown;
      shown = identity();
      if (!isAnother) return this.refresh();
      this.view.camera.fit();
      this.hand.reset();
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

  /** Listens on the window until the desk closes. */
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
