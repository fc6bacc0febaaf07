/** What the cards on the screen say: the result, a pause, a fault. */
import { replayLength } from "../../tools/replay/replay.ts";
import { FRAME_RATE } from "../../vm/registers.ts";
import type { Rom } from "../../vm/types.ts";
import { distinctBests, goalsUnder, isBetter, type Win } from "../store/wins.ts";
import type { Player } from "./player.ts";
import type { PlayAction, PlayAids, PlayOptions } from "./types.ts";
import { pageGameFor } from "../games/index.ts";

const LOSSES = new Map([
  ["drowned", "You drowned"],
  ["burnt", "You were burnt"],
  ["bomb", "You stepped on a bomb"],
  ["caught", "A monster caught you"],
  ["crushed", "A block crushed you"],
  ["out of time", "You ran out of time"],
]);

export interface Card {
  kind: "won" | "lost" | "whole" | "whole source";
  title: string;
  text?: string;
  badges?: [kind: string, text: string][];
  record?: string;
  /** Enter presses the first. */
  actions: PlayAction[];
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function describeWin(win: Pick<Win, "counters" | "replay">, { rules, realtime }: Rom): string {
  const parts = win.counters.flatMap(({ label, value }) => {
    if (label === pageGameFor(rules).countdown) return value < 0 ? [] : `${value} on the clock`;
    return value > 0 || (value === 0 && !realtime) ? `${label} ${value}` : [];
  });
  if (realtime) parts.unshift(`${(replayLength(win.replay) / FRAME_RATE).toFixed(1)} seconds`);
  return parts.join(" · ");
}

/** How a win came about, if not by plain play here. */
export function originOf({ imported, borrowed, assisted }: Win): string {
  if (imported) return "imported";
  return borrowed ? "from a solution" : assisted ? "assisted" : "";
}

export function describeBests(bests: Win[], rom: Rom): string {
  return distinctBests(bests, rom.rules)
    .map(({ win }) => [describeWin(win, rom), originOf(win)].filter(Boolean).join(", "))
    .join(", and ");
}

function describePoints(
  win: Win,
  best: Win | undefined,
  { cartridge, level }: PlayOptions,
): string | undefined {
  const { points } = pageGameFor(cartridge.rom.rules);
  if (!points) return undefined;
  const [now, before] = [win, best ?? win].map((result) => points(result, cartridge.levels[level - 1]));
  const gain = `${now > before ? "+" : "−"}${Math.abs(now - before).toLocaleString("en")}`;
  return `Score ${now.toLocaleString("en")}${now === before ? "" : ` (${gain})`}`;
}

/** `bests` are those before this win. */
function winWords(win: Win, bests: Win[], options: PlayOptions): Partial<Card> {
  const { rom } = options.cartridge;
  const beaten = goalsUnder(rom.rules).filter(
    (goal, index) => bests[index] && isBetter(win, bests[index], goal),
  );
  const beatsAll = beaten.length > 0 && beaten.length === bests.length;
  const news = beatsAll ? ["New best"] : beaten.map(({ name }) => `New best: ${name.toLowerCase()}`);
  const badges: Card["badges"] = news.map((text) => ["best", text]);
  const par = pageGameFor(rom.rules).par?.(options.cartridge.levels[options.level - 1]);
  if (par && win.score <= par && !win.borrowed) badges.push(["par", win.score < par ? "Under par" : "Par"]);
  if (win.assisted) badges.push(["assisted", win.borrowed ? "From a solution" : "Assisted"]);
  const record = bests[0] && `${beaten.length > 0 ? "Before" : "Best"}: ${describeBests(bests, rom)}`;
  const text = [describeWin(win, rom), describePoints(win, bests[0], options)].filter(Boolean).join(" · ");
  return { text, badges, record };
}

export function cardOf(player: Player, aids?: PlayAids | null): Card | null {
  const { next, back } = player.options;
  const [{ isOver, outcome, reason }, fault, result] = [
    player.status.value,
    player.fault.value,
    player.result.value,
  ];
  const restart = (label: string): PlayAction => ({ label, run: () => player.restart() });
  const given = (...actions: (PlayAction | undefined)[]): PlayAction[] =>
    actions.filter((action) => !!action);
  if (player.watching.value) return null;
  if (fault) {
    // The fault of a game that is being made quotes its source.
    const isSource = "facts" in fault;
    const text = isSource ? fault.message : `${sentence(fault.message)}.`;
    return {
      kind: isSource ? "whole source" : "whole",
      title: "The cartridge has stopped",
      text,
      actions: given(restart("Restart"), back),
    };
  }
  if (player.isPaused.value && !player.isInspected.value)
    return { kind: "whole", title: "Paused", actions: [{ label: "Resume", run: () => player.pause(false) }] };
  if (!isOver) return null;
  if (result) {
    const { win, bests } = result;
    const replay = {
      label: "Replay",
      run: () => player.watch({ title: "Your win", replay: win.replay, own: win }),
    };
    const actions = given(next, restart("Play again"), replay, ...(aids?.winActions("card") ?? []));
    return { kind: "won", title: "Solved!", ...winWords(win, bests, player.options), actions };
  }
  if (outcome === "lost") {
    const actions = [restart("Try again"), { label: "Undo", run: () => player.command("undo", true) }];
    return { kind: "lost", title: LOSSES.get(reason) ?? (sentence(reason) || "You lost"), actions };
  }
  const actions = given(next ?? back ?? restart("Restart"), next && back);
  return {
    kind: "whole",
    title: "This level cannot be played",
    text: reason && `${sentence(reason)}.`,
    actions,
  };
}

/** A card's words, for a screen reader. */
export function spoken({ title, text, badges = [], record, actions }: Card): string {
  const parts = [title, text, ...badges.map(([, words]) => words), record, `Enter: ${actions[0].label}`];
  return parts.flatMap((part) => (part ? part.replace(/([^.!])$/, "$1.") : [])).join(" ");
}
