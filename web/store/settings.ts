/** The player's preferences for playing, as plain data that can be stored. */
import * as v from "valibot";

/** Everything that a key can be bound to: its name in the settings, and its usual keys, as `keyOf` names them. */
export const COMMANDS = {
  up: { label: "Up", keys: ["ArrowUp", "KeyW"] },
  right: { label: "Right", keys: ["ArrowRight", "KeyD"] },
  down: { label: "Down", keys: ["ArrowDown", "KeyS"] },
  left: { label: "Left", keys: ["ArrowLeft", "KeyA"] },
  wait: { label: "Wait", keys: ["Space"] },
  action: { label: "Action, in games that have one", keys: ["KeyE"] },
  undo: { label: "Undo", keys: ["KeyZ", "KeyU"] },
  redo: { label: "Redo", keys: ["KeyY", "KeyX"] },
  rewind: { label: "Rewind (hold)", keys: ["Backspace", "KeyQ"] },
  restart: { label: "Restart", keys: ["KeyR"] },
  snapshot: { label: "Save a snapshot", keys: ["KeyC"] },
  snapshots: { label: "Snapshots", keys: ["KeyL"] },
  pause: { label: "Pause", keys: ["KeyP"] },
  menu: { label: "Menu", keys: ["Escape"] },
  nextLevel: { label: "Next level", keys: ["KeyN", "PageDown"] },
  previousLevel: { label: "Previous level", keys: ["KeyB", "PageUp"] },
  overview: { label: "Whole board", keys: ["KeyV"] },
  zoomIn: { label: "Zoom in on the whole board", keys: ["Digit0"] },
  zoomOut: { label: "Zoom out", keys: ["Digit9"] },
  hint: { label: "Hint (Sokoban)", keys: ["KeyH"] },
  stepMode: { label: "Step mode", keys: ["KeyT"] },
  tickBack: { label: "A tick back (Chip's)", keys: ["Comma"] },
  tickForward: { label: "A tick forward (Chip's)", keys: ["Period"] },
  halfBack: { label: "Half a move back (Chip's)", keys: ["BracketLeft"] },
  halfForward: { label: "Half a move forward (Chip's)", keys: ["BracketRight"] },
  oddStep: { label: "Odd or even step (Chip's)", keys: ["KeyO"] },
  overlay: { label: "Order and wires (Chip's)", keys: ["KeyI"] },
  slower: { label: "Slower", keys: ["Minus"] },
  faster: { label: "Faster", keys: ["Equal"] },
  mute: { label: "Mute", keys: ["KeyM"] },
  fullScreen: { label: "Full screen", keys: ["KeyF"] },
};

export type Command = keyof typeof COMMANDS;
export const COMMAND_NAMES = Object.keys(COMMANDS) as Command[];
const KEYS_PER_COMMAND = 2;
export const SPEEDS = [0.25, 0.5, 0.75, 1, 1.5, 2, 4];
const TOUCH_PADS = ["auto", "on", "off"] as const;
const SHELF_ORDERS = ["added", "played", "title", "solved", "size"] as const;

/** Each command's control on one gamepad, such as "Button 3" or "Axis 1+". */
export type PadBindings = Partial<Record<Command, string>>;

export interface Settings {
  /** The volume of the effects runs from 0 to 100. */
  volume: number;
  /** It silences the music too. */
  muted: boolean;
  music: boolean;
  /** Until it is set it is `volume`, so that music does not startle a player who had turned the sound down. */
  musicVolume: number | null;
  /** The speed of timed games is one of `SPEEDS`. */
  speed: number;
  /** In a timed game, time passes only as the player moves. */
  stepMode: boolean;
  /** The screen shows the whole board, in games that are not timed. */
  overview: boolean;
  /** Without `overview`, a large board still opens whole if its game asks for that and its cells are large enough. */
  autoOverview: boolean;
  /** The screen marks Sokoban boxes that can never reach a goal. */
  deadlockWarning: boolean;
  /** Under the MS rules a game second lasts 1.1 real ones, and nothing glides. */
  msPace: boolean;
  cellToCell: boolean;
  /** The screen numbers the monsters and draws the wires, in play and in replays. */
  playOverlay: boolean;
  replayOverlay: boolean;
  /** A pack's story opens by itself, before a level and after its win. */
  story: boolean;
  /** A pack's page lists its levels as a table. */
  levelTable: boolean;
  shelfOrder: (typeof SHELF_ORDERS)[number];
  /** "auto" shows the pad on a touch screen. */
  touchPad: (typeof TOUCH_PADS)[number];
  keys: Record<Command, string[]>;
  /** The gamepads that lack the standard layout, by their ids. */
  pads: Record<string, PadBindings>;
}

/** A key serves one command. A command that the stored settings lack gets those of its usual keys that are free. */
function readKeys(stored: Record<string, unknown>): Settings["keys"] {
  const taken = new Set<unknown>();
  const claim = (codes: unknown[]): string[] =>
    codes
      .slice(0, KEYS_PER_COMMAND)
      .filter((code): code is string => typeof code === "string" && !taken.has(code) && !!taken.add(code));
  const keys = {} as Settings["keys"];
  for (const name of COMMAND_NAMES) if (Array.isArray(stored[name])) keys[name] = claim(stored[name]);
  for (const name of COMMAND_NAMES) keys[name] ??= claim(COMMANDS[name].keys);
  return keys;
}

const FLAG = v.fallback(v.boolean(), false);
const VOLUME = v.pipe(v.number(), v.minValue(0), v.maxValue(100));
const SETTINGS = v.object({
  volume: v.fallback(VOLUME, 60),
  muted: FLAG,
  music: v.fallback(v.boolean(), true),
  musicVolume: v.fallback(v.nullable(VOLUME), null),
  speed: v.fallback(v.picklist(SPEEDS), 1),
  stepMode: FLAG,
  overview: FLAG,
  autoOverview: v.fallback(v.boolean(), true),
  deadlockWarning: FLAG,
  msPace: FLAG,
  cellToCell: FLAG,
  playOverlay: FLAG,
  replayOverlay: FLAG,
  story: v.fallback(v.boolean(), true),
  levelTable: FLAG,
  shelfOrder: v.fallback(v.picklist(SHELF_ORDERS), "added"),
  touchPad: v.fallback(v.picklist(TOUCH_PADS), "auto"),
  pads: v.fallback(v.record(v.string(), v.record(v.picklist(COMMAND_NAMES), v.string())), {}),
});

/** Whatever is missing or wrong gets its default. */
export function readSettings(value: unknown): Settings {
  const stored = Object(value);
  return { ...v.parse(SETTINGS, stored), keys: readKeys(Object(stored.keys)) };
}

export const DEFAULT_SETTINGS = readSettings({});

/** The next speed up or down, if there is one. */
export function stepSpeed(speed: number, step: number): number {
  return SPEEDS[SPEEDS.indexOf(speed) + step] ?? speed;
}

/**
 * Puts a key in one of a command's places, or empties the place. `loser` is the command that had the key. If that
 * was its only one, it gets the key that was in the place, unless that is Esc.
 */
export function bindKey(
  before: Settings["keys"],
  command: Command,
  place: number,
  key: string,
): { keys: Settings["keys"]; loser?: Command } {
  const loser = COMMAND_NAMES.find((name) => name !== command && before[name].includes(key));
  const own = before[command].map((old) => (old === key ? "" : old));
  const freed = own[place];
  own[place] = key;
  const keys = { ...before, [command]: own.filter(Boolean) };
  if (loser) keys[loser] = before[loser].filter((old) => old !== key);
  if (loser && keys[loser].length === 0 && freed && freed !== "Escape") keys[loser] = [freed];
  return { keys, loser };
}

/** Gives a command a gamepad's control, or none. `loser` is the command that had the control. */
export function bindPad(
  before: PadBindings,
  command: Command,
  control: string,
): { bindings: PadBindings; loser?: Command } {
  const loser = COMMAND_NAMES.find((name) => name !== command && before[name] === control);
  const entries = Object.entries({ ...before, [command]: control });
  return { bindings: Object.fromEntries(entries.filter(([name, bound]) => bound && name !== loser)), loser };
}
