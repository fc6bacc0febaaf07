/** The kinds of actor, and the groups that the rules speak of. */
import { Actor } from "../layout.ts";

/** Each group is a range. */
// prettier-ignore
export enum Kind {
  None,
  Chip, Melinda, MirrorChip, MirrorMelinda,
  DirtBlock, IceBlock, ArrowBlock,
  Bug, Paramecium, Glider, Fireball, Ball, Walker, Blob, RedTeeth, BlueTeeth, Mimic, BlueTank, YellowTank,
  Rover, Ghost, BowlingBall, Dynamite,
  Splash, Explosion,
}

/** Indexed by `Kind`. */
// prettier-ignore
const MAP_CODES = [
  Actor.None,
  Actor.Chip, Actor.Melinda, Actor.MirrorChip, Actor.MirrorMelinda,
  Actor.DirtBlock, Actor.IceBlock, Actor.ArrowBlock,
  Actor.Bug, Actor.Paramecium, Actor.Glider, Actor.Fireball, Actor.Ball, Actor.Walker, Actor.Blob, Actor.RedTeeth,
  Actor.BlueTeeth, Actor.Mimic, Actor.BlueTank, Actor.YellowTank,
  Actor.Rover, Actor.Ghost,
];

export function kindFor(code: Actor): Kind {
  for (let kind = 0; kind < MAP_CODES.length; kind++) if (MAP_CODES[kind] === code) return kind;
  return Kind.Explosion;
}

export function isPlayer(kind: Kind): boolean {
  return kind === Kind.Chip || kind === Kind.Melinda;
}

export function isMale(kind: Kind): boolean {
  return kind === Kind.Chip || kind === Kind.MirrorChip;
}

export function isFemale(kind: Kind): boolean {
  return kind === Kind.Melinda || kind === Kind.MirrorMelinda;
}

/** A player or a mirror. */
export function isPerson(kind: Kind): boolean {
  return kind >= Kind.Chip && kind <= Kind.MirrorMelinda;
}

export function isBlock(kind: Kind): boolean {
  return kind >= Kind.DirtBlock && kind <= Kind.ArrowBlock;
}

export function isCommonMonster(kind: Kind): boolean {
  return kind >= Kind.Bug && kind <= Kind.YellowTank;
}

export function isTank(kind: Kind): boolean {
  return kind === Kind.BlueTank || kind === Kind.YellowTank;
}

export function isRemains(kind: Kind): boolean {
  return kind >= Kind.Splash;
}

/** Kept out by most items, and by dirt, doors and the like. */
export function isLowly(kind: Kind): boolean {
  return isCommonMonster(kind) || kind === Kind.DirtBlock || kind === Kind.Dynamite;
}

/** Never takes an item. */
export function isHandless(kind: Kind): boolean {
  return kind === Kind.IceBlock || kind === Kind.ArrowBlock;
}

export function isPusher(kind: Kind): boolean {
  return isPerson(kind) || isHandless(kind) || kind === Kind.YellowTank || kind === Kind.Rover;
}

/** Exposes blue and hidden walls. */
export function isProber(kind: Kind): boolean {
  return isPerson(kind) || isHandless(kind) || kind === Kind.BowlingBall;
}

/** Players and ghosts keep their freedom to act in a closed trap. */
export function isTrappable(kind: Kind): boolean {
  return !isPlayer(kind) && kind !== Kind.Ghost;
}
