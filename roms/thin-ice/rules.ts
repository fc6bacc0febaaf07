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

export let penguin = 0;
export let facing = DOWN;
export let fish = 0;
export let moves = 0;
/** The steps onto ice that are still to be made. The ice under the penguin has had its step. */
export let iceLeft = 0;

// The last move. It took the penguin, or the snowball that it kicked, from one cell to another.
export let lastMove = Move.Refused;
export let movedFrom = 0;
export let movedTo = 0;
export let movedOnFrame = 0;

export function begin(): void {
  penguin = start;
  for (let cell = 0; cell < width * height; cell++) iceLeft += layersAt(cell);
}

function canStandOn(cell: number): boolean {
  if (things[cell] === Thing.Igloo) return iceLeft === 0;
  return ground[cell] !== Ground.Water && (things[cell] === Thing.None || things[cell] === Thing.Fish);
}

/** The first cell in a direction that is not water. */
function shore(direction: number): number {
  let cell = neighbour(penguin, direction);
  while (ground[cell] === Ground.Water) cell = neighbour(cell, direction);
  return cell;
}

/** What an arrow would do. */
function moveFor(direction: number): Move {
  const next = neighbour(penguin, direction);
  if (things[next] === Thing.Snowball)
    return things[neighbour(next, direction)] === Thing.None ? Move.Kick : Move.Refused;
  if (ground[next] === Ground.Water)
    return fish > 0 && canStandOn(shore(direction)) ? Move.Swim : Move.Refused;
  if (!canStandOn(next)) return Move.Refused;
  return ground[next] === Ground.SlickIce ? Move.Slide : Move.Walk;
}

function kick(): void {
  movedFrom = movedTo = neighbour(penguin, facing);
  things[movedFrom] = Thing.None;
  while (ground[movedTo] !== Ground.Water && things[neighbour(movedTo, facing)] === Thing.None)
    movedTo = neighbour(movedTo, facing);
  play(sound("roll"));
  if (ground[movedTo] === Ground.Water) {
    ground[movedTo] = Ground.ThinIce;
    iceLeft++;
    play(sound("freeze"));
  } else things[movedTo] = Thing.Snowball;
}

function leave(): void {
  if (ground[penguin] === Ground.ThinIce) {
    ground[penguin] = Ground.Water;
    play(sound("step-sink"));
  } else if (ground[penguin] === Ground.ThickIce) ground[penguin] = Ground.ThinIce;
}

function arrive(): void {
  if (layersAt(penguin) > 0) {
    play(--iceLeft === 0 ? sound("open") : sound("step-ice"));
  } else if (lastMove === Move.Walk) play(sound("step"));
  if (things[penguin] === Thing.Fish) {
    things[penguin] = Thing.None;
    fish++;
    play(sound("gulp"));
  }
}

function travel(): void {
  movedFrom = penguin;
  leave();
  penguin = shore(facing);
  while (ground[penguin] === Ground.SlickIce && canStandOn(neighbour(penguin, facing)))
    penguin = neighbour(penguin, facing);
  movedTo = penguin;
  if (lastMove === Move.Slide) play(sound("slide"));
  if (lastMove === Move.Swim) {
    fish--;
    play(sound("swim"));
  }
  arrive();
}

export function tryMove(direction: number): void {
  facing = direction;
  lastMove = moveFor(direction);
  movedOnFrame = io[Register.Frame];
  if (lastMove === Move.Refused) return play(sound("bump"));
  moves++;
  if (lastMove === Move.Kick) kick();
  else travel();
}

export function isHome(): boolean {
  return things[penguin] === Thing.Igloo;
}

export function isStranded(): boolean {
  for (let direction = 0; direction < 4; direction++) if (moveFor(direction) !== Move.Refused) return false;
  return true;
}
