/** Turns gamepads into commands. Menus and dialogs follow the gamepad by themselves. */
import type { Command } from "../store/settings.ts";
import { topDialog } from "../ui/dialog.tsx";
import type { Controls } from "./keyboard.ts";

/** Each command's button in the standard layout, and what that is called. */
export const PAD_BUTTONS: Partial<Record<Command, [index: number, name: string]>> = {
  up: [12, "Pad or stick"],
  right: [15, "Pad or stick"],
  down: [13, "Pad or stick"],
  left: [14, "Pad or stick"],
  action: [0, "A"],
  undo: [1, "B"],
  wait: [2, "X"],
  overview: [3, "Y"],
  rewind: [4, "Left bumper"],
  redo: [5, "Right bumper"],
  hint: [7, "Right trigger"],
  restart: [8, "Select"],
  menu: [9, "Start"],
};

/** A stick that is held needs less tilt than one that starts, so that it does not chatter at the edge. */
const TILT_TO_PRESS = 0.6;
const TILT_TO_HOLD = 0.4;

function pressedOn({ buttons, axes: [x = 0, y = 0] }: Gamepad, held: Set<Command>): Command[] {
  const commands = (Object.keys(PAD_BUTTONS) as Command[]).filter(
    (name) => buttons[PAD_BUTTONS[name]![0]]?.pressed,
  );
  const tilts: [Command, number][] = [
    ["up", -y],
    ["right", x],
    ["down", y],
    ["left", -x],
  ];
  const tilted = tilts.filter(([name, tilt]) => tilt > (held.has(name) ? TILT_TO_HOLD : TILT_TO_PRESS));
  const [stick] = tilted.sort((a, b) => Number(held.has(b[0])) - Number(held.has(a[0])) || b[1] - a[1]);
  return stick ? [...commands, stick[0]] : commands;
}

export class Gamepads {
  private held = new Set<Command>();
  private hadDialog = false;

  constructor(private readonly controls: Controls) {
    // The button that opened this screen may still be down.
    this.held = this.read();
  }

  /** Call it for each picture. */
  poll(): void {
    const before = this.held;
    this.held = this.read();
    // The press that closed a dialog has been spent there.
    const isSpent = this.hadDialog || topDialog() !== undefined;
    this.hadDialog = topDialog() !== undefined;
    for (const command of before) if (!this.held.has(command)) this.controls.command(command, false);
    for (const command of this.held) {
      if (before.has(command) || isSpent) continue;
      if (command !== "action" || !this.controls.confirm()) this.controls.command(command, true);
    }
  }

  private read(): Set<Command> {
    try {
      const pads = Array.from(navigator.getGamepads?.() ?? []);
      return new Set(pads.flatMap((pad) => (pad ? pressedOn(pad, this.held) : [])));
    } catch {
      // A frame's permissions policy may forbid gamepads.
      return new Set();
    }
  }
}
