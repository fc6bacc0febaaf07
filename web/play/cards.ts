/** What the cards on the screen say: the result, a pause, a fault. */
import { replayLength } from "../../tools/replay/replay.ts";
import { FRAME_RATE } from "../../vm/registers.ts";
import type { Rom } from "../../vm/types.ts";
import { isBetter, type Win } from "../store/wins.ts";
import type { Player } from "./player.ts";
import type { PlayAction } from "./types.ts";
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
  kind: "won" | "lost" | "whole";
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

export function describeWin(
  { counters, replay }: Pick<Win, "counters" | "replay">,
  { rules, realtime }: Rom,
): string {
  const seconds = `${(replayLength(replay) / FRAME_RATE).toFixed(1)} seconds`;
  const parts = counters.flatMap(({ label, value }) => {
    if (label === pageGameFor(rules).countdown) return value < 0 ? [] : `${value} on the clock`;
    return value > 0 || (value === 0 && !realtime) ? `${label} ${value}` : [];
  });
  return (realtime ? [seconds, ...parts] : parts).join(" · ");
}

export function describeRecord(best: Win, rom: Rom): string {
  return describeWin(best, rom) + (best.borrowed ? ", from a solution" : best.assisted ? ", assisted" : "");
}

/** `best` is the best before this win. */
function winWords(win: Win, best: Win | undefined, rom: Rom): Partial<Card> {
  const isNewBest = isBetter(win, best);
  const badges: Card["badges"] = best && isNewBest ? [["best", "New best"]] : [];
  if (win.assisted) badges.push(["assisted", win.borrowed ? "From a solution" : "Assisted"]);
  const record = best && `${isNewBest ? "Before" : "Best"}: ${describeRecord(best, rom)}`;
  return { text: describeWin(win, rom), badges, record };
}

export function cardOf(player: Player): Card | null {
  const { next, back, cartridge } = player.options;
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
    const text = `${sentence(fault.message)}.`;
    return {
      kind: "whole",
      title: "The cartridge has stopped",
      text,
      actions: given(restart("Restart"), back),
    };
  }
  if (player.isPaused.value)
    return { kind: "whole", title: "Paused", actions: [{ label: "Resume", run: () => player.pause(false) }] };
  if (!isOver) return null;
  if (result) {
    const { win, best } = result;
    const replay = {
      label: "Replay",
      run: () => player.watch({ title: "Your win", replay: win.replay, own: win }),
    };
    const actions = given(next, restart("Play again"), replay);
    return { kind: "won", title: "Solved!", ...winWords(win, best, cartridge.rom), actions };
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
