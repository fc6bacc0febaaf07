/** Levels that are played in order: a pack, or a run. This decides what comes next and what is locked. Places count from 1. */

export abstract class Sequence {
  abstract readonly title: string;
  abstract readonly count: number;

  abstract isSolved(place: number): boolean;
  /** Where a win leads. There is nothing after the end. */
  abstract after(place: number): number | undefined;
  /** Takes the lock off for good. */
  abstract open(place: number): void;
  /** Whether anything but the order of play can stand between the player and this place. */
  abstract needsPassword(place: number): boolean;
  protected abstract wasOpened(place: number): boolean;

  get solvedCount(): number {
    let count = 0;
    for (let place = 1; place <= this.count; place++) count += Number(this.isSolved(place));
    return count;
  }

  get isComplete(): boolean {
    return this.solvedCount === this.count;
  }

  isLocked(place: number): boolean {
    if (!this.needsPassword(place) || this.wasOpened(place) || this.isSolved(place)) return false;
    return !(place > 1 && this.isSolved(place - 1) && this.after(place - 1) === place);
  }

  /** The player asks to pass over the level before this one. A pack allows that, and a run takes the password. */
  skipTo(_place: number): void {}

  /** The player is playing here. */
  enter(place: number): void {
    this.open(place);
  }

  /** The level has been won, or nobody can win it, and it must not bar the way. */
  pass(place: number, _isWon: boolean): void {
    const next = this.after(place);
    if (next) this.open(next);
  }
}
