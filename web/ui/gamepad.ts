/** Reads gamepads as commands, for play and menus alike. */
import type { Command, PadBindings } from "../model/commands.ts";
import type { Settings } from "../model/settings.ts";

/** Each command's button in the standard layout, and what that is called. */
export const PAD_BUTTONS: Partial<Record<Command, [index: number, name: string]>> = {
  up: [12, "Pad or stick"],
  right: [15, "Pad or stick"],
  down: [13, "Pad or stick"],
  left: [14, "Pad or stick"],
  action: [0, "A"],
  action2: [6, "Left trigger"],
  // No game has both this button and hints on request.
  action3: [7, "Right trigger"],
  undo: [1, "B"],
  wait: [2, "X"],
  overview: [3, "Y"],
  rewind: [4, "Left bumper"],
  redo: [5, "Right bumper"],
  hint: [7, "Right trigger"],
  restart: [8, "Select"],
  menu: [9, "Start"],
};
export const PAD_COMMANDS = Object.keys(PAD_BUTTONS) as Command[];
const STICK: PadBindings = { up: "Axis 1−", right: "Axis 0+", down: "Axis 1+", left: "Axis 0−" };

/** A stick that is held needs less tilt than one that starts, so that it does not chatter at the edge. */
const TILT_TO_PRESS = 0.6;
const TILT_TO_HOLD = 0.4;

/** Some pads report their cross as one axis, which has eight stops from −1 to 1 and rests beyond them. */
const hats = new Set<string>();

export function connectedPads(): Gamepad[] {
  try {
    return Array.from(navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
  } catch {
    // A frame's permissions policy may forbid gamepads.
    return [];
  }
}

/** How far each control is pushed, from 0 to 1, by the name that the settings bind. */
function travelOn({ id, buttons, axes }: Gamepad): Map<string, number> {
  const travel = new Map(buttons.map(({ pressed }, index) => [`Button ${index}`, Number(pressed)]));
  axes.forEach((value, index) => {
    if (Math.abs(value) > 1.1) hats.add(`${index} ${id}`);
    else if (hats.has(`${index} ${id}`)) travel.set(`Hat ${index}/${Math.round((value + 1) * 3.5)}`, 1);
    else travel.set(`Axis ${index}${value < 0 ? "−" : "+"}`, Math.abs(value));
  });
  return travel;
}

export function pushedControls(pad: Gamepad): string[] {
  return [...travelOn(pad)].flatMap(([control, travel]) => (travel > TILT_TO_PRESS ? control : []));
}

/** A pad without the standard layout does only what it is bound to, as its axes may rest anywhere. */
function commandsOn(pad: Gamepad, bound: PadBindings, held: Set<Command>): Command[] {
  const isStandard = pad.mapping === "standard";
  const [bindings, travel] = [isStandard ? STICK : bound, travelOn(pad)];
  const tilt = (command: Command): number => travel.get(bindings[command] ?? "") ?? 0;
  const pushed = PAD_COMMANDS.filter((name) => tilt(name) > (held.has(name) ? TILT_TO_HOLD : TILT_TO_PRESS));
  const isStick = (name: Command): boolean => name in STICK && !!bindings[name]?.startsWith("Axis");
  // A stick gives one direction at a time.
  const stick = pushed.filter(isStick).sort((a, b) => +held.has(b) - +held.has(a) || tilt(b) - tilt(a));
  return [
    ...PAD_COMMANDS.filter((name) => isStandard && pad.buttons[PAD_BUTTONS[name]![0]]?.pressed),
    ...pushed.filter((name) => !isStick(name)),
    ...stick.slice(0, 1),
  ];
}

/** The commands that are down. `held` is what the last call gave. */
export function readGamepads({ pads }: Settings, held: Set<Command> = new Set()): Set<Command> {
  return new Set(connectedPads().flatMap((pad) => commandsOn(pad, pads[pad.id] ?? {}, held)));
}
