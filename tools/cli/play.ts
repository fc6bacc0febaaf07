/** `play`: Sokoban in the terminal, by single keys or by lines from a pipe. */
import { on } from "node:events";
import { createInterface, emitKeypressEvents, type Key } from "node:readline";
import { Machine } from "../../vm/machine.ts";
import { levelNumbered, levelNumbers } from "../game/sources.ts";
import { paddedRows } from "../games/sokoban/formats/board.ts";
import { isSokobanPack } from "../games/sokoban/level.ts";
import { currentBoard, lurdReplay, MOVE_FRAMES, movesMade, pushesMade } from "../games/sokoban/moves.ts";
import { InputError, printable } from "../io/problem.ts";
import { playable } from "../node/load.ts";
import { playReplay } from "../replay/replay.ts";
import { keyForLetter } from "../replay/steps.ts";
import { open } from "./open.ts";
import { isOutputClosed, print } from "./output.ts";

const MOVES = new Map(
  Object.entries({ w: "u", a: "l", s: "d", d: "r", up: "u", left: "l", down: "d", right: "r" }),
);
const COMMANDS = new Map(
  Object.entries({ u: "undo", z: "undo", backspace: "undo", r: "restart", q: "quit", n: "next" }),
);
const WORDS = new Set([...MOVES.keys(), ...COMMANDS.values()]);
const HELP = "w a s d move, u undoes, r restarts, q quits";
/** Above and below the board, with the cursor's. */
const LINES_OF_TEXT = 6;
const CLEAR_SCREEN = "\x1b[H\x1b[2J";

async function* terminalKeys(): AsyncGenerator<string> {
  emitKeypressEvents(process.stdin);
  process.stdin.setRawMode(true);
  for await (const [, key] of on(process.stdin, "keypress") as AsyncIterable<[string, Key]>) {
    yield key.ctrl && (key.name === "c" || key.name === "d") ? "quit" : (key.name ?? "?");
  }
}

/** A line holds words such as "undo", or any number of single keys. */
async function* pipedKeys(): AsyncGenerator<string> {
  for await (const line of createInterface({ input: process.stdin })) {
    for (const word of line.toLowerCase().match(/\S+/g) ?? [])
      yield* /^[wasduzrnq]+$/.test(word) && !WORDS.has(word) ? word : [word];
  }
}

/** The start and end of what fits in `room`. */
function around(centre: number, length: number, room: number): [number, number] {
  const shown = Math.min(length, room);
  const start = Math.max(0, Math.min(centre - (shown >> 1), length - shown));
  return [start, start + shown];
}

class TerminalGame {
  level: number;
  private readonly machine: Machine;
  /** Of each level in the input. */
  private readonly numbers: number[];
  private moves = "";

  constructor(machine: Machine, level: number, numbers: number[]) {
    this.numbers = numbers;
    this.machine = machine;
    this.level = level;
    this.replay("");
  }

  get isWon(): boolean {
    return this.machine.panel().outcome === "won";
  }

  get hasNext(): boolean {
    return this.level < this.machine.cartridge.levels.length;
  }

  private replay(moves: string): string {
    playReplay(this.machine, this.level, lurdReplay(moves));
    this.moves = moves;
    return this.verdict();
  }

  private move(letter: string): string {
    if (!this.machine.playing) return this.verdict();
    this.machine.run(keyForLetter(letter), 1);
    this.machine.run(0, MOVE_FRAMES - 1);
    if (movesMade(this.machine) === this.moves.length) return "Illegal move";
    this.moves += letter;
    return this.verdict();
  }

  private verdict(): string {
    const { outcome, reason } = this.machine.panel();
    if (outcome === "unplayable") return `This level cannot be played: ${reason}`;
    return outcome === "won" ? "You won" : "";
  }

  /** Gives what to say about it. */
  obey(key: string): string {
    const move = MOVES.get(key);
    const command = COMMANDS.get(key) ?? key;
    if (move) return this.move(move);
    if (command === "undo") return this.moves ? this.replay(this.moves.slice(0, -1)) : "Nothing to undo";
    if (command === "next" && !this.hasNext) return "This is the last level";
    if (command === "next") this.level++;
    else if (command !== "restart") return `Unknown key: ${HELP}`;
    return this.replay("");
  }

  heading(): string {
    const { title } = this.machine.cartridge.levels[this.level - 1];
    return printable(`Level ${this.numbers[this.level - 1]}${title && `: ${title}`}`);
  }

  /** On a terminal that is too small, the view follows the player. */
  picture(): string {
    const { machine } = this;
    const { columns, rows: lines } = process.stdout;
    const { x, y } = machine.panel().player;
    const board = currentBoard(machine);
    const [left, right] = around(x, board.width, columns || Infinity);
    const [top, bottom] = around(y, board.height, Math.max(3, (lines || Infinity) - LINES_OF_TEXT));
    const rows = paddedRows(board)
      .slice(top, bottom)
      .map((row) => row.slice(left, right).trimEnd());
    const isWhole = right - left === board.width && bottom - top === board.height;
    const part = isWhole ? "" : ` (part of ${board.width}×${board.height} shown)`;
    return `${rows.join("\n")}\nMoves ${movesMade(machine)}, pushes ${pushesMade(machine)}${part}`;
  }
}

function showScreen(game: TerminalGame, message: string): void {
  const help = game.isWon && game.hasNext ? "n goes on to the next level, u undoes, q quits" : HELP;
  print(
    `${process.stdout.isTTY ? CLEAR_SCREEN : ""}${game.heading()}\n\n${game.picture()}\n${message}\n${help}`,
  );
}

export async function play(path: string, options: { level: number; encoding?: string }): Promise<void> {
  const opened = await open([path], options);
  if (!isSokobanPack(opened.pack)) {
    throw new InputError({
      file: path,
      message: "only Sokoban plays in the terminal; use tilecart serve for this pack",
    });
  }
  const machine = new Machine(playable(opened));
  const { level } = options;
  const game = new TerminalGame(machine, levelNumbered(opened, level, path), levelNumbers(opened));
  const { outcome, reason } = machine.panel();
  if (outcome === "unplayable")
    throw new InputError({ file: path, level, message: `cannot be played: ${reason}` });

  const isTerminal = process.stdin.isTTY;
  showScreen(game, "");
  try {
    for await (const key of isTerminal ? terminalKeys() : pipedKeys()) {
      if (isOutputClosed() || key === "quit" || COMMANDS.get(key) === "quit") break;
      const shown = game.level;
      const message = printable(game.obey(key));
      if (isTerminal || game.level !== shown) showScreen(game, message);
      else print(`\n${game.picture()}${message && `\n${message}`}`);
      if (game.isWon && !(isTerminal && game.hasNext)) break;
    }
  } finally {
    process.stdin.destroy();
  }
}
