/**
 * Presents real keys to the machine's keypad, a frame at a time. A tap can start and end between two frames,
 * so presses wait in a queue: each is shown for at least a frame, in order, with a release before a repeat.
 */

interface Press {
  input: number;
  isDown: boolean;
}

/** More than anyone types ahead on purpose. */
const MAX_QUEUED = 64;

export class Keypad {
  private queued: Press[] = [];
  private shown: Press[] = [];
  private last = 0;

  /** Nothing is down, and the machine has seen that. */
  get isIdle(): boolean {
    return this.queued.length === 0 && this.last === 0;
  }

  press(key: number): void {
    this.release(key);
    if (this.queued.length < MAX_QUEUED) this.queued.push({ input: key, isDown: true });
  }

  release(key: number): void {
    for (const press of [...this.queued, ...this.shown]) if (press.input === key) press.isDown = false;
  }

  /** A key or a `click`, for one frame. */
  tap(input: number): void {
    this.press(input);
    this.release(input);
  }

  /** Lets go of every key and forgets those that wait. */
  clear(): void {
    this.queued = [];
    this.shown = [];
  }

  /** The input for the next frame. While `isKeyWaiting`, the game has a tap that another would replace. */
  sample(isKeyWaiting: boolean): number {
    this.shown = this.shown.filter(({ isDown }) => isDown);
    const [next] = this.queued;
    if (next && !isKeyWaiting && !(this.last & next.input)) this.shown.push(this.queued.shift()!);
    return (this.last = this.shown.reduce((input, press) => input | press.input, 0));
  }
}
