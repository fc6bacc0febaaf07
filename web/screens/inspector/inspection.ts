/** What the inspector does to a player, and what it has seen of the machine. It knows no view. */
import { computed, signal, type Signal } from "@preact/signals";
import { FRAME_RATE, Register } from "../../../vm/registers.ts";
import type { Player } from "../../model/player/player.ts";
import type { Choices, KeptInspector } from "./choices.ts";
import { RamCopy, type Variable } from "./ram-copy.ts";

/** Nobody reads numbers that change faster, and the game keeps the rest of the time. */
const COPY_EVERY_MS = 100;
/** A change stays marked for this long, or until the next step. */
const MARKED_FRAMES = FRAME_RATE;

/** Their names, with a number after each that has come before. */
export function labelsOf(named: { name: string }[]): string[] {
  const seen = new Map<string, number>();
  return named.map(({ name }) => {
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return count > 1 ? `${name} (${count})` : name;
  });
}

export class Inspection {
  readonly ram: RamCopy;
  readonly choices: Signal<Choices>;
  /** A view that reads it follows `ram`. */
  readonly copies = signal(0);
  /** It follows every picture, since a tap may fall between two copies. */
  readonly keypad = signal(0);
  readonly isRunning = computed(() => {
    const { watching, status, isPaused, fault, realtime } = this.player;
    if (watching.value) return watching.value.isPlaying.value;
    const { outcome, isWaiting } = status.value;
    return outcome === "playing" && !isPaused.value && !fault.value && !(realtime && isWaiting);
  });
  private copied: unknown[] = [];
  private copiedAt = -Infinity;
  private hasStepped = false;

  constructor(
    readonly player: Player,
    private readonly kept: KeptInspector = {},
  ) {
    this.ram = new RamCopy(player.cartridge.rom.program);
    this.choices = kept.choices ??= signal<Choices>({ tab: "Registers", search: "", onlyChanged: false });
    kept.isOpen = true;
    player.inspect(true);
    this.refresh(0);
  }

  /** False once the player's own game is decided, or has faulted. */
  get canRun(): boolean {
    const { watching, status, fault } = this.player;
    return !!watching.value || (status.value.outcome === "playing" && !fault.value);
  }

  choose(changes: Partial<Choices>): void {
    this.choices.value = { ...this.choices.value, ...changes };
  }

  /** Those that the search and the filter let through. */
  matching(variables: Variable[]): Variable[] {
    const { search, onlyChanged } = this.choices.value;
    const wanted = search.trim().toLowerCase();
    return variables.filter(
      ({ name, change }) => name.toLowerCase().includes(wanted) && (change || !onlyChanged),
    );
  }

  /** Call it after each picture, with the time in milliseconds. */
  refresh(now: number): void {
    this.keypad.value = this.player.machine.read(Register.Keypad);
    if (this.isRunning.value && now < this.copiedAt + COPY_EVERY_MS) return;
    this.copiedAt = now;
    this.copy();
  }

  toggleRunning(): void {
    const { player } = this;
    if (player.watching.value) player.command("pause", true);
    else if (this.isRunning.value) player.pause(true);
    else if (this.canRun) player.runOn();
  }

  /** Pauses so many frames later or earlier, with only what they changed marked. */
  step(frames: number): void {
    const { player } = this;
    const target = player.position.value + frames;
    this.copy();
    player.stepTo(() => target);
    player.pause(true);
    this.hasStepped = true;
  }

  close(): void {
    this.kept.isOpen = false;
    this.player.inspect(false);
  }

  private copy(): void {
    const { machine, timeline, position, fault } = this.player;
    const moment = [timeline.value, position.value, machine.read(Register.Frame), fault.value];
    if (this.copied.length > 0 && moment.every((part, at) => part === this.copied[at])) return;
    // A restart or a replay is another history, so nothing in it has changed yet.
    if (this.copied.length === 0 || timeline.value !== this.copied[0]) this.ram.reset(machine);
    else this.ram.update(machine, this.hasStepped ? 0 : MARKED_FRAMES);
    this.hasStepped = false;
    this.copied = moment;
    this.copies.value++;
  }
}
