/** Undo and redo, as a list of states. */

const MAX_STEPS = 1000;

export class History<State> {
  private readonly past: State[] = [];
  private future: State[] = [];
  private lastTag = "";
  present: State;

  constructor(present: State) {
    this.present = present;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** States that follow one another with the same tag, such as the letters of a name, make one step. */
  record(state: State, tag: string = ""): void {
    if (!tag || tag !== this.lastTag) this.past.push(this.present);
    if (this.past.length > MAX_STEPS) this.past.shift();
    this.present = state;
    this.future = [];
    this.lastTag = tag;
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  private step(from: State[], to: State[]): void {
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.present);
    this.present = state;
    this.lastTag = "";
  }
}
