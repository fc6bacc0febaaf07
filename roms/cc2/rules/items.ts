/** Taking and dropping things, and the chips and bonus that they count towards. */
import { sound } from "../../console.ts";
import { Flag, Item, Terrain } from "../layout.ts";
import { playAt } from "../panel.ts";
import { actors, create, remove } from "./actors.ts";
import { hasFlag, isCc1Boot, isKey, isTool, item, occupant, terrain } from "./board.ts";
import { addTime, takeTime, togglePause } from "./clock.ts";
import { Death, destroy, noteDeath } from "./endings.ts";
import {
  addKeys,
  addTool,
  has,
  MAX_TOOLS,
  placeOf,
  removeTool,
  toolAt,
  toolCount,
  YELLOW_TELEPORT,
} from "./inventory.ts";
import { isHandless, isPerson, isPlayer, Kind } from "./kinds.ts";
import { attempt } from "./movement.ts";
import { isDown } from "./power.ts";
import { addStop } from "./teleports.ts";

/** Doubling stops here, well short of what a register holds. */
const MAX_BONUS = 999_999_999;
const FLAG_POINTS = [10, 100, 1000];

export let chipsRequired = 0;
export let bonus = 0;

export function requireChip(): void {
  chipsRequired++;
}

/** The ball is used up even if it cannot set off. The cell reacts to its leaving, unless it is a black button. */
function bowl(slot: number): boolean {
  const { cell, facing } = actors[slot];
  const wasDown = isDown[cell];
  const ball = create(Kind.BowlingBall, cell, facing);
  const isRolling = attempt(ball, facing);
  if (!isRolling) remove(ball);
  occupant[cell] = slot;
  isDown[cell] = wasDown;
  return isRolling;
}

/** Drops the oldest tool, and says whether that worked. */
export function dropTool(slot: number): boolean {
  const { cell } = actors[slot];
  const tool = toolAt(slot, 0);
  const hasRoom = tool === YELLOW_TELEPORT ? terrain[cell] === Terrain.Floor : item[cell] === Item.None;
  if (!hasRoom || hasFlag(Flag.Cc1Boots)) return false;
  removeTool(slot, 0);
  playAt(cell, sound("drop"));
  if (tool === Item.BowlingBall) return bowl(slot);
  if (occupant[cell] !== slot) noteDeath(Death.Hang);
  if (tool !== YELLOW_TELEPORT) item[cell] = tool;
  else {
    terrain[cell] = Terrain.YellowTeleport;
    addStop(cell);
  }
  return true;
}

/** The tool has been lifted from the cell, so that an older one can be dropped in its place. */
export function takeTool(slot: number, tool: number): boolean {
  if (toolCount(slot) === MAX_TOOLS && !dropTool(slot)) return false;
  addTool(slot, tool);
  playAt(actors[slot].cell, sound("boots"));
  return true;
}

function meetTool(slot: number, tool: Item): void {
  const { cell } = actors[slot];
  const hasCc1Boots = hasFlag(Flag.Cc1Boots);
  if (hasCc1Boots && !isCc1Boot(tool)) return;
  item[cell] = Item.None;
  if (!(hasCc1Boots && has(slot, tool)) && !takeTool(slot, tool)) item[cell] = tool;
}

export function meetBomb(slot: number): void {
  if (actors[slot].kind === Kind.Ghost) return;
  item[actors[slot].cell] = Item.None;
  destroy(slot, Death.Bombed);
}

/** Applies a key or a counted item, and says whether the actor takes it. */
function collect(slot: number, thing: Item): boolean {
  const { kind } = actors[slot];
  if (isKey(thing)) {
    if (thing === Item.RedKey && !isPerson(kind)) return false;
    addKeys(slot, thing - Item.RedKey, 1);
    return true;
  }
  switch (thing) {
    case Item.Flag10:
    case Item.Flag100:
    case Item.Flag1000:
    case Item.FlagDouble:
      if (isPlayer(kind))
        bonus = Math.min(
          MAX_BONUS,
          bonus + (thing === Item.FlagDouble ? bonus : FLAG_POINTS[thing - Item.Flag10]),
        );
      return kind !== Kind.Ghost;
  }
  if (!isPlayer(kind)) return false;
  if (thing === Item.TimeBonus) addTime();
  else if (thing === Item.TimePenalty) takeTime();
  else chipsRequired = Math.max(0, chipsRequired - 1);
  return true;
}

function soundOf(thing: Item): number {
  if (isKey(thing)) return sound("key");
  if (thing === Item.Chip || thing === Item.ExtraChip || thing === Item.GreenChip) return sound("chip");
  return thing === Item.TimePenalty ? sound("thief") : sound("bonus");
}

/** The actor arrives on an item that is not inert. */
export function meetItem(slot: number): void {
  const { cell, kind } = actors[slot];
  const thing = item[cell];
  if (thing === Item.RedBomb || thing === Item.GreenBomb) meetBomb(slot);
  else if (isHandless(kind)) return;
  else if (isTool(thing)) meetTool(slot, thing);
  else if (thing === Item.Stopwatch) {
    if (!isPerson(kind)) return;
    togglePause();
    playAt(cell, sound("tick"));
  } else if (collect(slot, thing)) {
    item[cell] = Item.None;
    playAt(cell, soundOf(thing));
  }
}

export function meetThief(slot: number, takesKeys: boolean): void {
  const actor = actors[slot];
  if (has(slot, Item.Bribe)) removeTool(slot, placeOf(slot, Item.Bribe));
  else if (!isPlayer(actor.kind)) return;
  else {
    if (takesKeys) actor.keys = 0;
    else actor.tools = 0;
    bonus >>= 1;
  }
  playAt(actor.cell, sound("thief"));
}
