/** Small boards, and a search of every single step that shares nothing with the solver. */
import fc from "fast-check";
import { Square } from "../../../roms/sokoban/layout.ts";
import { readBoard } from "../../../tools/games/sokoban/formats/board.ts";

const { Wall } = Square;
const STEPS = { u: [0, -1], r: [1, 0], d: [0, 1], l: [-1, 0] };
const LETTERS = Object.keys(STEPS);

export function cellsWith(board, bit) {
  return [...board.cells.keys()].filter((cell) => board.cells[cell] & bit);
}

/** The neighbouring cell, or -1 for a wall or the edge. */
function beside({ width, height, cells }, cell, letter) {
  const shift = STEPS[letter];
  const x = (cell % width) + shift[0];
  const y = Math.floor(cell / width) + shift[1];
  return x < 0 || y < 0 || x >= width || y >= height || cells[y * width + x] & Wall ? -1 : y * width + x;
}

export function startOf(board) {
  return {
    player: cellsWith(board, Square.Player)[0],
    boxes: cellsWith(board, Square.Box),
    moves: "",
    pushes: 0,
  };
}

function step(board, { player, boxes, moves, pushes }, letter) {
  const to = beside(board, player, letter);
  if (to < 0) return null;
  if (!boxes.includes(to)) return { player: to, boxes, moves: moves + letter, pushes };
  const beyond = beside(board, to, letter);
  if (beyond < 0 || boxes.includes(beyond)) return null;
  const moved = boxes.map((box) => (box === to ? beyond : box));
  return { player: to, boxes: moved, moves: moves + letter.toUpperCase(), pushes: pushes + 1 };
}

export function successors(board, state) {
  return LETTERS.map((letter) => step(board, state, letter)).filter((next) => next !== null);
}

/** As `successors`, but for a player who pulls. */
export function reverseSuccessors(board, { player, boxes, moves, pushes }) {
  return [..."urdl"].flatMap((letter, direction) => {
    const [to, behind] = [beside(board, player, letter), beside(board, player, "dlur"[direction])];
    if (to < 0 || boxes.includes(to)) return [];
    const walked = { player: to, boxes, moves: moves + letter, pushes };
    const pulled = boxes.map((box) => (box === behind ? player : box));
    return boxes.includes(behind)
      ? [walked, { player: to, boxes: pulled, moves: moves + letter.toUpperCase(), pushes: pushes + 1 }]
      : [walked];
  });
}

/** Every state in which only the box of that index has moved, by fewest pushes and then fewest moves. */
export function cheapestStates(board, index, next = successors) {
  const start = startOf(board);
  const found = new Map();
  for (const queue = [start]; queue.length > 0;) {
    const state = queue.sort((a, b) => b.pushes - a.pushes || b.moves.length - a.moves.length).pop();
    const key = `${state.player} ${state.boxes}`;
    if (found.has(key) || state.boxes.some((box, at) => at !== index && box !== start.boxes[at])) continue;
    found.set(key, state);
    queue.push(...next(board, state));
  }
  return [...found.values()];
}

function winTest(board) {
  const goals = cellsWith(board, Square.Goal);
  return (state) => goals.length > 0 && state.pushes > 0 && goals.every((goal) => state.boxes.includes(goal));
}

/** Every state on the way, or null if a move is illegal or in the wrong case. */
export function statesAlong(board, moves) {
  const states = [startOf(board)];
  for (const letter of moves) {
    const state = step(board, { ...states.at(-1), moves: "" }, letter.toLowerCase());
    if (state?.moves !== letter) return null;
    states.push(state);
  }
  return states;
}

export function winsAtLastMove(board, moves) {
  return statesAlong(board, moves)?.findIndex(winTest(board)) === moves.length;
}

export function keyOf({ player, boxes }) {
  return String.fromCharCode(player, ...boxes.toSorted((a, b) => a - b));
}

export function isSolvable(board, start = startOf(board)) {
  const wins = winTest(board);
  /** For each arrangement that a push has made of the boxes, the cells where the player has stood. */
  const trodden = new Map();
  function cellsFor({ boxes }) {
    const key = keyOf({ player: 0, boxes });
    if (!trodden.has(key)) trodden.set(key, new Set());
    return trodden.get(key);
  }
  const stack = [{ state: start, cells: new Set() }];
  while (stack.length > 0) {
    const { state, cells } = stack.pop();
    if (cells.has(state.player)) continue;
    cells.add(state.player);
    if (wins(state)) return true;
    for (const next of successors(board, state))
      stack.push({ state: next, cells: next.pushes > state.pushes ? cellsFor(next) : cells });
  }
  return false;
}

/** Every position that the start leads to, by key, with the fewest pushes that fill the goals. Null if too many. */
export function positionsOf(board, most) {
  const goals = cellsWith(board, Square.Goal);
  const positions = new Map();
  function positionOf({ player, boxes }) {
    const key = keyOf({ player, boxes });
    const pushesLeft = goals.every((goal) => boxes.includes(goal)) ? 0 : Infinity;
    if (!positions.has(key)) positions.set(key, { player, boxes, pushesLeft, sources: [] });
    return positions.get(key);
  }
  positionOf(startOf(board));
  for (const position of positions.values()) {
    if (positions.size > most) return null;
    for (const next of successors(board, { ...position, moves: "", pushes: 0 }))
      positionOf(next).sources.push([position, next.pushes]);
  }
  const changed = [...positions.values()].filter(({ pushesLeft }) => pushesLeft === 0);
  for (const { sources, pushesLeft } of changed) {
    for (const [source, pushes] of sources) {
      if (source.pushesLeft <= pushesLeft + pushes) continue;
      source.pushesLeft = pushesLeft + pushes;
      changed.push(source);
    }
  }
  return positions;
}

/** Walks backwards, dragging boxes, which keeps a solvable board solvable. */
function scramble(board, pulls) {
  const { cells } = board;
  let [player] = cellsWith(board, Square.Player);
  for (const pull of pulls) {
    const to = beside(board, player, "urdl"[pull & 3]);
    const box = beside(board, player, "dlur"[pull & 3]);
    if (to < 0 || cells[to] & Square.Box) continue;
    for (const cell of [player, to]) cells[cell] ^= Square.Player;
    if (pull >= 4 && cells[box] & Square.Box) for (const cell of [box, player]) cells[cell] ^= Square.Box;
    player = to;
  }
  return board;
}

/** Unenclosed boards. Among them are spare and missing boxes, walled-off parts and boards that start solved. */
export const smallBoards = fc.noBias(
  fc
    .record({
      width: fc.integer({ min: 3, max: 6 }),
      height: fc.integer({ min: 3, max: 5 }),
      walls: fc.integer({ min: 0, max: 7 }),
      placed: fc.integer({ min: 1, max: 4 }),
      loose: fc.constantFrom("", "", "", "", "$.", "$.", "$.$.", "$", "$", "."),
      order: fc.shuffledSubarray([...Array(30).keys()], { minLength: 30 }),
      pulls: fc.oneof(
        { weight: 1, arbitrary: fc.constant([]) },
        { weight: 5, arbitrary: fc.array(fc.nat(15), { minLength: 80, maxLength: 80 }) },
      ),
    })
    .map(({ width, height, walls, placed, loose, order, pulls }) => {
      const pieces = `@${loose}${"*".repeat(Math.min(placed, 4 - Math.ceil(loose.length / 2)))}${"#".repeat(walls)}`;
      const squares = order.filter((cell) => cell < width * height).map((cell) => pieces[cell] ?? " ");
      const rows = Array.from({ length: height }, (_, y) =>
        squares.slice(y * width, (y + 1) * width).join(""),
      );
      return scramble(readBoard(rows), pulls);
    }),
);

/** The largest board there is, with a box on every sixth cell and a goal beside it. */
export function hugeBoard() {
  const crowded = " $.".repeat(85);
  return readBoard(Array.from({ length: 255 }, (_, y) => (y % 2 ? crowded : y ? " " : "@")));
}
