/**
 * Notices when what a build read has changed. It looks at the files by name, a few times a second, since
 * `fs.watch` loses a file that an editor replaces by renaming, and sees nothing on some shared disks.
 */
import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { filesIn, isFolder } from "./files.ts";

const LOOK_EVERY_MS = 100;

function stampOf(path: string): string {
  try {
    const stamps = (isFolder(path) ? filesIn(path) : [path]).map((file) => {
      const stats = statSync(file, { throwIfNoEntry: false });
      return [file, stats?.ino, stats?.size, stats?.mtimeMs, stats?.ctimeMs];
    });
    return stamps.join();
  } catch (error) {
    // A folder that cannot be listed is a state like any other, and the build says what is wrong with it.
    return String(error);
  }
}

export class SourceWatcher {
  private readonly stamps = new Map<string, string>();

  /** Call it before reading the file or folder, so that a change during the build counts too. It may be missing. */
  readonly add = (path: string): void => {
    if (!this.stamps.has(path)) this.stamps.set(path, stampOf(path));
  };

  /** Ends when something has changed and then stood still for a moment, so that a save in several steps is one change. */
  async changed(): Promise<void> {
    const built = [...this.stamps.values()].join();
    let [before, now] = [built, built];
    while (now === built || now !== before) {
      await sleep(LOOK_EVERY_MS);
      [before, now] = [now, [...this.stamps.keys()].map(stampOf).join()];
    }
  }
}
