/** What the page shows beside the screen: the counters, the hint, and what the active player carries. */
import { io, play, Register, showCounter, showPlayer, showSlot, text } from "../console.ts";
import { cellX, cellY } from "../grid.ts";
import { itemPicture } from "./draw/figures.ts";
import { Counter, Item, Terrain } from "./layout.ts";
import { actors, is, State } from "./rules/actors.ts";
import { target, terrain } from "./rules/board.ts";
import { isTimed, secondsLeft } from "./rules/clock.ts";
import { KEY_COLOURS, keyCount, MAX_TOOLS, toolAt, YELLOW_TELEPORT } from "./rules/inventory.ts";
import { bonus, chipsRequired } from "./rules/items.ts";
import { followed } from "./rules/players.ts";

const NO_LIMIT = -1;
/** The hint register's number for a level's first hint tile. */
const FIRST_HINT = 2;
/** What happens more cells than this from the player is out of view, and makes no sound. */
const EARSHOT = 5;
const KEY_NAMES = [text("Red key"), text("Blue key"), text("Yellow key"), text("Green key")];

// The inventory on the panel. No player starts with -1.
let shownKeys = 0;
let shownTools = -1;

function toolName(tool: number): number {
  // prettier-ignore
  switch (tool) {
    case Item.Skates: return text("Skates");
    case Item.SuctionBoots: return text("Suction boots");
    case Item.FireBoots: return text("Fire boots");
    case Item.Flippers: return text("Flippers");
    case Item.Dynamite: return text("Dynamite");
    case Item.Helmet: return text("Helmet");
    case Item.HikingBoots: return text("Hiking boots");
    case Item.LightningBolt: return text("Lightning bolt");
    case Item.BowlingBall: return text("Bowling ball");
    case Item.RailPass: return text("Rail pass");
    case Item.Foil: return text("Foil");
    case Item.Eye: return text("Eye");
    case Item.Bribe: return text("Bribe");
    case Item.SpeedBoots: return text("Speed boots");
    case Item.Hook: return text("Hook");
    case YELLOW_TELEPORT: return text("Yellow teleport");
    default: return text("Tool");
  }
}

function showInventory(): void {
  shownKeys = actors[followed].keys;
  shownTools = actors[followed].tools;
  for (let colour = 0; colour < KEY_COLOURS; colour++)
    showSlot(colour, KEY_NAMES[colour], itemPicture(Item.RedKey + colour), keyCount(followed, colour));
  for (let place = 0; place < MAX_TOOLS; place++) {
    const tool = toolAt(followed, place);
    showSlot(KEY_COLOURS + place, toolName(tool), itemPicture(tool), tool === Item.None ? 0 : 1);
  }
}

export function showPanel(): void {
  const { cell, keys, tools } = actors[followed];
  showCounter(Counter.Time, text("Time"), isTimed ? secondsLeft() : NO_LIMIT);
  showCounter(Counter.Chips, text("Chips"), chipsRequired);
  showCounter(Counter.Bonus, text("Bonus"), bonus);
  showPlayer(cellX[cell], cellY[cell]);
  io[Register.Hint] =
    terrain[cell] === Terrain.Hint && !is(followed, State.Moving) ? FIRST_HINT + target[cell] : 0;
  if (keys !== shownKeys || tools !== shownTools) showInventory();
}

export function playAt(cell: number, effect: number): void {
  const dx = Math.abs(cellX[cell] - io[Register.PlayerX]);
  if (dx <= EARSHOT && Math.abs(cellY[cell] - io[Register.PlayerY]) <= EARSHOT) play(effect);
}
