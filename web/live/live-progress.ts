/** Progress in a game that is being made. It belongs to one tab, so that it never reaches the player's own store. */
import type { Attempt } from "../../tools/replay/session.ts";
import type { ShelfPack } from "../store/packs.ts";
import { Progress } from "../store/progress.ts";
import { type Backend, Store } from "../store/store.ts";
import type { Win } from "../store/wins.ts";

/** It outlasts a reload of the page. */
function tabBackend(prefix: string): Backend {
  const read = (key: string): unknown =>
    JSON.parse(sessionStorage.getItem(prefix + key) ?? "null") ?? undefined;
  const keys = (): string[] =>
    Object.keys(sessionStorage)
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length));
  return {
    records: async () => keys().map((key) => [key, read(key)]),
    updateRecord: async (key, change) =>
      sessionStorage.setItem(prefix + key, JSON.stringify(change(read(key)))),
    cartridge: async () => undefined,
    updateCartridge: async () => {},
    removeCartridge: async () => {},
    announce: () => {},
  };
}

export class LiveRecords {
  readonly store: Store;
  /** A build whose first screen is opening. If its rules cut the attempt short, the whole is kept for the next. */
  opening: ShelfPack["keys"] | undefined;
  /** Stores the win on the screen as the attempt, since a win otherwise leaves nothing to come back to. */
  keepWin: (() => void) | undefined;

  constructor(readonly folderId: string) {
    this.store = new Store(tabBackend(`tilecart-live/${folderId}/`));
  }
}

export class LiveProgress extends Progress {
  constructor(
    private readonly records: LiveRecords,
    private readonly build: ShelfPack,
  ) {
    super(records.store, build);
  }

  override saveAttempt(level: number, attempt: Attempt | null, slot?: string): void {
    if (this.records.opening === this.build.keys) return;
    this.records.keepWin = undefined;
    // A timed game that is not assisted opens paused, with its board hidden.
    const assisted = attempt?.assisted || this.build.cartridge.rom.realtime;
    super.saveAttempt(level, attempt && { ...attempt, assisted }, slot);
  }

  override saveWin(level: number, win: Win): void {
    super.saveWin(level, win);
    if (this.records.opening === this.build.keys) return;
    const address = location.hash;
    const { replay, assisted } = win;
    this.records.keepWin = () => address === location.hash && this.saveAttempt(level, { replay, assisted });
  }

  override needsPassword(): boolean {
    return false;
  }
}
