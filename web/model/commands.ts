/** What keys and gamepad controls can be bound to, and changing those bindings. A game may add commands of its own. */
import type { CommandInfo } from "./game.ts";

/** The name of a command of the console, or of a game. */
export type Command = string;
/** Each command's control on one gamepad, such as "Button 3" or "Axis 1+". */
export type PadBindings = Partial<Record<Command, string>>;
export type KeyBindings = Record<Command, string[]>;

const KEYS_PER_COMMAND = 2;

/** The action keys, in the order of the buttons that a game names. */
export const ACTIONS: Command[] = ["action", "action2", "action3"];

/** For play without sight. */
export const NARRATOR_COMMANDS: Record<Command, CommandInfo> = {
  sayPlace: { label: "Say where I am", keys: ["Digit1"] },
  sayAround: { label: "Say what lies each way", keys: ["Digit2"] },
  sayThings: { label: "Say where things are", keys: ["Digit3"] },
  explore: { label: "Explore without moving", keys: ["Digit4"] },
  sayPanel: { label: "Say the counters and inventory", keys: ["Digit5"] },
};

export const COMMANDS: Record<Command, CommandInfo> = {
  up: { label: "Up", keys: ["ArrowUp", "KeyW"] },
  right: { label: "Right", keys: ["ArrowRight", "KeyD"] },
  down: { label: "Down", keys: ["ArrowDown", "KeyS"] },
  left: { label: "Left", keys: ["ArrowLeft", "KeyA"] },
  wait: { label: "Wait", keys: ["Space"] },
  action: { label: "Action, in games that have one", keys: ["KeyE"] },
  action2: { label: "Second action", keys: ["Digit6"] },
  action3: { label: "Third action", keys: ["Digit7"] },
  undo: { label: "Undo", keys: ["KeyZ", "KeyU"], repeats: true },
  redo: { label: "Redo", keys: ["KeyY", "KeyX"], repeats: true },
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
  hint: { label: "Hint", keys: ["KeyH"] },
  stepMode: { label: "Step mode", keys: ["KeyT"] },
  slower: { label: "Slower", keys: ["Minus"] },
  faster: { label: "Faster", keys: ["Equal"] },
  mute: { label: "Mute", keys: ["KeyM"] },
  fullScreen: { label: "Full screen", keys: ["KeyF"] },
  ...NARRATOR_COMMANDS,
};

/** A key serves one command. A command that the stored keys lack gets those of its usual keys that are free. */
export function readKeys(
  commands: Record<Command, CommandInfo>,
  stored: Record<string, unknown>,
): KeyBindings {
  const taken = new Set<unknown>();
  const claim = (codes: unknown[]): string[] =>
    codes
      .slice(0, KEYS_PER_COMMAND)
      .filter((code): code is string => typeof code === "string" && !taken.has(code) && !!taken.add(code));
  const keys: KeyBindings = {};
  for (const name in commands) if (Array.isArray(stored[name])) keys[name] = claim(stored[name]);
  for (const name in commands) keys[name] ??= claim(commands[name].keys);
  return keys;
}

/** Puts a key in one of a command's places, or empties the place. `loser` is the command that had the key. */
export function bindKey(
  before: KeyBindings,
  command: Command,
  place: number,
  key: string,
): { keys: KeyBindings; loser?: Command } {
  const loser = Object.keys(before).find((name) => name !== command && before[name].includes(key));
  const own = before[command].map((old) => (old === key ? "" : old));
  own[place] = key;
  const keys = { ...before, [command]: own.filter(Boolean) };
  if (loser) keys[loser] = before[loser].filter((old) => old !== key);
  return { keys, loser };
}

/** Gives a command a gamepad's control, or none. `loser` is the command that had the control. */
export function bindPad(
  before: PadBindings,
  command: Command,
  control: string,
): { bindings: PadBindings; loser?: Command } {
  const loser = Object.keys(before).find((name) => name !== command && before[name] === control);
  const entries = Object.entries({ ...before, [command]: control });
  return { bindings: Object.fromEntries(entries.filter(([name, bound]) => bound && name !== loser)), loser };
}
