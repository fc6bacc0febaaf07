/** Applies the files that go with a pack: settings (DAC), credits (CCX) and solutions (TWS, LURD). */
import { baseName, stem } from "../../../core/file-names.ts";
import type { ChipsPack, ChipsRules, Pack, SokobanLevel } from "../../../core/pack.ts";
import { attempt, type Reading } from "../../../core/reading.ts";
import type { Levels, Source } from "../../../core/recognise.ts";
import { quoted } from "../../../core/text.ts";
import { readLurdText } from "../../sokoban/formats/lurd.ts";
import { applyCcx } from "./ccx.ts";
import { attachSolutions } from "./tws.ts";

type SourceOf<Kind> = Source & { kind: Kind };

function ofKind<Kind extends Source["kind"]>(sources: Source[], kind: Kind): SourceOf<Kind>[] {
  return sources.filter((source): source is SourceOf<Kind> => source.kind === kind);
}

/** The pack with the same name but for its extension; failing that, all of them. */
function packsFor(file: string, packs: Levels[]): Levels[] {
  const namesake = packs.find((levels) => stem(levels.file).toLowerCase() === stem(file).toLowerCase());
  return namesake ? [namesake] : packs;
}

function applyDacs(
  sources: Source[],
  packs: Levels[],
  wanted: ChipsRules,
  reading: Reading,
): ChipsRules | undefined {
  const settled = new Set<Pack>();
  let rules: ChipsRules | undefined;
  // A pack often comes with a DAC for each ruleset.
  const rank = ({ dac }: SourceOf<"dac">): number => (dac.rules === wanted ? 0 : 1);
  for (const { file, dac } of ofKind(sources, "dac").sort((first, second) => rank(first) - rank(second))) {
    const pack = packs.find(
      (levels) => baseName(levels.file).toLowerCase() === dac.packName.toLowerCase(),
    )?.pack;
    if (pack?.game !== "chips") {
      const message = `these settings are for ${quoted(dac.packName)}, which is not among the files`;
      reading.problems.push({ severity: "error", file, message });
    } else if (!settled.has(pack)) {
      settled.add(pack);
      pack.lastLevel = dac.lastLevel;
      pack.usePasswords = dac.usePasswords;
      rules ??= dac.rules;
    }
  }
  return rules;
}

/** Returns the rules to play by. The levels still have the numbers that their own files gave them. */
export function applyChipsFiles(
  sources: Source[],
  all: ChipsPack,
  option: ChipsRules | undefined,
  reading: Reading,
): ChipsRules {
  const packs = ofKind(sources, "levels");
  for (const { file, text } of ofKind(sources, "ccx")) {
    const [{ pack }, other] = packsFor(file, packs);
    if (other)
      reading.problems.push({ severity: "warning", file, message: "no pack has the name of these credits" });
    else if (pack.game === "chips") attempt(reading.problems, () => applyCcx(pack, text, file));
  }
  const solved: ChipsRules[] = [];
  for (const { file, tws } of ofKind(sources, "tws")) {
    if (attachSolutions(all, tws, reading.problems, file) > 0) solved.push(tws.rules);
  }
  const likely = solved.includes(all.rules) ? all.rules : (solved[0] ?? all.rules);
  const set = applyDacs(sources, packs, option ?? likely, reading);
  return option ?? set ?? likely;
}

function placesOf({ places, pack }: Levels): (SokobanLevel | null)[] {
  return places ?? (pack.game === "sokoban" ? pack.levels : []);
}

export function applySokobanFiles(sources: Source[], reading: Reading): void {
  const packs = ofKind(sources, "levels");
  for (const { file, text } of ofKind(sources, "lurd")) {
    const places = packsFor(file, packs).flatMap(placesOf);
    readLurdText(text, { ...reading, file }, places.length).forEach((moves, index) => {
      const records = places[index]?.records;
      if (!moves || !records || records.some((record) => record.moves === moves)) return;
      records.push({ title: "Solution", notes: "", moves });
    });
  }
}
