/** Keeps two commands from replacing one output at the same moment. */
import { accessSync, constants, mkdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { crc32 } from "../../../vm/cartridge/container.ts";
import { encodeUtf8 } from "../../io/text.ts";
import { isFolder, located } from "../../node/files.ts";
import { destinationOf } from "../../node/writing.ts";
import { uninterrupted } from "../signals.ts";

/** A lock is held only while a finished file is put in place. One that is older was left by a crash. */
const STALE_MS = 10_000;
const RETRIES = { retries: 400, minTimeout: 10, maxTimeout: 100, randomize: true };

/** The lock is a hidden folder beside the real file, so every name and link that leads to the file shares it. */
export async function whileLocked<Result>(path: string, work: () => Result): Promise<Result> {
  const { lock } = await import("proper-lockfile");
  const target = destinationOf(path);
  const folder = isFolder(target) ? target : dirname(target);
  const lockfilePath = join(
    folder,
    `.tilecart-${crc32(encodeUtf8(basename(target).toLowerCase())).toString(16)}.lock`,
  );
  located(path, () => {
    mkdirSync(folder, { recursive: true });
    // The library would keep trying where it may not write.
    accessSync(folder, constants.W_OK);
  });
  return uninterrupted(async () => {
    const release = await lock(target, {
      lockfilePath,
      realpath: false,
      stale: STALE_MS,
      retries: RETRIES,
    }).catch((error: unknown) =>
      located(path, () => {
        throw error;
      }),
    );
    try {
      return work();
    } finally {
      await release();
    }
  });
}
