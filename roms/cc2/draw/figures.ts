/** How items and actors look. */
import { picture, TILE_SIZE } from "../../console.ts";
import { Pace, phase } from "../../pace.ts";
import { Item, Terrain } from "../layout.ts";
import { actors, is, Slide, State } from "../rules/actors.ts";
import { isKey, terrain } from "../rules/board.ts";
import { roverPhase } from "../rules/deciding.ts";
import { FUSE } from "../rules/dynamite.ts";
import { REMAINS_LIFE } from "../rules/endings.ts";
import { YELLOW_TELEPORT } from "../rules/inventory.ts";
import { isBlock, isFemale, isPerson, isPlayer, isRemains, Kind } from "../rules/kinds.ts";
import { followed } from "../rules/players.ts";
import { artFacing, framesAhead } from "./animation.ts";
import { COLOUR_FRAMES } from "./ground.ts";

// How many frames the art has: for each facing, or in all.
const POSES = 3;
const MONSTER_FRAMES = 2;
const REMAINS_FRAMES = 3;
const FUSE_FRAMES = 4;

// These follow the order of `Kind`.
const PEOPLE = [picture("player"), picture("heroine"), picture("mirror-player"), picture("mirror-heroine")];
const BLOCKS = [picture("block"), picture("ice-block"), picture("arrow-block")];
// prettier-ignore
const MONSTERS = [
  picture("bug"), picture("paramecium"), picture("glider"), picture("fireball"), picture("ball"), picture("walker"),
  picture("blob"), picture("teeth"), picture("blue-teeth"), picture("mimic"), picture("tank"), picture("yellow-tank"),
  picture("rover"), picture("ghost"),
];

/** 0 for no item. */
export function itemPicture(thing: number): number {
  if (isKey(thing)) return picture("key") + COLOUR_FRAMES[thing - Item.RedKey];
  // prettier-ignore
  switch (thing) {
    case Item.Chip: case Item.ExtraChip: return picture("chip");
    case Item.GreenChip: return picture("green-chip");
    case Item.RedBomb: return picture("bomb");
    case Item.GreenBomb: return picture("green-bomb");
    case Item.TimeBonus: return picture("time-bonus");
    case Item.TimePenalty: return picture("time-penalty");
    case Item.Stopwatch: return picture("stopwatch");
    case Item.Flag10: return picture("flag");
    case Item.Flag100: return picture("flag-100");
    case Item.Flag1000: return picture("flag-1000");
    case Item.FlagDouble: return picture("flag-double");
    case Item.Flippers: return picture("boots");
    case Item.FireBoots: return picture("fire-boots");
    case Item.Skates: return picture("skates");
    case Item.SuctionBoots: return picture("suction-boots");
    case Item.HikingBoots: return picture("hiking-boots");
    case Item.SpeedBoots: return picture("speed-boots");
    case Item.Dynamite: return picture("dynamite");
    case Item.Helmet: return picture("helmet");
    case Item.LightningBolt: return picture("lightning-bolt");
    case Item.BowlingBall: return picture("bowling-ball");
    case Item.RailPass: return picture("rail-pass");
    case Item.Foil: return picture("foil");
    case Item.Eye: return picture("eye");
    case Item.Bribe: return picture("bribe");
    case Item.Hook: return picture("hook");
    case YELLOW_TELEPORT: return picture("yellow-teleport");
    default: return 0;
  }
}

/** The pixels that an actor has still to go into its cell. Remains stay where the actor died. */
export function behind(slot: number): number {
  const { kind, cooldown, duration } = actors[slot];
  const left = isRemains(kind) || kind === Kind.None ? cooldown : cooldown - framesAhead();
  return left > 0 ? Math.floor((left * TILE_SIZE) / duration) : 0;
}

/** A walker changes foot twice a cell. A player who waits looks at us. */
function personPicture(slot: number): number {
  const { kind, cell, facing, slide } = actors[slot];
  const toGo = behind(slot);
  if (isPlayer(kind) && terrain[cell] === Terrain.Water && toGo < TILE_SIZE / 2)
    return (isFemale(kind) ? picture("heroine-swimmer") : picture("swimmer")) + artFacing(facing);
  if (isPlayer(kind) && slot !== followed && !is(slot, State.Moving) && slide === Slide.None)
    return isFemale(kind) ? picture("heroine-front") : picture("hero-front");
  const pose = toGo === 0 || slide !== Slide.None ? 0 : toGo > TILE_SIZE / 2 ? 1 : 2;
  return PEOPLE[kind - Kind.Chip] + artFacing(facing) * POSES + pose;
}

/** 0 once remains have faded. */
export function actorPicture(slot: number, hasEye: boolean): number {
  const { kind, facing, timer } = actors[slot];
  if (isPerson(kind)) return personPicture(slot);
  if (isBlock(kind))
    return hasEye ? picture("block-clear") + kind - Kind.DirtBlock : BLOCKS[kind - Kind.DirtBlock];
  if (kind === Kind.BowlingBall) return picture("rolling-ball") + phase(Pace.Fast);
  if (kind === Kind.Dynamite)
    return picture("lit-dynamite") + Math.floor(((FUSE - timer) * FUSE_FRAMES) / FUSE);
  if (!isRemains(kind))
    return (
      MONSTERS[kind - Kind.Bug] + artFacing(facing) * MONSTER_FRAMES + (phase(Pace.Medium) % MONSTER_FRAMES)
    );
  const frame = Math.floor(((REMAINS_LIFE - timer + framesAhead()) * REMAINS_FRAMES) / REMAINS_LIFE);
  return frame < REMAINS_FRAMES
    ? (kind === Kind.Splash ? picture("splash") : picture("explosion")) + frame
    : 0;
}

/** What is drawn over the actor's picture, or 0. */
export function badgePicture(slot: number): number {
  const { kind, arrows } = actors[slot];
  if (kind === Kind.ArrowBlock) return picture("block-arrows") + arrows;
  return kind === Kind.Rover ? picture("rover-mode") + roverPhase(slot) : 0;
}
