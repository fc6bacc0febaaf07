/** A level as a card with a picture. */
import type { JSX } from "preact";
import { levelTitle, numberOf, type ShelfPack } from "../../model/pack.ts";
import { distinctBests } from "../../model/recording.ts";
import { Icon } from "../../ui/widgets.tsx";
import { progressIn } from "../app.ts";
import { describeWin, originOf } from "../play/cards.ts";
import { LevelPicture } from "./pictures.tsx";

export interface LevelProps {
  pack: ShelfPack;
  level: number;
}

interface CardProps extends LevelProps {
  /** Shown on the picture. */
  number?: number;
  mark?: "solved" | "locked";
  note?: string;
}

export function markOf(pack: ShelfPack, level: number): CardProps["mark"] {
  const progress = progressIn(pack);
  return progress.isSolved(level) ? "solved" : progress.isLocked(level) ? "locked" : undefined;
}

/** It has a line for each of the level's bests. */
export function describeBest(pack: ShelfPack, level: number): string | undefined {
  const lines = distinctBests(progressIn(pack).bests(level), pack.game).map(({ win }) =>
    [describeWin(win, pack) || "Solved", originOf(win)].filter(Boolean).join(" · "),
  );
  return lines.join("\n") || undefined;
}

export function CardContent({
  pack,
  level,
  number = numberOf(pack, level),
  mark,
  note,
}: CardProps): JSX.Element {
  return (
    <>
      <span class={`level-picture ${mark ?? ""}`}>
        <LevelPicture pack={pack} level={level} part="map" />
        <span class="level-number">{`${number} `}</span>
        {mark && <Icon name={mark === "solved" ? "check" : "lock"} />}
      </span>
      <b>{levelTitle(pack, level)}</b>
      {mark && <span class="visually-hidden">{`, ${mark} `}</span>}
      {note && <small>{note}</small>}
    </>
  );
}
