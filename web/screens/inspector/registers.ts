/** The registers in groups, and what their values mean. */
import { registerName } from "../../../tools/compiler/register-names.ts";
import { loopsIn } from "../../../tools/media/music/choose.ts";
import { inputKeys, Key, Outcome, Register } from "../../../vm/registers.ts";
import type { Rom } from "../../../vm/types.ts";
import { formerValue, type RamCopy, type Variable } from "./ram-copy.ts";

export interface RegisterRow {
  name: string;
  value: number;
  former?: number;
  meaning: string;
}

/** A register that is not listed belongs to the panel. */
const GROUPS: Record<string, Register[]> = {
  Input: [Register.Keypad, Register.Input, Register.PointerX, Register.PointerY],
  Pace: [Register.Frame, Register.Wake, Register.Acted, Register.Busy, Register.KeyWaiting, Register.Chord],
  Boot: [Register.Level, Register.LevelSize, Register.Seed, Register.Options],
  Sound: [Register.Sound, Register.Music],
};

/** In the order of their bits, the lowest first. */
export const KEYS = Object.values(Key).filter((key) => typeof key === "number");

/** Such as "player" or "player+2", for each tile. A picture's frames follow its first tile. */
export function tileName(names: Record<string, number>, tile: number): string {
  const [name, first] = Object.entries(names).reduce(
    (best, entry) => (entry[1] <= tile && entry[1] > best[1] ? entry : best),
    ["", 0],
  );
  return name && tile > first ? `${name}+${tile - first}` : name;
}

function meaningOf(name: string, value: number, { program, sounds, music, art }: Rom): string {
  switch (name.split("+")[0]) {
    case "Keypad":
    case "Input":
    case "Acted":
    case "Chord":
      return KEYS.flatMap((key) => (inputKeys(value) & key ? Key[key] : [])).join(" + ");
    case "Sound":
      return sounds.flatMap((sound, bit) => (value & (1 << bit) ? sound.name : [])).join(" + ");
    case "Music":
      return value === 0 ? "by level" : (loopsIn(music)[value - 1]?.name ?? "silence");
    case "Outcome":
      return Outcome[value] ?? "";
    case "Reason":
    case "CounterLabel":
    case "SlotLabel":
      return program.texts[value] ?? "";
    case "SlotTile":
      return tileName(art.names, value);
    default:
      return "";
  }
}

function rowsOf(device: Variable, words: number[], rom: Rom): RegisterRow[] {
  return words.flatMap((word) => {
    const [name, value] = [registerName(device.name, word), device.cells[word]];
    return name
      ? { name, value, former: formerValue(device, word), meaning: meaningOf(name, value, rom) }
      : [];
  });
}

export function registerGroups({ io, video }: RamCopy, rom: Rom): [title: string, rows: RegisterRow[]][] {
  const listed = Object.values(GROUPS).flat();
  const panel = [...io.cells.keys()].filter((word) => !listed.includes(word));
  return [
    ...Object.entries({ ...GROUPS, Panel: panel }).map(([title, words]): [string, RegisterRow[]] => [
      title,
      rowsOf(io, words, rom),
    ]),
    ["Video", rowsOf(video, [...video.cells.keys()], rom)],
  ];
}
