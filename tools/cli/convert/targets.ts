/** What an output's name asks `convert` to write. */
import { extname } from "node:path";
import type { Format } from "../../game/game.ts";
import { GAMES } from "../../games/index.ts";
import { anyOf } from "../../io/wording.ts";
import { isFolder } from "../../node/files.ts";
import { UsageError } from "../output.ts";

export const FOLDER = "";
export const RELEASE = "zip";
export const FORMATS = GAMES.flatMap(({ formats }) => formats);
export const SIDE_FORMATS = GAMES.flatMap(({ sideFormats = [] }) => sideFormats);
const SOLUTION_FORMATS = GAMES.flatMap(({ solutionFormats = [] }) => solutionFormats);
/** The extensions of files that hold only solutions: a whole pack's, and one level's. */
export const SOLUTIONS = SOLUTION_FORMATS.flatMap(({ id, levelFileName }) =>
  levelFileName || formatFor(FORMATS, id) ? [] : id,
);
export const LEVEL_SOLUTIONS = SOLUTION_FORMATS.flatMap(({ id, levelFileName }) =>
  levelFileName && !formatFor(FORMATS, id) ? id : [],
);
/** What `--to` may name for one pack's folder. */
export const FOLDER_TARGETS = SOLUTION_FORMATS.flatMap(({ id, levelFileName }) => (levelFileName ? id : []));

const idsOf = (formats: { id: string }[]): string[] => formats.map(({ id }) => id);
const dotted = (extensions: string[]): string[] => extensions.map((extension) => `.${extension}`);

/** For help and messages, so that they name a new game's files too. */
export const EXTENSIONS = {
  outputs: dotted(["cart", ...idsOf([...FORMATS, ...SIDE_FORMATS]), ...SOLUTIONS, RELEASE, "html"]),
  solutions: dotted(idsOf(SOLUTION_FORMATS)),
  sides: dotted([...SOLUTIONS, ...LEVEL_SOLUTIONS, ...idsOf(SIDE_FORMATS)]),
};

export function extensionOf(path: string): string {
  return extname(path).slice(1).toLowerCase();
}

/** Whether the format writes files with such a name. */
export function isFileOf({ id, listExtension }: Format, name: string): boolean {
  return [id, listExtension].includes(extensionOf(name));
}

export function isCartridgeTarget(target: string): boolean {
  return target === "cart" || target === "html";
}

export function isSideTarget(target: string): boolean {
  return [...SOLUTIONS, ...LEVEL_SOLUTIONS].includes(target) || formatFor(SIDE_FORMATS, target) !== undefined;
}

export function formatFor<F extends Format>(formats: F[], target: string): F | undefined {
  return formats.find(({ id, otherExtensions = [], isFilePerLevel }) =>
    target === FOLDER ? isFilePerLevel : [id, ...otherExtensions].includes(target),
  );
}

/** The output's extension, or `FOLDER`. */
export function targetOf(output: string): string {
  if (output === "") throw new UsageError("the output needs a name");
  const target = /[/\\]$/.test(output) ? FOLDER : extensionOf(output);
  if (
    isCartridgeTarget(target) ||
    target === RELEASE ||
    SOLUTIONS.includes(target) ||
    formatFor([...FORMATS, ...SIDE_FORMATS], target)
  )
    return target;
  if (isFolder(output)) return FOLDER;
  if (LEVEL_SOLUTIONS.includes(target))
    throw new UsageError(
      `${output}: a .${target} holds one level's solution; name a folder, and give --to ${target}`,
    );
  if (FORMATS.some(({ listExtension }) => listExtension === target))
    throw new UsageError(`${output}: a .${target} is written with the levels that it lists; name a folder`);
  throw new UsageError(
    `${output}: cannot tell what to write; name a ${anyOf([...EXTENSIONS.outputs, "folder"])}`,
  );
}

/** The extension that `--to` names. */
export function targetTo(to: string): string {
  if (!/^\.?\w+$/.test(to)) throw new UsageError(`--to takes an extension, such as cart, not "${to}"`);
  const extension = to.replace(".", "").toLowerCase();
  return LEVEL_SOLUTIONS.includes(extension) ? extension : targetOf(`pack.${extension}`);
}
