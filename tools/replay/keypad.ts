/**
 * Presents real keys to the machine's keypad, a frame at a time. A tap can start and end between two frames,
 * so presses wait in a queue: each is shown for at least a frame, in order, with a release before a repeat.
 */
import type { Machine } from "../../vm/machine.ts";
import { inputKeys, Key, Register } from "../../vm/registers.ts";

interface Press {
  input: number;
  isDown: boolean;
  /** The frame of `sampled` at which it went down. */
  since: number;
}

/** More than anyone types ahead on purpose. */
const MAX_QUEUED = 256;
/** No built-in game repeats a key that is down for fewer frames than this. */
const TAP_FRAMES = 11;

/** The third action key is a bit of the pointer, so it and a click cannot be in one input. */
function clashes(one: number, other: number): boolean {
  return ((one | other) & Key.Click) !== 0 && (one === Key.Action3 || other === Key.Action3);
}

export class Keypad {
  private queued: Press[] = [];
  private shown: Press[] = [];
  private sampled = 0;

  get hasQueue(): boolean {
    return this.queued.length > 0;
  }

  get isIdle(): boolean {
    return this.queued.length === 0 && this.shown.length === 0;
  }

  get isTapping(): boolean {
    return [...this.queued, ...this.shown].some(
      ({ isDown, since }) => isDown && this.sampled - since < TAP_FRAMES,
    );
  }

  /** `input` is one key, or a `click`. */
  press(input: number): void {
    this.release(input);
    if (this.queued.length < MAX_QUEUED) this.queued.push({ input, isDown: true, since: this.sampled });
  }

  release(input: number): void {
    for (const press of [...this.queued, ...this.shown]) if (press.input === input) press.isDown = false;
  }

  /** Lets go of every key and forgets those that wait. */
  clear(): void {
    this.queued = [];
    this.shown = [];
  }

  /** The input for the machine's next frame. It goes by what the machine saw last, so it is right after a seek too. */
  sample(machine: Machine): number {
    this.sampled++;
    this.shown = this.shown.filter(({ isDown }) => isDown);
    const [next] = this.queued;
    const joinsChord =
      next?.isDown && this.shown.length > 0 && inputKeys(next.input) & machine.read(Register.Chord);
    const isHeldBack = machine.read(Register.KeyWaiting) !== 0 && !joinsChord;
    if (next && !isHeldBack && !(machine.read(Register.Keypad) & inputKeys(next.input))) {
      this.shown = [...this.shown.filter(({ input }) => !clashes(input, next.input)), next];
      this.queued.shift();
    }
    return this.shown.reduce((input, press) => input | press.input, 0);
  }
}
