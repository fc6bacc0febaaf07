/** Play without sight: says what each move did, answers questions about the board, and moves a cursor over it. */
import { signal } from "@preact/signals";
import type { Point } from "../../../tools/game/pack.ts";
import type { Panel } from "../../../vm/panel.ts";
import { Register } from "../../../vm/registers.ts";
import { ACTIONS, type Command } from "../commands.ts";
import { BoardWords } from "./board-words.ts";
import type { Player } from "./player.ts";

const STEPS: Record<Command, Point> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};
/** A countdown changes every second, so it is spoken only at these values. */
const COUNTDOWN_CALLS = [60, 30, 10];
const MOST_PLACES = 10;

/** The game at a moment when no move was under way. */
interface Moment {
  board: BoardWords;
  timeline: unknown;
  position: number;
  hint: string;
  counters: Map<string, number>;
  slots: Map<string, number>;
}

const plus = (cell: Point, step: Point): Point => ({ x: cell.x + step.x, y: cell.y + step.y });
const placeOf = ({ x, y }: Point): string => `column ${x + 1}, row ${y + 1}`;

/** Such as "2 left, 1 up". */
function offsetOf(to: Point, from: Point): string {
  const part = (length: number, back: string, on: string): string[] =>
    length === 0 ? [] : [`${Math.abs(length)} ${length < 0 ? back : on}`];
  return [...part(to.x - from.x, "left", "right"), ...part(to.y - from.y, "up", "down")].join(", ") || "here";
}

/** What became of the thing that was in the cell that the player has stepped into. */
function describeEntry(before: BoardWords, after: BoardWords, isTaken: boolean): string {
  const { player } = after;
  const [thing] = before.thingsAt(player);
  if (!thing || after.thingsAt(player).includes(thing)) return "";
  if (isTaken) return `took ${thing}`;
  const beyond = plus(player, { x: player.x - before.player.x, y: player.y - before.player.y });
  if (after.nameAt(beyond) === before.nameAt(beyond)) return `through ${thing}`;
  const [under] = before.thingsAt(beyond);
  // A thing may have a longer name in some places, as a box has on a goal.
  const [now = thing] = after.thingsAt(beyond);
  return `pushed ${thing.startsWith(now) ? now : thing}${under ? ` onto ${under}` : ""}`;
}

/** A slot's label may change, and two slots may have the same. */
function countsOf(slots: Panel["slots"]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { label, count } of slots) counts.set(label, (counts.get(label) ?? 0) + count);
  return counts;
}

/** A button may move the player or change what is carried, and in what order. */
function describeAction(before: Moment, after: Moment): string[] {
  const way = offsetOf(after.board.player, before.board.player);
  const [thing] = before.board.thingsAt(after.board.player);
  const carried = [...after.slots].flatMap(([label, count]) =>
    count > 0 ? label.toLowerCase() + (count > 1 ? ` × ${count}` : "") : [],
  );
  return [
    way === "here" ? "" : `${way}${thing ? `, to ${thing}` : ""}`,
    after.slots.size > 0 ? `carrying ${carried.join(", ") || "nothing"}` : "",
  ];
}

export class Narrator {
  /** It is a new object each time that something is said. */
  readonly words = signal({ text: "" });
  /** While there is one, the arrows move it and not the player. */
  readonly cursor = signal<Point | undefined>();
  private last?: Moment;
  /** The direction or named button that was pressed since the last moment. */
  private pressed?: Command;
  private lastKind = "";
  private called = 0;

  constructor(private readonly player: Player) {}

  /** The result is true if the command was the narrator's, and must not reach the game. */
  command(command: Command): boolean {
    const { player } = this;
    const step = STEPS[command];
    const cursor = this.cursor.value;
    const answer =
      this.answers[command] ?? (step && cursor && ((board) => this.moveCursor(board, cursor, step)));
    if (answer) {
      // A paused timed game hides its board.
      if (player.realtime && player.isPaused.value) this.say(["paused"]);
      else if (!player.fault.value) player.guard(() => this.say(answer(this.look())));
      return true;
    }
    if (command === "stepMode" && player.realtime)
      this.say([`step mode ${player.settings.value.stepMode ? "off" : "on"}`]);
    else if (command !== "overview") this.cursor.value = undefined;
    if (!(step || this.buttonName(command)) || player.watching.value) return false;
    // Monsters may have moved since the last moment.
    this.follow(true);
    this.pressed = command;
    return false;
  }

  /** Ends the exploring, and gives the cell that the cursor was on. */
  leaveCursor(): Point | undefined {
    const cursor = this.cursor.value;
    this.cursor.value = undefined;
    if (cursor) this.say(["back in the game"]);
    return cursor;
  }

  /** Call it for each frame. */
  follow(isForced: boolean = false): void {
    const { player, last } = this;
    const { machine } = player;
    if (player.watching.value || player.fault.value || !machine.playing)
      return void (this.pressed = undefined);
    this.callTime();
    if (!player.isSettled) return;
    const hasMoved =
      machine.read(Register.PlayerX) !== last?.board.player.x ||
      machine.read(Register.PlayerY) !== last.board.player.y;
    const isSame = !hasMoved && last.timeline === player.timeline.value && last.hint === player.hint.value;
    if (isSame && !isForced && !this.pressed) return;
    player.guard(() => {
      const now = (this.last = this.moment());
      if (last) this.say(this.describe(last, now));
    });
    this.pressed = undefined;
  }

  private readonly answers: Partial<Record<Command, (board: BoardWords) => string[]>> = {
    sayPlace: (board) => {
      const from = this.cursor.value ?? board.player;
      const beside = Object.entries(STEPS).map(([way, step]) => `${way}: ${board.nameAt(plus(from, step))}`);
      return [`${placeOf(from)}, on ${board.nameAt(from)}`, ...beside];
    },
    sayAround: (board) =>
      Object.entries(STEPS).map(([way, step]) => {
        let cell = plus(this.cursor.value ?? board.player, step);
        let free = 0;
        for (; board.nameAt(cell) === "floor"; cell = plus(cell, step)) free++;
        return `${way}: ${free > 0 ? `${free} floor, then ` : ""}${board.nameAt(cell)}`;
      }),
    sayThings: (board) => {
      const from = this.cursor.value ?? board.player;
      const kinds = board.kinds.filter((kind) => kind !== "wall" && board.find(kind, from).length > 0);
      const kind = (this.lastKind = kinds[(kinds.indexOf(this.lastKind) + 1) % kinds.length]);
      if (!kind) return ["nothing is in sight"];
      const cells = board.find(kind, from);
      const rest = cells.length > MOST_PLACES ? [`and ${cells.length - MOST_PLACES} more`] : [];
      const places = cells.slice(0, MOST_PLACES).map((cell) => offsetOf(cell, from));
      return [`${kind}: ${[...places, ...rest].join("; ")}`];
    },
    explore: (board) => {
      if (this.leaveCursor()) return [];
      this.cursor.value = board.player;
      return [
        `exploring ${board.width} columns and ${board.height} rows`,
        "arrows move the cursor, and Escape goes back",
      ];
    },
    sayPanel: () => {
      const { counters, slots, hint } = this.player;
      return [
        ...counters.value.flatMap(({ label, value }) => (value < 0 ? [] : `${label}: ${value}`)),
        ...slots.value.flatMap(({ label, count }) => (count > 0 ? `${label}: ${count}` : [])),
        hint.value && `hint: ${hint.value}`,
      ];
    },
  };

  /** The whole map of a timed game is an assist, so it is told only once the attempt has had one. */
  private look(): BoardWords {
    const { machine, realtime, status, watching } = this.player;
    return new BoardWords(machine, !realtime || status.value.help !== "none" || !!watching.value);
  }

  private moveCursor(board: BoardWords, from: Point, step: Point): string[] {
    const cell = plus(from, step);
    const isReachable = board.has(cell) && board.nameAt(cell) !== "out of sight";
    if (!isReachable) return [board.nameAt(cell)];
    this.cursor.value = cell;
    return [board.nameAt(cell), offsetOf(cell, board.player)];
  }

  private moment(): Moment {
    const { machine, timeline, position, hint, counters, slots, game } = this.player;
    return {
      board: new BoardWords(machine, false),
      timeline: timeline.value,
      position: position.value,
      hint: hint.value,
      counters: new Map(
        counters.value.flatMap(({ label, value }) => (label === game.countdown ? [] : [[label, value]])),
      ),
      slots: countsOf(slots.value),
    };
  }

  private buttonName(command?: Command): string | undefined {
    return command && this.player.cartridge.rom.buttons?.[ACTIONS.indexOf(command)];
  }

  private describe(before: Moment, after: Moment): string[] {
    const [from, to] = [before.board.player, after.board.player];
    if (after.timeline !== before.timeline || after.position < before.position)
      return [`back at ${placeOf(to)}`];
    const distance = Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
    const newHint = after.hint && after.hint !== before.hint ? `hint: ${after.hint}` : "";
    const button = this.buttonName(this.pressed);
    if (button) return [button, ...describeAction(before, after), newHint];
    if (distance === 0) {
      const obstacle = this.pressed && after.board.nameAt(plus(to, STEPS[this.pressed]));
      return [obstacle ? (obstacle === "floor" ? "blocked" : `blocked by ${obstacle}`) : "", newHint];
    }
    // A counter that rises, such as the moves, would be spoken at every step.
    const fallen = (part: "counters" | "slots"): string[] =>
      [...before[part]].flatMap(([label, value]) => {
        const now = after[part].get(label) ?? 0;
        return now < value ? `${label}: ${now}` : [];
      });
    const gained = [...after.slots].flatMap(([label, count]) =>
      count > (before.slots.get(label) ?? 0) ? label.toLowerCase() : [],
    );
    const entry =
      gained.length > 0
        ? `took ${gained.join(" and ")}`
        : distance === 1 && describeEntry(before.board, after.board, fallen("counters").length > 0);
    const way = offsetOf(to, from);
    const [ground] = after.board.thingsAt(to);
    return [
      distance > 1 ? way : entry ? "" : way.replace("1 ", ""),
      entry || "",
      newHint || (ground && `on ${ground}`),
      ...fallen("counters"),
      ...fallen("slots"),
    ];
  }

  private callTime(): void {
    const { counters, game, status } = this.player;
    const left = counters.value.find(({ label }) => label === game.countdown)?.value ?? 0;
    if (left !== this.called && COUNTDOWN_CALLS.includes(left) && status.value.hasBegun)
      this.say([`${game.countdown}: ${left}`]);
    this.called = left;
  }

  private say(phrases: string[]): void {
    const sentences = phrases
      .filter(Boolean)
      .map((text) => text[0].toUpperCase() + text.slice(1).replace(/[^.!?]$/, "$&."));
    if (sentences.length > 0) this.words.value = { text: sentences.join(" ") };
  }
}
