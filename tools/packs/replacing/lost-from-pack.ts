/** What would be lost if a pack's files were replaced by others. An edit is no loss. */
import { dequal } from "dequal";
import { isCartridge } from "../../../vm/cartridge/sections.ts";
import type { Cartridge, CartridgeLevel } from "../../../vm/types.ts";
import { builtInCartridge } from "../../game/built-in-roms.ts";
import type { Replacement } from "../../game/game.ts";
import type { Pack } from "../../game/pack.ts";
import { tryOrReport } from "../../game/reading.ts";
import { gameOf, rulesOf } from "../../games/index.ts";
import { isSameBytes } from "../../io/bytes.ts";
import type { NamedFile } from "../../io/files.ts";
import { counted, quoted } from "../../io/wording.ts";
import { isZip } from "../../io/zip.ts";
import { link } from "../link.ts";
import { hasLeftOut, openPack } from "../open.ts";
import { type Counterpart, counterpartsOf, isSamePack } from "./counterparts.ts";
import { lostFromRom } from "./lost-rom.ts";
import { countLostSolutions, withoutSolutionsIn } from "./lost-solutions.ts";

interface HeldPack {
  files: NamedFile[];
  pack: Pack;
  /** Its title is "" unless the files state one. */
  cartridge: Cartridge;
  isCartridge: boolean;
  isWhole: boolean;
}

/** `like` gives the game, if the files may be level files of its that cannot be told by their content. */
function readHeld(files: NamedFile[], like?: Pack, encoding?: string): HeldPack | undefined {
  const opened = tryOrReport([], () => openPack(files, { encoding, keepsEverySolution: true }));
  const readFolderLevels = like && gameOf(like).readFolderLevels;
  if (readFolderLevels && like.cartridge && !opened?.rom) {
    const levels = tryOrReport([], () => readFolderLevels(files[0], encoding));
    if (!levels) return undefined;
    const pack = { ...like, title: "", author: "", notes: "", levels };
    return { files, pack, cartridge: link(pack, like.cartridge.rom), isCartridge: false, isWhole: true };
  }
  if (!opened) return undefined;
  const { parts = [], rom } = opened;
  const pack = { ...opened.pack, title: parts.length === 1 ? parts[0].pack.title : "" };
  return {
    files,
    pack,
    cartridge: link(pack, rom ?? builtInCartridge(rulesOf(pack)).rom),
    isCartridge: rom !== undefined,
    isWhole:
      !hasLeftOut(opened) &&
      !parts.some(({ gathered }) => gathered?.hasUnused) &&
      !files.some(({ bytes }) => isZip(bytes)),
  };
}

/** Whether the files are just what Tilecart writes for the pack that they hold. */
function isOutput({ files, pack, isCartridge }: HeldPack, encoding?: string): boolean {
  return (
    isCartridge ||
    gameOf(pack).formats.some(({ write, carryOver }) => {
      // Tilecart gives a title to every file that has a place for one.
      const written = write(
        { ...pack, title: pack.title || "Untitled" },
        { isOneFile: files.length === 1 },
      ).files;
      return (
        written.length === files.length &&
        written.every(({ bytes }, index) => {
          const file = files[index];
          return isSameBytes(carryOver?.(bytes, file, encoding) ?? bytes, file.bytes);
        })
      );
    })
  );
}

function losesStory(before: Cartridge, after: Cartridge, counterparts: (Counterpart | undefined)[]): boolean {
  return before.levels.some(({ story = [] }, place) => {
    const pages = after.levels[counterparts[place]?.index ?? -1]?.story ?? [];
    return story.some(({ isEpilogue }) => !pages.some((page) => page.isEpilogue === isEpilogue));
  });
}

function lostCredits(
  before: Cartridge,
  after: Cartridge,
  counterparts: (Counterpart | undefined)[],
): string[] {
  const successor = (place: number): CartridgeLevel | undefined =>
    after.levels[counterparts[place]?.index ?? -1];
  const losesAuthor = ({ author }: CartridgeLevel, place: number): boolean =>
    author !== "" && author !== after.author && successor(place)?.author === "";
  /** One level's note may be deleted in an edit. If all are gone, the input never had them. */
  const losesAll = (field: "title" | "notes" | "worksUnder"): boolean =>
    before.levels.some((level, place) => level[field] && successor(place)) &&
    !after.levels.some((level) => level[field]);
  const isCredited = after.author !== "" || after.levels.some(({ author }) => author === before.author);
  return [
    ((before.author && !isCredited) || (before.notes && !after.notes) || before.levels.some(losesAuthor)) &&
      "its credits",
    losesAll("title") && "its levels' titles",
    losesAll("notes") && "its levels' notes",
    losesAll("worksUnder") && "its marks for rules",
  ].filter((loss): loss is string => !!loss);
}

/** Each line of the pack's title and of all its authors and notes, and with `hasTitles` of its levels' titles too. */
function textLines(cartridge: Cartridge, hasTitles: boolean): string[] {
  const { title, author, notes, levels } = cartridge;
  const ofLevels = levels.flatMap((level) => [
    hasTitles ? level.title : "",
    level.author,
    level.notes,
    ...level.solutions.map((stored) => stored.notes),
  ]);
  return [title, author, notes, ...ofLevels].flatMap((text) => text.split("\n").map((line) => line.trim()));
}

function lostText(before: Cartridge, after: Cartridge, { isInPlace = false }: Replacement): string[] {
  const kept = new Set(["", ...textLines(after, true)]);
  const lost = textLines(before, isInPlace).find((line) => !kept.has(line));
  return lost ? [`its text ${quoted(lost)}`] : [];
}

function lostSettings(
  before: Cartridge,
  after: Cartridge,
  usualRules: string | undefined,
  how: Replacement,
): string[] {
  if (how.areSettingsStated) return [];
  const { rules } = before.rom;
  return [
    !how.isRulesetStated && rules !== usualRules && after.rom.rules === usualRules && `its ${rules} rules`,
    before.lastLevel > 0 && after.lastLevel === 0 && "its last level",
    !before.usePasswords && after.usePasswords && "its setting that turns passwords off",
  ].filter((loss) => loss !== false);
}

function lostExtras(before: HeldPack, after: HeldPack, encoding?: string): string[] {
  const { extrasIn } = gameOf(before.pack);
  if (before.isCartridge) {
    const rom = after.isCartridge ? after.cartridge.rom : undefined;
    return lostFromRom(before.files[0].bytes, before.cartridge.rom, after.files[0].bytes, rom);
  }
  const extrasOf = ({ files }: HeldPack, label?: string): [string, string][] =>
    files.flatMap((file) => [...(extrasIn?.(file, label) ?? [])]);
  const kept = new Map(after.isCartridge ? [] : extrasOf(after));
  return [...new Set(extrasOf(before, encoding).flatMap(([key, words]) => (kept.has(key) ? [] : words)))];
}

/** A change to the `rules` of a game's manifest reads its levels and title afresh, but leaves its program. */
function isSameGame(before: HeldPack, after: HeldPack): boolean {
  return before.pack.game === after.pack.game
    ? before.pack.title === after.pack.title
    : dequal(before.cartridge.rom.program, after.cartridge.rom.program);
}

interface Comparison {
  before: HeldPack;
  after: HeldPack;
  counterparts: (Counterpart | undefined)[];
  isOutput: boolean;
}

/** Words for the loss, unless `earlier` is `pack` as it was before some edits. `written` holds `pack`. */
function compare(
  earlier: NamedFile[],
  written: NamedFile[],
  pack: Pack,
  { encoding, isBuilt, isOverOutput }: Replacement = {},
): Comparison | string {
  const before = readHeld(earlier, isCartridge(written[0].bytes) ? undefined : pack, encoding);
  if (!before) return "what it holds, which is no pack,";
  const after = readHeld(written, pack);
  const other = `the other pack that it holds, of ${counted(before.pack.levels.length, "level")},`;
  if (!after) return other;
  const isRebuilt = isBuilt && before.isCartridge && isSameGame(before, after);
  if (before.pack.game !== after.pack.game && !isRebuilt) return other;
  const counterparts = counterpartsOf(before.cartridge, after.cartridge);
  const { title } = before.pack;
  const kinship = {
    isOutput: isOverOutput || isOutput(before, encoding),
    isSameTitle: title ? title === after.pack.title : undefined,
  };
  if (!before.isWhole) return "what cannot be read in it";
  return isRebuilt || isSamePack(before.cartridge.levels, after.cartridge.levels, counterparts, kinship)
    ? { before, after, counterparts, isOutput: kinship.isOutput }
    : other;
}

export function holdsSamePack(earlier: NamedFile, written: NamedFile, pack: Pack): boolean {
  return typeof compare([earlier], [written], pack) !== "string";
}

/** In words. `written` holds `pack`, as far as its format can. */
export function lostFromPack(
  earlier: NamedFile[],
  written: NamedFile[],
  pack: Pack,
  how: Replacement,
): string[] {
  const comparison = compare(earlier, written, pack, how);
  if (typeof comparison === "string") return [comparison];
  const { counterparts } = comparison;
  const before = comparison.before.cartridge;
  const after = comparison.after.cartridge;
  function isOutdated(place: number): boolean {
    const counterpart = counterparts[place];
    if (how.isBuilt) return counterpart?.isEdited !== false;
    const level = counterpart?.isEdited && after.levels[counterpart.index];
    const isNamesake = level && before.title === after.title && level.title === before.levels[place].title;
    return !!isNamesake && level.solutions.length > 0;
  }
  const atStake = withoutSolutionsIn(how.sideFiles ?? [], before, comparison.before.pack, how.encoding);
  // An output has a source, where its solutions and text may have been edited. Someone's own file is the only copy.
  const isOnlyCopy = !comparison.isOutput;
  const solutions = countLostSolutions({ before: atStake, after, counterparts, isOutdated, isOnlyCopy });
  // A game's credits and settings are all in its folder, so any change to them is an edit.
  const credits = how.isBuilt ? [] : lostCredits(before, after, counterparts);
  const mustKeepText = (isOnlyCopy || how.isInPlace) && !how.isBuilt && credits.length === 0;
  return [
    ...(solutions > 0 ? [counted(solutions, "solution")] : []),
    ...(losesStory(before, after, counterparts) ? ["its story"] : []),
    ...(mustKeepText ? lostText(before, after, how) : credits),
    ...(how.isBuilt ? [] : lostSettings(before, after, gameOf(pack).rulesets[0]?.id, how)),
    ...lostExtras(comparison.before, comparison.after, how.encoding),
  ];
}
