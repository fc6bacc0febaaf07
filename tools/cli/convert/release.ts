/** `convert` to a `.zip`: a set ready to release. */
import { builtInRoms } from "../../game/built-in-roms.ts";
import type { Replacement } from "../../game/game.ts";
import { tryOrReport } from "../../game/reading.ts";
import { gameOf } from "../../games/index.ts";
import { isSameBytes } from "../../io/bytes.ts";
import { type NamedFile, slug, stem } from "../../io/files.ts";
import { isZip } from "../../io/zip.ts";
import { unpackInput } from "../../packs/open.ts";
import { writeRelease, zipRelease } from "../../packs/release.ts";
import { lostFromPack } from "../../packs/replacing/lost-from-pack.ts";
import { blaming, printProblems } from "../output.ts";
import { type FileOutput, refuse, replacing } from "../saving/save.ts";
import type { ConvertInput } from "./input.ts";

/** The members of a zip that Tilecart wrote, and that nobody has added to. */
function membersOfRelease(zip: NamedFile): NamedFile[] | undefined {
  const members = isZip(zip.bytes) ? tryOrReport([], () => unpackInput([zip], {}, [])) : undefined;
  const named = members?.map(({ name, bytes }) => ({ name: name.slice(zip.name.length + 1), bytes }));
  return named && isSameBytes(zipRelease(named), zip.bytes) ? named : undefined;
}

export function releaseOutput(
  { pack }: ConvertInput,
  path: string,
  how: Replacement,
  lossy?: boolean,
): FileOutput {
  // A file of settings names the levels' file, and other programs read only a plain name there.
  const name = /^\w[\w.-]*$/.test(stem(path)) ? stem(path) : slug(stem(path)) || "levels";
  const { files, losses, warnings } = blaming(path, undefined, () =>
    writeRelease(pack, name, builtInRoms(gameOf(pack)), { lossy }),
  );
  printProblems([...losses, ...warnings].map((problem) => ({ ...problem, file: path })));
  if (files.length === 0)
    refuse(path, "the format cannot hold what is listed above; --lossy writes the nearest thing");
  return replacing(path, zipRelease(files), (earlier) => {
    const members = membersOfRelease(earlier);
    if (!members) return ["what it holds, which is not just a set that Tilecart wrote,"];
    return lostFromPack(members, files, pack, { ...how, encoding: undefined, isOverOutput: true });
  });
}
