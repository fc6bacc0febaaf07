/** Undo and redo, as a list of states. */
import { signal } from "@preact/signals";

const MAX_STEPS = 1000;

export class History<State> {
  private past: State[] = [];
  private future: State[] = [];
  private lastTag = "";
  private readonly now;

  constructor(present: State) {
    this.now = signal({ present, canUndo: false, canRedo: false });
  }

  get present(): State {
    return this.now.value.present;
  }

  get canUndo(): boolean {
    return this.now.value.canUndo;
  }

  get canRedo(): boolean {
    return this.now.value.canRedo;
  }

  /** States that follow one another with the same tag, such as the letters of a name, make one step. */
  record(state: State, tag: string = ""): void {
    if (!tag || tag !== this.lastTag) this.past.push(this.present);
    if (this.past.length > MAX_STEPS) this.past.shift();
    this.future = [];
    this.arrive(state, tag);
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  /** Changes every state, for something that undo must not take back. */
  rewrite(change: (state: State) => State): void {
    this.past = this.past.map(change);
    this.future = this.future.map(change);
    this.arrive(change(this.present), "");
  }

  private step(from: State[], to: State[]): void {
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.present);
    this.arrive(state, "");
  }

  private arrive(present: State, tag: string): void {
    this.lastTag = tag;
    this.now.value = { present, canUndo: this.past.length > 0, canRedo: this.future.length > 0 };
  }
}
