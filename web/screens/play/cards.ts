/** What the cards on the screen say: the result, a pause, a fault. */
import { goalsOf } from "../../../tools/game/ranking.ts";
import type { ShelfPack } from "../../model/pack.ts";
import type { Player } from "../../model/player/player.ts";
import { distinctBests, isBetter, leadOver, type Recording, secondsOf } from "../../model/recording.ts";
import type { PlayAction, PlayOptions } from "./types.ts";

const LOSSES = new Map([
  ["drowned", "You drowned"],
  ["burnt", "You were burnt"],
  ["bomb", "You stepped on a bomb"],
  ["caught", "A monster caught you"],
  ["crushed", "A block crushed you"],
  ["out of time", "You ran out of time"],
]);

export interface Card {
  kind: "won" | "lost" | "notice" | "notice source";
  title: string;
  text?: string;
  badges?: [kind: string, text: string][];
  record?: string;
  target?: string;
  /** Enter presses the first. */
  actions: PlayAction[];
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function describeWin(win: Recording, { cartridge, game }: ShelfPack): string {
  const { realtime } = cartridge.rom;
  const parts = win.counters.flatMap(({ label, value }) => {
    if (label === game.countdown) return value < 0 ? [] : `${value} on the clock`;
    return value > 0 || (value === 0 && !realtime) ? `${label} ${value}` : [];
  });
  if (realtime) parts.unshift(`${secondsOf(win, game).toFixed(1)} seconds`);
  return parts.join(" · ");
}

/** How a win came about, if not by plain play here. */
export function originOf({ origin, help }: Recording): string {
  return origin === "imported"
    ? "imported"
    : { none: "", assisted: "assisted", borrowed: "from a solution" }[help];
}

export function describeBests(bests: Recording[], pack: ShelfPack): string {
  return distinctBests(bests, pack.game)
    .map(({ win }) => [describeWin(win, pack), originOf(win)].filter(Boolean).join(", "))
    .join(", and ");
}

/** Such as "To beat: 168 on the clock. You are 0.85 s behind." It is "" if no time has been imported. */
export function describeTarget(win: Recording | undefined, player: Player): string {
  const { recordings, game } = player;
  const level = player.cartridge.levels[player.level - 1];
  const target = recordings.toBeat.value;
  if (!target || target === win) return "";
  const left = target.counters.find(({ label }) => label === game.countdown)?.value ?? -1;
  const time =
    left < 0 ? `${(target.score / game.scorePerSecond!).toFixed(2)} seconds` : `${left} on the clock`;
  const aim = `To beat: ${game.bonus ? `${game.points!(target, level).toLocaleString("en")} points` : time}.`;
  if (!win) return aim;
  const lead = leadOver(target, win, game, level);
  const gap = game.bonus ? Math.abs(lead).toLocaleString("en") : `${Math.abs(lead).toFixed(2)} s`;
  return `${aim} You are ${lead === 0 ? "level with it" : `${gap} ${lead > 0 ? "ahead" : "behind"}`}.`;
}

function describePoints(
  win: Recording,
  best: Recording,
  { game, cartridge, level }: Player,
): string | undefined {
  const { points } = game;
  if (!points) return undefined;
  const [now, before] = [win, best].map((result) => points(result, cartridge.levels[level - 1]));
  const gain = `${now > before ? "+" : "−"}${Math.abs(now - before).toLocaleString("en")}`;
  return `Score ${now.toLocaleString("en")}${now === before ? "" : ` (${gain})`}`;
}

/** `bests` are those before this win. */
function winWords(win: Recording, bests: Recording[], player: Player): Partial<Card> {
  const { pack, level } = player.recordings;
  const beaten = goalsOf(pack.game).filter(
    (goal, index) => bests[index] && isBetter(win, bests[index], goal),
  );
  const beatsAll = beaten.length > 0 && beaten.length === bests.length;
  const news = beatsAll ? ["New best"] : beaten.map(({ name }) => `New best: ${name.toLowerCase()}`);
  const badges: Card["badges"] = news.map((text) => ["best", text]);
  const par = pack.game.par?.(pack.cartridge.levels[level - 1]);
  if (par && win.score <= par && win.help !== "borrowed")
    badges.push(["par", win.score < par ? "Under par" : "Par"]);
  if (win.help !== "none") badges.push(["assisted", sentence(originOf(win))]);
  const record = bests[0] && `${beaten.length > 0 ? "Before" : "Best"}: ${describeBests(bests, pack)}`;
  const text = [describeWin(win, pack), describePoints(win, bests[0] ?? win, player)]
    .filter(Boolean)
    .join(" · ");
  return { text, badges, record, target: describeTarget(win, player) };
}

export function cardOf(player: Player, { next, back }: Pick<PlayOptions, "next" | "back"> = {}): Card | null {
  const { isOver, outcome, reason } = player.status.value;
  const fault = player.fault.value;
  const result = player.result.value;
  const restart = (label: string): PlayAction => ({ label, run: () => player.restart() });
  const given = (...actions: (PlayAction | undefined)[]): PlayAction[] =>
    actions.filter((action) => !!action);
  if (player.watching.value) return null;
  if (fault) {
    // The fault of a game that is being made quotes its source.
    const isSource = "facts" in fault;
    const text = isSource ? fault.message : `${sentence(fault.message)}.`;
    return {
      kind: isSource ? "notice source" : "notice",
      title: "The cartridge has stopped",
      text,
      actions: given(restart("Restart"), back),
    };
  }
  if (player.isPaused.value && !player.isInspected.value)
    return {
      kind: "notice",
      title: "Paused",
      actions: [{ label: "Resume", run: () => player.pause(false) }],
    };
  if (!isOver) return null;
  if (result) {
    const { win, bests } = result;
    const replay = {
      label: "Replay",
      run: () => player.watch({ title: "Your win", replay: win.replay, help: win.help }),
    };
    const actions = given(next, restart("Play again"), replay);
    return { kind: "won", title: "Solved!", ...winWords(win, bests, player), actions };
  }
  if (outcome === "lost") {
    const actions = [restart("Try again"), { label: "Undo", run: () => player.command("undo", true) }];
    return { kind: "lost", title: LOSSES.get(reason) ?? (sentence(reason) || "You lost"), actions };
  }
  const actions = given(next ?? back ?? restart("Restart"), next && back);
  return {
    kind: "notice",
    title: "This level cannot be played",
    text: reason && `${sentence(reason)}.`,
    actions,
  };
}

/** A card's words, for a screen reader. */
export function spoken({ title, text, badges = [], record, target, actions }: Card): string {
  const parts = [
    title,
    text,
    ...badges.map(([, words]) => words),
    record,
    target,
    `Enter: ${actions[0].label}`,
  ];
  return parts.flatMap((part) => (part ? part.replace(/([^.!])$/, "$1.") : [])).join(" ");
}
