/** Levels as cards with a picture, in pages of a size that any browser handles. */
import type { JSX } from "preact";
import { levelTitle } from "../play/naming.ts";
import { describeWin } from "../play/cards.ts";
import { Button, Icon } from "../ui/widgets.tsx";
import { LevelPicture } from "./pictures.tsx";
import { progressIn, type ShelfPack } from "./shelf.ts";

const PAGE_SIZE = 200;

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

export function describeBest(pack: ShelfPack, level: number): string | undefined {
  const win = progressIn(pack).best(level);
  return win && (describeWin(win, pack.cartridge.rom) || "Solved") + (win.assisted ? " · assisted" : "");
}

export function CardContent({ pack, level, number = level, mark, note }: CardProps): JSX.Element {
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

function pageOf({ keys }: ShelfPack, level: number): [number, number] {
  const first = level - ((level - 1) % PAGE_SIZE);
  return [first, Math.min(keys.length, first + PAGE_SIZE - 1)];
}

/** The page that has `level`. */
export function LevelGrid({
  pack,
  level,
  card,
}: LevelProps & { card: (level: number) => JSX.Element }): JSX.Element {
  const [first, last] = pageOf(pack, level);
  return (
    <ul class="level-grid">
      {Array.from({ length: last - first + 1 }, (_, index) => (
        <li key={`${pack.id}/${first + index}`}>{card(first + index)}</li>
      ))}
    </ul>
  );
}

/** Turns pages round in a ring, so that neither button is ever dead. */
export function Pager({
  pack,
  level,
  turnTo,
}: LevelProps & { turnTo: (level: number) => void }): JSX.Element | null {
  const [[first, last], count] = [pageOf(pack, level), pack.keys.length];
  if (count <= PAGE_SIZE) return null;
  const [earlier] = pageOf(pack, first - 1 || count);
  return (
    <div class="row pager" data-repeats>
      <Button label="Earlier levels" run={() => turnTo(earlier)} icon="left" kind="square" />
      {`${first}–${last} of ${count}`}
      <Button label="Later levels" run={() => turnTo((last % count) + 1)} icon="right" kind="square" />
    </div>
  );
}
