/** Turns gamepads into commands. Menus and dialogs follow the gamepad by themselves. */
import type { Command } from "../store/settings.ts";
import { topDialog } from "../ui/dialog.tsx";
import { readGamepads } from "../ui/gamepad.ts";
import type { Controls } from "./keyboard.ts";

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
    return readGamepads(this.controls.settings, this.held);
  }
}
