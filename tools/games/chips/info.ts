/** Chip's Challenge, as far as the page must know it before the first move. */
import { Header } from "../../../roms/chips/layout.ts";
import type { GameInfo } from "../../core/game.ts";

export const CHIPS: GameInfo = {
  id: "chips",
  name: "Chip's Challenge",
  rulesets: [
    { id: "ms", name: "MS", code: 1 },
    { id: "lynx", name: "Lynx", code: 2 },
  ],
  // A level's number says where it is in its pack, not what it is.
  levelIdentity: (data) => data.slice().fill(0, Header.Number, Header.Number + 2),
};
