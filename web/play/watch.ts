/** Watching a replay, on a machine of its own so that the player's game stays as it is. */
import { ENDING_FRAMES, type Replay } from "../../tools/replay/replay.ts";
import { Timeline } from "../../tools/replay/timeline.ts";
import { Machine } from "../../vm/machine.ts";
import { FRAME_RATE } from "../../vm/registers.ts";
import { h } from "../dom.ts";
import { type Command, SPEEDS, stepSpeed } from "../store/settings.ts";
import { button } from "../ui/button.ts";
import { icon } from "../ui/icons.ts";
import type { Player } from "./player.ts";
import { setText } from "./readout.ts";

function clockTime(frames: number): string {
  const seconds = Math.floor(frames / FRAME_RATE);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export class Watch {
  readonly timeline: Timeline;
  readonly title: string;
  speed = 1;
  private isPlaying = true;
  private endingLeft = ENDING_FRAMES;
  private readonly bar = h("input", {
    type: "range",
    min: 0,
    "aria-label": "Position",
    oninput: () => this.seek(Number(this.bar.value)),
  });
  private readonly time = h("span", { class: "play-time" });
  private readonly toggle = button("Pause", () => this.command("pause"), { kind: "square" });
  private readonly speeds = h(
    "select",
    { "aria-label": "Replay speed", onchange: () => (this.speed = Number(this.speeds.value)) },
    ...SPEEDS.map((speed) => h("option", { value: speed }, `${speed}×`)),
  );

  constructor(
    private readonly player: Player,
    replay: Replay,
    title: string,
  ) {
    const { cartridge, level } = player.options;
    this.title = `Watching: ${title}`;
    this.timeline = new Timeline(new Machine(cartridge), level, replay);
    this.timeline.seek(0);
    this.bar.max = String(this.timeline.length);
    const whole = this.timeline.replay(this.timeline.length);
    const exportIt = (): void => player.exportReplay(whole);
    player.layout.deck.append(
      h("div", {}, this.bar, this.time),
      h(
        "div",
        {},
        button("Step back", () => this.command("left"), { icon: "left", kind: "square" }),
        this.toggle,
        button("Step forward", () => this.command("right"), { icon: "right", kind: "square" }),
        this.speeds,
      ),
      h(
        "div",
        {},
        button("Take over", () => this.takeOver(), { kind: "primary" }),
        button("Export", exportIt, { icon: "download", kind: "square" }),
        button("Stop watching", () => this.close(), { icon: "close", kind: "square" }),
      ),
    );
    player.layout.stage.focus();
    player.layout.readout.say(this.title);
  }

  /** Lets 1/60 s pass. It is false if the replay stood still. */
  tick(): boolean {
    const { timeline } = this;
    if (!this.isPlaying) return false;
    if (timeline.position < timeline.length) timeline.seek(timeline.position + 1);
    else if (!timeline.machine.playing && this.endingLeft-- > 0) timeline.record(0);
    else {
      this.seek(null);
      return false;
    }
    return true;
  }

  /** False for a command that means the same as in play. */
  command(command: Command): boolean {
    const { timeline } = this;
    if (command === "mute" || command === "fullScreen" || command === "overview") return false;
    if (command === "left" || command === "undo" || command === "rewind") this.seek(timeline.previousMove());
    else if (command === "right" || command === "redo") this.seek(timeline.nextMove());
    else if (command === "up" || command === "faster") this.speed = stepSpeed(this.speed, 1);
    else if (command === "down" || command === "slower") this.speed = stepSpeed(this.speed, -1);
    else if (command === "pause" || command === "wait") this.togglePlaying();
    else if (command === "restart") this.seek(0);
    else if (command === "menu") this.close();
    this.player.version++;
    return true;
  }

  /** The player carries on from here, or from before the last move if the level is over. */
  takeOver(): void {
    const { timeline, player } = this;
    const position = timeline.machine.playing ? timeline.calm(timeline.position) : timeline.previousMove();
    this.close();
    player.restart({ replay: timeline.replay(position), assisted: player.realtime && position > 0 });
  }

  close(): void {
    this.player.layout.deck.textContent = "";
    this.player.layout.stage.focus();
    this.player.watching = null;
    this.player.pauseIfRunning();
  }

  show(): void {
    const { position, length } = this.timeline;
    const label = this.isPlaying ? "Pause" : "Play";
    this.bar.value = String(position);
    this.bar.setAttribute("aria-valuetext", clockTime(position));
    if (this.speeds.value !== String(this.speed)) this.speeds.value = String(this.speed);
    setText(this.time, `${clockTime(position)} / ${clockTime(length)}`);
    if (this.toggle.title === label && this.toggle.firstChild) return;
    this.toggle.setAttribute("aria-label", (this.toggle.title = label));
    this.toggle.textContent = "";
    this.toggle.append(icon(this.isPlaying ? "pause" : "play"));
  }

  private togglePlaying(): void {
    const wasPlaying = this.isPlaying;
    if (!wasPlaying && this.timeline.position === this.timeline.length) this.seek(0);
    this.isPlaying = !wasPlaying;
  }

  /** Stops, at a position or where it is. */
  private seek(position: number | null): void {
    if (position !== null) this.timeline.seek(position);
    this.isPlaying = false;
    this.endingLeft = ENDING_FRAMES;
    this.player.version++;
  }
}
