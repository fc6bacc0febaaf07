/** Sorts `.c2m` and `.c2g` files into sets with a script, packs of loose levels, and solutions for either. */
import type { StoryPage } from "../../../../vm/types.ts";
import { type Reading, spend, tryOrReport } from "../../../game/reading.ts";
import type { Gathering, LevelFile, Source } from "../../../game/sources.ts";
import { isSameBytes } from "../../../io/bytes.ts";
import { baseName, compareNames, folderOf, pathKey, sharedFolder, stem } from "../../../io/files.ts";
import { append } from "../../../io/lists.ts";
import { InputError, type Problem } from "../../../io/problem.ts";
import { counted } from "../../../io/wording.ts";
import { type Cc2Level, type Cc2Pack, cc2PackOf } from "../level.ts";
import { MAX_SCRIPTS } from "../limits.ts";
import { type Playlist, type Reference, runScript, type Script } from "./c2g.ts";
import { type Cc2File, isSameLevel, mapKey, spendLevel } from "./open.ts";

type Gathered = LevelFile<Cc2Pack> & { gathered: Gathering };
type Finder = (reference: Reference) => Cc2File | undefined;

/** What came of running a script and those that it chains to. */
interface Run {
  scripts: Cc2File[];
  playlist?: Playlist;
  faults: Problem[];
}

/** Many scripts may chain to one, so each run of a script counts against the input's limit. */
const SCRIPT_EXPANSION = 16;
/** Reading a level has paid for its first place in a set. */
const placed = new WeakSet<Cc2Level>();

/** Capitals make no difference, unless they are all that tells two files apart. */
function fileFinder(files: Cc2File[]): Finder {
  const exact = new Map(files.map((one) => [one.file, one]));
  const folded = new Map(files.toReversed().map((one) => [pathKey(one.file), one]));
  return ({ place: { file }, path }) => {
    if (path === undefined) return undefined;
    const name = file.slice(0, -baseName(file).length) + path;
    return exact.get(name) ?? folded.get(pathKey(name));
  };
}

function whyNotFound({ written, path }: Reference): string {
  return `"${written.slice(0, 200)}" ${path === undefined ? "lies outside the script's folder" : "is missing"}`;
}

function isInside(file: string, folder: string): boolean {
  return folder === "" || file.startsWith(`${folder}/`);
}

function runFrom(first: Cc2File, find: Finder, reading: Reading): Run {
  const run: Run = { scripts: [first], faults: [] };
  function scriptOf({ script, fault }: Cc2File): Script {
    if (!script) throw new InputError(fault!);
    const size = script.lines.reduce((sum, { length }) => sum + length + 1, 0);
    spend({ ...reading, file: script.file }, size * SCRIPT_EXPANSION);
    return script;
  }
  function chain(reference: Reference): Script {
    const next = find(reference);
    function fail(message: string): never {
      throw new InputError({ ...reference.place, message });
    }
    if (!next?.isScript) fail(`the script ${whyNotFound(reference)}`);
    if (run.scripts.includes(next)) fail("a script that goes round in a circle (chain) is not supported");
    if (run.scripts.push(next) > MAX_SCRIPTS) fail(`a set may have at most ${MAX_SCRIPTS} scripts`);
    return scriptOf(next);
  }
  run.playlist = tryOrReport(run.faults, () => runScript(scriptOf(first), chain));
  return run;
}

/** The runs of the scripts that no other chains to. */
function mainRuns(scripts: Cc2File[], find: Finder, reading: Reading): Run[] {
  const runs = new Set<Run>();
  const reached = new Set<Cc2File>();
  for (const script of scripts) {
    if (reached.has(script)) continue;
    const run = runFrom(script, find, reading);
    for (const earlier of runs) if (run.scripts.includes(earlier.scripts[0])) runs.delete(earlier);
    for (const member of run.scripts) reached.add(member);
    runs.add(run);
  }
  return [...runs];
}

function storyPage(text: string, isEpilogue: boolean): StoryPage {
  const paragraphs = text.split(/\n{2,}/).map((lines) => [{ text: lines, italic: false, bold: false }]);
  return { isEpilogue, paragraphs };
}

function gathered(file: string, places: (Cc2Level | null)[], gathering: Gathering): Gathered {
  const pack = cc2PackOf(places.filter((level) => level !== null));
  return { kind: "levels", file, pack, places, gapCause: "is missing or refused", gathered: gathering };
}

/** Throws InputError if none of its levels can be played. */
function scriptedSet(playlist: Playlist, scripts: Cc2File[], find: Finder, reading: Reading): Gathered {
  const [{ file }] = scripts;
  const from = new Set(scripts);
  const problems = [...playlist.warnings];
  const places = Array<Cc2Level | null>(playlist.levels.at(-1)?.number ?? 0).fill(null);
  spend({ ...reading, file }, places.length * SCRIPT_EXPANSION);
  /** The pages before a missing level go to the next. */
  let story: StoryPage[] = [];
  let last: Cc2Level | undefined;
  for (const { number, pages, ...reference } of playlist.levels) {
    const found = find(reference);
    for (const page of pages) story.push(storyPage(page, false));
    if (found) from.add(found);
    if (found?.level) {
      if (placed.has(found.level)) spendLevel({ ...reading, file }, found.level);
      placed.add(found.level);
      last = places[number - 1] = { ...found.level, number, ...(story.length > 0 && { story }) };
      story = [];
    } else {
      const message = found
        ? `"${baseName(found.file)}" is a script, and not a level`
        : whyNotFound(reference);
      problems.push({
        ...(found?.fault ?? { severity: "error", ...reference.place, message }),
        level: number,
      });
    }
  }
  if (!last) {
    const count = counted(playlist.levels.length, "level");
    const message =
      places.length === 0
        ? "the script names no level"
        : `the script names ${count}, and none can be played; it needs the folder or zip that has them`;
    throw new InputError({ file, message }, ...problems.slice(0, 3));
  }
  story = story.concat(playlist.lastPages.map((page) => storyPage(page, true)));
  if (story.length > 0)
    last.story = [...(last.story ?? []), ...story.map((page) => ({ ...page, isEpilogue: true }))];
  const set = gathered(file, places, { from: [...from], problems });
  set.pack.title = playlist.title;
  return set;
}

/** Whether two loose files of one level are a level and another solution, and not a level that comes twice. */
function isOtherSolution(copy: Cc2File, original: Cc2File): boolean {
  const [replay] = copy.level!.replays;
  const isNew = replay && !original.level!.replays.some((own) => isSameBytes(own, replay));
  return isNew || folderOf(copy.file) !== folderOf(original.file);
}

/** The files are a pack in natural name order, except those that only solve an earlier one. */
function loosePack(files: Cc2File[], reading: Reading): Source[] {
  /** By their title and map. */
  const originals = new Map<string, Cc2File[]>();
  const copies = new Map<Cc2File, Cc2File>();
  for (const one of files.filter(({ level }) => level)) {
    const key = `${one.level!.title} ${mapKey(one.level!)}`;
    const versions = originals.get(key) ?? [];
    const original = versions.find(({ level }) => isSameLevel(level!, one.level!));
    if (!original) originals.set(key, [...versions, one]);
    else if (isOtherSolution(one, original)) copies.set(one, original);
  }
  const from = files
    .filter((one) => !copies.has(one))
    .sort((one, other) => compareNames(one.file, other.file));
  const problems = from.flatMap(({ fault }, index): Problem[] =>
    fault ? [{ ...fault, ...(from.length > 1 && { level: index + 1 }) }] : [],
  );
  if (originals.size === 0) {
    for (const problem of problems) reading.problems.push(problem);
    return [];
  }
  for (const [{ file }, original] of copies) {
    const message = `taken as a solution for ${baseName(original.file)}, which is the same level`;
    problems.push({ severity: "warning", file, message });
  }
  const places = from.map(({ level }, index) => (level ? { ...level, number: index + 1 } : null));
  const [{ file: first }] = from;
  const folder = sharedFolder(from.map(({ file }) => file));
  const name = from.length === 1 ? first : stem(folder).replace(/^\.+$/, "") && folder;
  const pack = gathered(name || `${stem(first)} and ${from.length - 1} more`, places, {
    from,
    problems,
    isLoose: true,
  });
  return [pack, ...[...copies.keys()].map((copy) => Object.assign(copy, { packFile: pack.file }))];
}

/** A folder of levels takes those of the folders in it. The largest groups come first. */
function byOutermostFolder(files: Cc2File[]): Cc2File[][] {
  const folders = new Set(files.map(({ file }) => folderOf(file)));
  const groups = new Map<string, Cc2File[]>();
  for (const one of files) {
    const parts = folderOf(one.file).split("/");
    const key = parts
      .map((_, depth) => parts.slice(0, depth + 1).join("/"))
      .find((above) => folders.has(above))!;
    append(groups, key, one);
  }
  return [...groups.values()].sort((one, other) => other.length - one.length);
}

/** An editor leaves such files as `set.c2g.bak` or `1.c2m~` beside the real ones. */
function withoutBackups(files: Cc2File[], problems: Problem[]): Cc2File[] {
  const names = new Set(files.map(({ file }) => file));
  return files.filter(({ file }) => {
    const [, original] = /^(.*\.c2[gm])[^/]+$/i.exec(file) ?? [];
    if (!names.has(original)) return true;
    problems.push({ severity: "warning", file, message: `skipped: it is a backup of ${baseName(original)}` });
    return false;
  });
}

export function gatherCc2(
  all: Cc2File[],
  cartridges: LevelFile<Cc2Pack>[],
  reading: Reading,
  isOnePack: boolean,
): Source[] {
  const files = withoutBackups(all, reading.problems);
  const find = fileFinder(files);
  const runs = mainRuns(
    files.filter(({ isScript }) => isScript),
    find,
    reading,
  );
  const sources: Source[] = [];
  /** By its script's folder, each set, or nothing for one that is refused. */
  const sets: [folder: string, set?: Gathered][] = [];
  const hasTitled = new Set(
    runs.flatMap(({ playlist, scripts }) => (playlist?.title ? folderOf(scripts[0].file) : [])),
  );
  for (const { scripts, playlist, faults } of runs) {
    const [{ file }] = scripts;
    if (playlist?.title === "" && hasTitled.has(folderOf(file))) {
      const message = "skipped: it names no game, and the set's script does not chain to it";
      reading.problems.push({ severity: "warning", file, message });
      continue;
    }
    reading.problems.push(...faults);
    const set =
      playlist && tryOrReport(reading.problems, () => scriptedSet(playlist, scripts, find, reading));
    sets.push([folderOf(file), set]);
    if (set) sources.push(set);
  }

  const named = new Set(sets.flatMap(([, set]) => set?.gathered.from ?? []));
  const unnamed = files.filter((one) => !one.isScript && !named.has(one));
  if (unnamed.length === 0) return sources;
  /** By their map, the levels of the packs so far. */
  const held = new Map<string, { file: string; level: Cc2Level }[]>();
  function addOwners(some: Source[]): void {
    for (const { file, pack } of some.filter((source) => source.kind === "levels")) {
      for (const level of pack.levels as Cc2Level[]) append(held, mapKey(level), { file, level });
    }
  }
  addOwners([...cartridges, ...sources]);
  const withMapOf = ({ level }: Cc2File): { file: string; level: Cc2Level }[] =>
    (level && held.get(mapKey(level))) ?? [];
  const ownerOf = (one: Cc2File): string | undefined =>
    withMapOf(one).find(({ level }) => isSameLevel(level, one.level!))?.file;
  const addSolution = (one: Cc2File, packFile?: string): unknown =>
    sources.push(Object.assign(one, { packFile }));

  const loose: Cc2File[] = [];
  for (const one of unnamed) {
    const [folder, set] = sets.find(([above]) => isInside(one.file, above)) ?? [];
    const owner = isOnePack || set ? ownerOf(one) : undefined;
    if (owner) addSolution(one, owner);
    else if (folder === undefined && isOnePack && one.level?.replays[0] && withMapOf(one).length > 0) {
      const message = "only its replay is taken: it is another version of a level of the pack";
      reading.problems.push({ severity: "warning", file: one.file, message });
      addSolution(one, withMapOf(one)[0].file);
    } else if (folder === undefined) loose.push(one);
    else if (set) {
      set.gathered.problems.push({
        severity: "warning",
        file: one.file,
        message: "skipped: the script does not name it",
      });
      set.gathered.hasUnused = true;
    }
  }
  // Among many packs, two may share a level. So a folder is solutions only if all of it is.
  for (const group of isOnePack ? [loose] : byOutermostFolder(loose)) {
    const owners = group.map(ownerOf);
    if (owners.every(Boolean)) group.forEach((one, at) => addSolution(one, owners[at]));
    else {
      const made = loosePack(group, reading);
      addOwners(made);
      for (const source of made) sources.push(source);
    }
  }
  return sources;
}
