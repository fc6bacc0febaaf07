/**
 * What a game is to the tools. Each folder of tools/games fills in a `Game`, and the code that opens, writes,
 * links, verifies and edits packs names none. docs/adding-a-game.md walks through it.
 */
import type { Machine } from "../../vm/machine.ts";
import type { Art, Cartridge, CartridgeLevel, StoredMoves } from "../../vm/types.ts";
import type { NamedFile } from "../io/files.ts";
import type { Problem } from "../io/problem.ts";
import type { Replay } from "../replay/replay.ts";
import type { MoveCodec, Solution } from "../replay/solutions.ts";
import type { EditModel } from "./editing/model.ts";
import type { Level, Pack } from "./pack.ts";
import type { Goal, Result } from "./ranking.ts";
import type { Reading } from "./reading.ts";
import type { JoinedPack, LevelFile, LevelPassword, SideFile, Source } from "./sources.ts";

export interface Ruleset {
  /** Its ROM's `rules`, and its folder in roms/. */
  id: string;
  name: string;
  /** Stands for it in share links and drafts, so it may never change or be used again. */
  code: number;
}

export interface StartValue {
  /** How a flag or an option spells it, in capitals. */
  id: string;
  label: string;
  /** Of the options register. The usual value has none. */
  bits: number;
}

/** Something that a player may choose before the first move, and that is no assist. */
export interface StartChoice {
  /** A flag of `run`, and an option of `loadGame`. */
  name: string;
  label: string;
  about: string;
  values: StartValue[];
  /** By ruleset, the bits that it heeds. A ruleset that is not here has no such choice. */
  masks: Record<string, number>;
}

/** The little that the page needs before the first move. */
export interface GameInfo {
  id: string;
  name: string;
  /** The first is the usual one. A game with none takes every cartridge that no other game claims. */
  rulesets: Ruleset[];
  /** Only those who open one of its packs download its ROM: neither the offline copy nor the help page fetches it. */
  isFetchedOnDemand?: boolean;
  /** Given if a level has its own number, so that it keeps that where levels before it are missing. */
  levelNumber?(level: CartridgeLevel): number;
  /** The part of a level's data that stored progress hangs on. By default it is all of it. */
  levelIdentity?(data: Uint8Array): Uint8Array;
  /** A level has a best win for each. By default there is one: the lowest score that the ROM gives. */
  goals?: Goal[];
  /** What the game's players count for a win, and add up for a pack. Higher is better. */
  points?(result: Result, level: CartridgeLevel): number;
  /** The counters to show for a win, where they follow from its score whichever ROM it was played on. */
  finalCounters?(result: Result, level: CartridgeLevel): Result["counters"];
  /** The score to match, if the level's maker has set one. Lower is better. */
  par?(level: CartridgeLevel): number | undefined;
  startChoices?: StartChoice[];
}

/** Each gives nothing for a file that is not the game's. All games try one kind before any tries the next. */
export interface Readers {
  binary?(file: NamedFile, reading: Reading): Source | undefined;
  /** `root` is the name of the first element, in lower case. */
  xml?(root: string, text: string, reading: Reading): Source | undefined;
  /** For a format with a header or another sure sign. */
  text?(text: string, reading: Reading): Source | undefined;
  /** For a format that finds levels in any prose. */
  looseText?(text: string, reading: Reading): Source | undefined;
}

export interface WrittenPack {
  files: NamedFile[];
  /** Errors if the pack was refused for them; warnings if it was written anyway. */
  losses: Problem[];
  /** What the format leaves to a side file, such as solutions. The pack is never refused for these. */
  warnings: Problem[];
}

export interface WriteOptions {
  lossy?: boolean;
  /** The output will not be named after the pack, so a format with no place for the title loses it. */
  isRenamed?: boolean;
  /** The output is one file, so a format with a file for each level writes no list of them. */
  isOneFile?: boolean;
  /** For a side file: the name of the file that has the levels. By default that is named after the pack. */
  packName?: string;
}

export interface Format<P extends Pack = Pack> {
  /** Its name for `writePack`, and its usual extension. */
  id: string;
  otherExtensions?: string[];
  /** It writes a file for each level, and so is what a folder gets. */
  isFilePerLevel?: boolean;
  /** The extension of a file that it writes beside those, to list them. */
  listExtension?: string;
  /** The nearest that the format comes to the pack, with what that loses as warnings. */
  write(pack: P, options?: WriteOptions): WrittenPack;
  /** A written file, with what the file that it replaces has and a pack has no place for. */
  carryOver?(written: Uint8Array, earlier: NamedFile, encoding?: string): Uint8Array;
}

/** How a file comes to be replaced, which decides what counts as a loss. */
export interface Replacement {
  /** Of the earlier file. */
  encoding?: string;
  /** The new file was made from the earlier one, so nothing that differs is an edit. */
  isInPlace?: boolean;
  /** The pack's title is from its files' content, and not from their name. */
  isTitleStated?: boolean;
  /** The user has named the ruleset. */
  isRulesetStated?: boolean;
  /** A side file has given the ruleset and the other settings. */
  areSettingsStated?: boolean;
  /** The pack is built from a game's folder, where a level and its solutions change together. */
  isBuilt?: boolean;
  /** Tilecart is known to have written the earlier files. */
  isOverOutput?: boolean;
  /** The inputs that have no levels. A solution that one of them holds is not lost with the output. */
  sideFiles?: NamedFile[];
}

/** A file of settings or credits. */
export interface SideFormat<P extends Pack = Pack> extends Format<P> {
  /** What `earlier` holds and `written` lacks, in words. Throws InputError if it is not of this format. */
  lostFrom(earlier: NamedFile, written: NamedFile, pack: P, replacement: Replacement): string[];
}

/** The files of a set as the game's players hand it round. Each is named by the id of its format. */
export interface Release {
  /** Of `formats`. */
  levels: string;
  /** Of `sideFormats`. */
  credits?: string;
  /** For each ruleset: one of `sideFormats`, and one of `solutionFormats`. Otherwise the solutions are with the levels. */
  perRuleset?: { settings: string; solutions: string };
  about: string;
}

/** A choice in how packs are read: a key of `openPack`'s options, and a flag on the command line. */
export interface ReadOption {
  name: string;
  placeholder: string;
  about: string;
  choices: string[];
}

/** The solutions that one file has for a pack. */
export interface SolutionFile {
  /** Given if the file chooses the rules. */
  rules?: string;
  /** Given if the file is of a kind that holds one level's solution: that level, or 0 if it fits none. */
  level?: number;
  /** Levels count from 1. */
  solutionsFor(level: number): Solution[];
  /** The levels that the file has as reached, but not solved. */
  reached?: number[];
  /** For each record that is given as no solution, its level, or 0 if it has none. */
  passedOver: number[];
  /** The records do not fit the pack's levels. */
  isForOtherPack: boolean;
  /** The file holds a level too, which is another version of the pack's. */
  isRevision?: boolean;
  /** A likely cause, to be named if a solution does not win. */
  doubt?: Problem;
}

/** The file that a pack's solutions go to. */
export interface SolutionsTarget {
  name?: string;
  /** What it holds now. All of that stays, except the solutions of levels that get one. */
  earlier?: Uint8Array;
  /** The levels that the player has reached, for a format that records those without a solution too. */
  reached?: number[];
  /** The levels whose earlier record does not win, for a format that `keepsLosers`. */
  losers?: number[];
  encoding?: string;
}

/** A file of a whole pack's solutions. `S` is one solution as the format holds it. */
export interface SolutionFormat<P extends Pack = Pack, S = unknown> {
  /** Its extension. */
  id: string;
  name: string;
  about: string;
  /** A level may have several records, so one that does not win need not give way to a new one. */
  keepsLosers?: boolean;
  /** A winning replay in the format's terms, if it still wins so. The machine is left at that win. */
  record(machine: Machine, level: number, replay: Replay): S | undefined;
  /** `bests` has, by level from 1, the best solution for each goal, with the chosen goal's first. */
  write(joined: JoinedPack<P>, bests: Map<number, S[]>, target: SolutionsTarget): Uint8Array;
  /** Given if each level gets a file of its own. `write` then gets one level at a time. */
  levelFileName?(pack: P, level: number, solution: S): string;
}

/** Moves as text that only playing can turn into a replay. Each method throws InputError for text that is no route. */
export interface RouteCodec {
  /** The rules, seed and options, if the text has them. */
  statedStart(text: string): (Omit<Replay, "runs"> & { rules: string }) | undefined;
  /** `start` counts, whatever the text states. */
  replay(machine: Machine, level: number, text: string, start: Omit<Replay, "runs">): Replay;
}

/** Among the options that `join` gets. */
export interface JoinOptions {
  /** A solution takes no other's place, as the best of them is to be chosen. */
  keepsEverySolution?: boolean;
  /** The number of the level for a solution whose file does not tell its own. */
  level?: number;
}

export interface Game<L extends Level = Level, P extends Pack<L> = Pack<L>> extends GameInfo {
  /** To the bytes that the ROM reads. */
  encode(level: L): CartridgeLevel;
  /** Throws a `CartridgeError` that names `what`, if the level is not what the rules expect. */
  decode(stored: CartridgeLevel, what: string): L;
  /** The pack of a cartridge whose levels have been decoded. */
  packOf(cartridge: Cartridge, levels: L[]): P;
  /** An error means that the level cannot be played; a warning, that it is probably not as meant. */
  check(level: L): Problem[];
  /** What `info` lists beside a level's title and size. */
  facts?(level: L): { password?: string; hint?: string; time?: number; chips?: number };

  readers: Readers;
  /** Reads the level file of a game's folder, where `readers` cannot tell such a file by its content. */
  readFolderLevels?(file: NamedFile, encoding?: string): L[];
  options?: ReadOption[];
  /**
   * For a game whose readers give only side files, as what each is depends on the others. It makes level files of them,
   * and gives back those that stay side files. `cartridges` are the game's among the input. With `isOnePack`, all the
   * level files are to be joined.
   */
  gather?(sides: SideFile[], cartridges: LevelFile<P>[], reading: Reading, isOnePack: boolean): Source[];
  /** The paths of the files that this one lists, from its own folder and never out of it. */
  filesNamedBy?(file: NamedFile, encoding?: string): string[];
  /** Makes one pack of all that was read, with the side files applied. Without it packs cannot be joined. */
  join?(packs: LevelFile<P>[], sides: SideFile[], reading: Reading, options: object): P;
  /** Whether the options change a pack, so that the cartridge it came from will not do. */
  isChangedBy?(pack: P, options: object): boolean;
  /** The name of the pack's file, if this is a side file that asks for one. */
  packNamedBy?(file: NamedFile, encoding?: string): string | null;
  /** How side files tell the level, if they go by passwords or the like. */
  passwordOf?(level: L): LevelPassword | LevelPassword[];
  formats: Format<P>[];
  /** The files of settings or credits that go beside the first of `formats`. */
  sideFormats?: SideFormat<P>[];
  release?: Release;
  /** What a level file holds beyond the pack that is read from it. Each has a key, and words for it. */
  extrasIn?(file: NamedFile, encoding?: string): Map<string, string>;

  moves: MoveCodec;
  /** A level holds one solution for each ruleset and goal, and not a list. */
  holdsOneSolution?: boolean;
  routes?: RouteCodec;
  /** Reads a file that is given to `verify` beside the pack. `level` is for a file that does not tell its own. */
  readSolutions?(
    file: NamedFile,
    opened: JoinedPack<P>,
    problems: Problem[],
    encoding?: string,
    level?: number,
  ): SolutionFile;
  solutionFormats?: SolutionFormat<P>[];
  /** Without it the editor refuses the game's packs. */
  edit?: EditModel<L, P>;
  /** For a game without `edit`: a replay as a level stores it, if it still wins so. */
  storedWin?(machine: Machine, level: number, replay: Replay): StoredMoves | undefined;
  /** A ROM's art with the pictures of a player's own image. The decoders load only when it is called. */
  tilesetArt?(file: NamedFile, art: Art): Promise<Art>;
}

export function findByRules<G extends GameInfo>(games: G[], rules: string): G {
  const owner = games.find(({ rulesets }) => rulesets.some(({ id }) => id === rules));
  return owner ?? games.filter(({ rulesets }) => rulesets.length === 0)[0];
}
