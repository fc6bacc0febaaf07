/** The rules of Thin Ice. A move takes effect at once, and `draw.ts` plays it out afterwards. */
import { io, play, Register, sound } from "tilecart/console";
import { DOWN, Ground, ground, height, layersAt, neighbour, start, Thing, things, width } from "./pond.ts";

export enum Move {
  Refused,
  Walk,
  Slide,
  Swim,
  Kick,
}

export const penguin = { cell: 0, facing: DOWN, fish: 0 };
export let moves = 0;
/** The steps onto ice that are still to be made. The ice under the penguin has had its step. */
export let iceLeft = 0;

/** The last move. It took the penguin, or the snowball that it kicked, from one cell to another. */
export const last = { move: Move.Refused, from: 0, to: 0, frame: 0 };

export function begin(): void {
  penguin.cell = start;
  for (let cell = 0; cell < width * height; cell++) iceLeft += layersAt(cell);
}

function canStandOn(cell: number): boolean {
  if (things[cell] === Thing.Igloo) return iceLeft === 0;
  return ground[cell] !== Ground.Water && (things[cell] === Thing.None || things[cell] === Thing.Fish);
}

/** The first cell in a direction that is not water. */
function shore(direction: number): number {
  let cell = neighbour(penguin.cell, direction);
  while (ground[cell] === Ground.Water) cell = neighbour(cell, direction);
  return cell;
}

/** What an arrow would do. */
function moveFor(direction: number): Move {
  const next = neighbour(penguin.cell, direction);
  if (things[next] === Thing.Snowball)
    return things[neighbour(next, direction)] === Thing.None ? Move.Kick : Move.Refused;
  if (ground[next] === Ground.Water)
    return penguin.fish > 0 && canStandOn(shore(direction)) ? Move.Swim : Move.Refused;
  if (!canStandOn(next)) return Move.Refused;
  return ground[next] === Ground.SlickIce ? Move.Slide : Move.Walk;
}

function kick(): void {
  last.from = last.to = neighbour(penguin.cell, penguin.facing);
  things[last.from] = Thing.None;
  while (ground[last.to] !== Ground.Water && things[neighbour(last.to, penguin.facing)] === Thing.None)
    last.to = neighbour(last.to, penguin.facing);
  play(sound("roll"));
  if (ground[last.to] === Ground.Water) {
    ground[last.to] = Ground.ThinIce;
    iceLeft++;
    play(sound("freeze"));
  } else things[last.to] = Thing.Snowball;
}

function leave(): void {
  if (ground[penguin.cell] === Ground.ThinIce) {
    ground[penguin.cell] = Ground.Water;
    play(sound("step-sink"));
  } else if (ground[penguin.cell] === Ground.ThickIce) ground[penguin.cell] = Ground.ThinIce;
}

function arrive(): void {
  if (layersAt(penguin.cell) > 0) {
    play(--iceLeft === 0 ? sound("open") : sound("step-ice"));
  } else if (last.move === Move.Walk) play(sound("step"));
  if (things[penguin.cell] === Thing.Fish) {
    things[penguin.cell] = Thing.None;
    penguin.fish++;
    play(sound("gulp"));
  }
}

function travel(): void {
  last.from = penguin.cell;
  leave();
  penguin.cell = shore(penguin.facing);
  while (ground[penguin.cell] === Ground.SlickIce && canStandOn(neighbour(penguin.cell, penguin.facing)))
    penguin.cell = neighbour(penguin.cell, penguin.facing);
  last.to = penguin.cell;
  if (last.move === Move.Slide) play(sound("slide"));
  if (last.move === Move.Swim) {
    penguin.fish--;
    play(sound("swim"));
  }
  arrive();
}

export function tryMove(direction: number): void {
  penguin.facing = direction;
  last.move = moveFor(direction);
  last.frame = io[Register.Frame];
  if (last.move === Move.Refused) return play(sound("bump"));
  moves++;
  if (last.move === Move.Kick) kick();
  else travel();
}

export function isHome(): boolean {
  return things[penguin.cell] === Thing.Igloo;
}

export function isStranded(): boolean {
  for (let direction = 0; direction < 4; direction++) if (moveFor(direction) !== Move.Refused) return false;
  return true;
}
