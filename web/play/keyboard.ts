/** Turns the keyboard into commands. */
import { type Command, COMMAND_NAMES, type Settings } from "../store/settings.ts";
import { topDialog } from "../ui/dialog.tsx";

/** Where keys, the touch pad and gamepads all send their commands. */
export interface Controls {
  readonly settings: Settings;
  /** `time` is when it happened, on the clock of `performance.now`. */
  command: (command: Command, isDown: boolean, time?: number) => void;
  /** Presses the main button, if one is showing. */
  confirm: () => boolean;
}

const SIGNS: Record<string, string> = { "-": "Minus", "+": "Equal", "=": "Equal" };
const LABELS: Record<string, string> = {
  ArrowUp: "↑",
  ArrowRight: "→",
  ArrowDown: "↓",
  ArrowLeft: "←",
  Escape: "Esc",
  Minus: "−",
  Equal: "+",
};
const REPEATING: Command[] = ["undo", "redo"];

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
  if (!event.ctrlKey && !event.metaKey) return COMMAND_NAMES.find((name) => keys[name].includes(key));
  if (key === "KeyZ") return event.shiftKey ? "redo" : "undo";
  return key === "KeyY" ? "redo" : undefined;
}

/** A focused control keeps the keys that work it. */
function belongsToFocus({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("button, a")) return key === "Enter" || key === " ";
  if (target.matches("select, [type=range], .play-text")) return key.startsWith("Arrow");
  return target.matches("input, textarea");
}

export class Keyboard {
  /** By `code`, which stays the same if Shift goes down before the key comes up. */
  private readonly held = new Map<string, Command>();

  constructor(private readonly controls: Controls) {}

  readonly onKeyDown = (event: KeyboardEvent): void => {
    if (topDialog() || event.defaultPrevented || belongsToFocus(event)) return;
    const command = commandFor(event, this.controls.settings);
    if (command) event.preventDefault();
    else if (event.key === "Enter" && !event.repeat && this.controls.confirm()) event.preventDefault();
    // The games repeat a held key themselves.
    if (!command || (event.repeat && !REPEATING.includes(command))) return;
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
