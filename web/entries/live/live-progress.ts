/** Progress in a game that is being made. It belongs to one tab, so that it never reaches the player's own store. */
import type { Result } from "../../../tools/game/ranking.ts";
import { isStartOf } from "../../../tools/replay/replay.ts";
import { type Attempt, withAssist } from "../../../tools/replay/session.ts";
import { DEBUGGER } from "../../../vm/types.ts";
import type { ModelGame } from "../../model/game.ts";
import { LevelRecordings } from "../../model/level-recordings.ts";
import { Model } from "../../model/model.ts";
import type { ShelfPack } from "../../model/pack.ts";
import { Progress } from "../../model/progress.ts";
import type { Recording } from "../../model/recording.ts";
import { type Referee, referee } from "../../model/referee.ts";
import { Store } from "../../model/store/store.ts";
import { storageBackend } from "../../model/store/web-storage.ts";

/** Replaying old wins must not show their traces. */
const quietReferee: Referee = (cartridge, ...rest) =>
  referee({ ...cartridge, rom: { ...cartridge.rom, [DEBUGGER]: undefined } }, ...rest);

/** It outlasts a reload of the page. */
export class LiveModel extends Model {
  /** Autosaves the win on the screen, since a win otherwise leaves nothing for the next build to play again. */
  keepWin: (() => void) | undefined;

  constructor(
    readonly folderId: string,
    games: ModelGame[],
  ) {
    super(new Store(storageBackend(sessionStorage, `tilecart-live/${folderId}/`)), games, {}, quietReferee);
  }
}

class LiveRecordings extends LevelRecordings {
  constructor(
    private readonly live: LiveModel,
    pack: ShelfPack,
    level: number,
    slot?: string,
  ) {
    super(live, pack, level, slot);
  }

  override autosave(attempt?: Attempt, result?: Result): void {
    this.live.keepWin = undefined;
    // A timed game that is not assisted opens paused, with its board hidden.
    const isTimed = this.pack.cartridge.rom.realtime;
    super.autosave(attempt && isTimed ? { ...attempt, help: withAssist(attempt.help) } : attempt, result);
  }

  override saveWin(attempt: Attempt, result: Result): Recording {
    const win = super.saveWin(attempt, result);
    const address = location.hash;
    const longer = this.underWay();
    // These rules have ended the game early, and the next may need the moves after that.
    if (longer && isStartOf(attempt.replay, longer.replay)) return win;
    this.live.keepWin = () => address === location.hash && this.autosave(attempt, result);
    return win;
  }
}

export class LiveProgress extends Progress {
  override recordingsOf(level: number, slot?: string): LevelRecordings {
    return new LiveRecordings(this.model as LiveModel, this.pack, level, slot);
  }

  override hasPassword(): boolean {
    return false;
  }
}
