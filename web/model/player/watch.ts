/** Watching a replay, on a machine of its own so that the player's game stays as it is. */
import { signal } from "@preact/signals";
import { ENDING_FRAMES, type Replay } from "../../../tools/replay/replay.ts";
import { type Attempt, type Help, withAssist } from "../../../tools/replay/session.ts";
import { Timeline } from "../../../tools/replay/timeline.ts";
import { Machine } from "../../../vm/machine.ts";
import type { Cartridge } from "../../../vm/types.ts";
import type { Command } from "../commands.ts";
import { stepSpeed } from "../settings.ts";

export interface Showing {
  title: string;
  replay: Replay;
  /** The help that the player had in it. Without this, the moves are someone else's. */
  help?: Help;
}

export class Watch {
  readonly timeline: Timeline;
  readonly speed = signal(1);
  readonly isPlaying = signal(true);
  private endingLeft = ENDING_FRAMES;

  constructor(
    cartridge: Cartridge,
    level: number,
    readonly showing: Showing,
  ) {
    this.timeline = new Timeline(new Machine(cartridge), level, showing.replay);
    this.timeline.seek(0);
  }

  /** Lets 1/60 s pass. It is false if the replay stood still. */
  tick(): boolean {
    const { timeline } = this;
    if (!this.isPlaying.value) return false;
    if (timeline.position < timeline.length) timeline.seek(timeline.position + 1);
    else if (!timeline.machine.playing && this.endingLeft-- > 0) timeline.record(0);
    else this.isPlaying.value = false;
    return this.isPlaying.value;
  }

  /** The result is false for a command that means the same as in play. */
  command(command: Command): boolean {
    const { timeline, speed } = this;
    if (command === "mute" || command === "overview") return false;
    if (command === "left" || command === "undo" || command === "rewind") this.seek(timeline.previousMove());
    else if (command === "right" || command === "redo") this.seek(timeline.nextMove());
    else if (command === "up" || command === "faster") speed.value = stepSpeed(speed.value, 1);
    else if (command === "down" || command === "slower") speed.value = stepSpeed(speed.value, -1);
    else if (command === "pause" || command === "wait") this.togglePlaying();
    else if (command === "restart") this.seek(0);
    return true;
  }

  /** Stops at a position. */
  seek(position: number): void {
    this.timeline.seek(position);
    this.isPlaying.value = false;
    this.endingLeft = ENDING_FRAMES;
  }

  /** The moves up to here, or to before the last one if the level is over. */
  attempt(): Attempt {
    const { timeline } = this;
    const { help = "borrowed" } = this.showing;
    const { playing, cartridge } = timeline.machine;
    const replay = timeline.replay(
      playing ? timeline.withoutWaitingTap(timeline.position) : timeline.previousMove(),
    );
    return { replay, help: cartridge.rom.realtime ? withAssist(help) : help };
  }

  private togglePlaying(): void {
    const wasPlaying = this.isPlaying.value;
    if (!wasPlaying && this.timeline.position === this.timeline.length) this.seek(0);
    this.isPlaying.value = !wasPlaying;
  }
}
