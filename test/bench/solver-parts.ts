/** The searches and guides that the solver's benchmark can take away, to show what each is worth. */
import { Feature } from "../../tools/games/sokoban/solver/guides/features.ts";
import { STRATEGIES } from "../../tools/games/sokoban/solver/search/strategies.ts";

/** In the order of `STRATEGIES`. */
const SEARCHES = ["push-steps", "pull-steps", "long-pulls", "parking", "greedy"];

function dropFeatures(...features) {
  const isKept = (feature) => !features.includes(feature);
  for (const strategy of STRATEGIES) {
    strategy.advisors = strategy.advisors.filter(isKept);
    for (const ordering of strategy.orderings) {
      ordering.cell = ordering.cell.filter(isKept);
      for (const feature of features) delete ordering.weights[feature];
    }
  }
}

export const PARTS = {
  ...Object.fromEntries(SEARCHES.map((name, index) => [name, () => STRATEGIES.splice(index, 1)])),
  census: () => STRATEGIES.forEach((strategy) => (strategy.isGreedy = true)),
  plan: () => STRATEGIES.forEach((strategy) => delete strategy.isPlanned),
  // The first advisor packs. With none at all, a search would make no long moves.
  advisors: () => STRATEGIES.forEach((strategy) => (strategy.advisors = strategy.advisors.slice(0, 1))),
  hotspots: () => dropFeatures(Feature.Hotspots),
  stranded: () => dropFeatures(Feature.Stranded),
  "early-targets": () => dropFeatures(Feature.Loose, Feature.Early),
  unreached: () => dropFeatures(Feature.Unreached),
};
