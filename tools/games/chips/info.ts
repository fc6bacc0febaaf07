/** Chip's Challenge, as far as the page must know it before the first move. */
import { Header, TICKS_PER_SECOND } from "../../../roms/chips/layout.ts";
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
  // The ROM's score is the number of ticks. A level with no time limit has a limit of 0.
  points({ score }, { data }) {
    const numberAt = (at: number): number => data[at] | (data[at + 1] << 8);
    const secondsLeft = Math.max(0, numberAt(Header.Time) - Math.floor(score / TICKS_PER_SECOND));
    return 500 * numberAt(Header.Number) + 10 * secondsLeft;
  },
};
