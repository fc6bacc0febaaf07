/** A pack's solutions as SuperCC's files, one for each level. */
import type { SolutionFormat } from "../../../game/game.ts";
import { encodeUtf8 } from "../../../io/text.ts";
import { datNumber } from "../formats/write.ts";
import type { ChipsPack } from "../level.ts";
import { winningRoute } from "./playing.ts";
import { type Route, routeFileName, writeRouteFile } from "./route-file.ts";

export const routeFormat: SolutionFormat<ChipsPack, Route> = {
  id: "json",
  name: "SuperCC",
  about: "A zip with a route for each level.",
  record: winningRoute,
  write: (_, bests) => encodeUtf8(writeRouteFile([...bests.values()][0][0])),
  levelFileName({ levels }, level, { rules }) {
    return routeFileName(datNumber(levels[level - 1], level - 1), levels[level - 1].title, rules);
  },
};
