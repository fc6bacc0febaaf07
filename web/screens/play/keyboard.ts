/** Turns the keyboard into commands. */
import type { Command } from "../../model/commands.ts";
import type { Preferences, Settings } from "../../model/settings.ts";
import type { Controls } from "./types.ts";

const SIGNS: Record<string, string> = { "-": "Minus", "+": "Equal", "=": "Equal" };
const LABELS: Record<string, string> = {
  ArrowUp: "↑",
  ArrowRight: "→",
  ArrowDown: "↓",
  ArrowLeft: "←",
  Escape: "Esc",
  Minus: "−",
  Equal: "+",
  Comma: ",",
  Period: ".",
  BracketLeft: "[",
  BracketRight: "]",
};

/** Its `code`, except that a Latin letter or a sign goes by what is printed on it: Z is Z on any layout. */
export function keyOf({ key, code }: KeyboardEvent): string {
  return /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : (SIGNS[key] ?? code);
}

export function keyLabel(key: string): string {
  return LABELS[key] ?? key.replace(/^(Key|Digit)/, "").replace(/([a-z])([A-Z\d])/g, "$1 $2");
}

function commandFor(event: KeyboardEvent, { keys }: Settings): Command | undefined {
  const key = keyOf(event);
  if (event.altKey) return undefined;
  if (!event.ctrlKey && !event.metaKey) return Object.keys(keys).find((name) => keys[name].includes(key));
  if (key === "KeyZ") return event.shiftKey ? "redo" : "undo";
  return key === "KeyY" ? "redo" : undefined;
}

/** A focused control keeps the keys that press it or type in it. The arrows always go to the game. */
function belongsToFocus({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches("button, a, select, [type=checkbox]")) return key === "Enter" || key === " ";
  return target.isContentEditable || target.matches("input:not([type=range]), textarea");
}

export class Keyboard {
  /** By `code`, which stays the same if Shift goes down before the key comes up. */
  private readonly held = new Map<string, Command>();

  constructor(
    private readonly controls: Controls,
    private readonly settings: Preferences,
  ) {}

  readonly onKeyDown = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || belongsToFocus(event)) return;
    const command = commandFor(event, this.settings.value);
    if (command) event.preventDefault();
    else if (event.key === "Enter" && !event.repeat && this.controls.confirm()) event.preventDefault();
    // The games repeat a held key themselves.
    if (!command || (event.repeat && !this.settings.commands[command].repeats)) return;
    this.held.set(event.code, command);
    this.controls.command(command, true, event.timeStamp);
  };

  readonly onKeyUp = (event: KeyboardEvent): void => {
    // A Mac does not report the keys that come up while Command is down.
    if (event.key === "Meta") this.releaseAll();
    const command = this.held.get(event.code);
    this.held.delete(event.code);
    if (command && ![...this.held.values()].includes(command))
      this.controls.command(command, false, event.timeStamp);
  };

  releaseAll(): void {
    for (const command of this.held.values()) this.controls.command(command, false);
    this.held.clear();
  }
}
