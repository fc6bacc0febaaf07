/** The player's settings. They are stored in parts that merge one by one: "muted", or a table's entry such as "keys.undo". */
import { batch, computed } from "@preact/signals";
import { dequal } from "dequal";
import * as v from "valibot";
import { type Command, COMMANDS, type KeyBindings, readKeys } from "./commands.ts";
import type { CommandInfo, ModelGame } from "./game.ts";
import type { Store } from "./store/store.ts";

export const SPEEDS = [0.25, 0.5, 0.75, 1, 1.5, 2, 4];

const flag = (usual: boolean): v.GenericSchema<unknown, boolean> => v.fallback(v.boolean(), usual);
const VOLUME = v.pipe(v.number(), v.minValue(0), v.maxValue(100));
const SYMMETRY = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(7));
/** Whatever is missing or wrong gets its default. */
const SETTINGS = v.object({
  /** The volume of the effects. */
  volume: v.fallback(VOLUME, 60),
  /** Muting silences the music too. */
  muted: flag(false),
  music: flag(true),
  /** Until it is set it is `volume`, so that music does not startle a player who had turned the sound down. */
  musicVolume: v.fallback(v.nullable(VOLUME), null),
  /** The speed of timed games. */
  speed: v.fallback(v.picklist(SPEEDS), 1),
  /** In a timed game, time passes only as the player moves. */
  stepMode: flag(false),
  /** Which boards open whole, in games that are not timed. A large one does only if its cells are large enough. */
  wholeBoard: v.fallback(v.picklist(["never", "large", "always"]), "large"),
  /** By a level's key, the number of the symmetry in which it is shown. */
  views: v.fallback(v.record(v.string(), v.fallback(SYMMETRY, 0)), {}),
  /** A pack's story opens by itself, before a level and after its win. */
  story: flag(true),
  /** No pack or run asks for a password. */
  unlockAll: flag(false),
  /** A pack's page lists its levels as a table. */
  levelTable: flag(false),
  /** A long shelf is a list of rows. Until the player chooses, its length decides. */
  shelfList: v.fallback(v.nullable(v.boolean()), null),
  shelfOrder: v.fallback(v.picklist(["added", "played", "title", "solved", "size"]), "added"),
  /** "auto" shows the pad on a touch screen. */
  touchPad: v.fallback(v.picklist(["auto", "on", "off"]), "auto"),
  /** The gamepads that lack the standard layout, by their ids. */
  pads: v.fallback(v.record(v.string(), v.record(v.string(), v.optional(v.string()))), {}),
  /** The settings that games declare, by their names. */
  games: v.fallback(v.record(v.string(), v.boolean()), {}),
});

export type Settings = v.InferOutput<typeof SETTINGS> & { keys: KeyBindings };
type Part = [name: string, value: unknown];

/** The next speed up or down, if there is one. */
export function stepSpeed(speed: number, step: number): number {
  return SPEEDS[SPEEDS.indexOf(speed) + step] ?? speed;
}

function partsOf(settings: object): Part[] {
  return Object.entries(settings).flatMap(([name, value]): Part[] =>
    value?.constructor === Object
      ? Object.entries(value).map(([entry, inner]) => [`${name}.${entry}`, inner])
      : [[name, value]],
  );
}

/** A part that has gone has the value null. */
export function changedParts(before: object, after: object): Part[] {
  const old = new Map(partsOf(before));
  const fresh = new Map(partsOf(after));
  return [...new Map([...old, ...fresh]).keys()]
    .filter((name) => !dequal(old.get(name), fresh.get(name)))
    .map((name) => [name, fresh.get(name) ?? null]);
}

export class Preferences {
  /** The console's commands, and then each game's. Games that give a command one name share its keys. */
  readonly commands: Record<Command, CommandInfo>;
  private readonly current = computed((): Settings => {
    const stored = new Map<string, unknown>();
    for (const [path, { value }] of this.store.list("setting")) {
      const [name, ...entry] = path.split(".");
      stored.set(name, entry.length > 0 ? { ...Object(stored.get(name)), [entry.join(".")]: value } : value);
    }
    const keys = readKeys(this.commands, Object(stored.get("keys")));
    return { ...v.parse(SETTINGS, Object.fromEntries(stored)), keys };
  });

  constructor(
    private readonly store: Store,
    readonly games: ModelGame[],
  ) {
    this.commands = { ...COMMANDS };
    for (const [name, info] of games.flatMap(({ commands = {} }) => Object.entries(commands))) {
      const label = [this.commands[name]?.label, info.label].filter(Boolean).join(", or ");
      this.commands[name] = { ...info, label };
    }
  }

  /** A view or an effect that reads this follows the settings. */
  get value(): Settings {
    return this.current.value;
  }

  /** A table such as `keys` is given whole. Only the parts that differ are written. */
  change(changes: Partial<Settings>): void {
    const before = this.current.peek();
    const parts = changedParts(before, { ...before, ...changes });
    batch(() => parts.forEach(([name, value]) => this.store.write("setting", name, value)));
  }

  changeGameSetting(name: string, isOn: boolean): void {
    this.change({ games: { ...this.current.peek().games, [name]: isOn } });
  }
}
