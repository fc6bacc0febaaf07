/** The cards that lie on the screen: the result, a pause, a fault. */
import { replayLength } from "../../tools/replay/replay.ts";
import { FRAME_RATE } from "../../vm/registers.ts";
import { type Child, h } from "../dom.ts";
import { isBetter, type Win } from "../store/wins.ts";
import { button } from "../ui/button.ts";
import type { Rom } from "../../vm/types.ts";
import { pageGameFor } from "../games/index.ts";
import type { PlayAction } from "./types.ts";

const LOSSES = new Map([
  ["drowned", "You drowned"],
  ["burnt", "You were burnt"],
  ["bomb", "You stepped on a bomb"],
  ["caught", "A monster caught you"],
  ["crushed", "A block crushed you"],
  ["out of time", "You ran out of time"],
]);

export type Actions = (PlayAction | false | undefined)[];

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Enter presses the first button. */
export function card(kind: string, title: string, body: Child[], actions: Actions): HTMLElement {
  const buttons = actions
    .filter((action) => !!action)
    .map(({ label, run }, index) => button(label, run, { kind: index === 0 ? "primary" : "" }));
  const words = h("div", { class: "play-words" }, h("h2", {}, title), ...body);
  return h(
    "section",
    { class: `play-card ${kind}`, "aria-label": title },
    words,
    h("div", { class: "row" }, ...buttons),
  );
}

/** A card's words, for a screen reader. */
export function spoken(shown: HTMLElement): string {
  const parts = Array.from(shown.querySelectorAll("h2, p"), ({ textContent }) =>
    textContent?.replace(/([^.!])$/, "$1."),
  );
  return `${parts.join(" ")} Enter: ${shown.querySelector(".primary")?.textContent}.`;
}

export function lossCard(reason: string, actions: Actions): HTMLElement {
  return card("lost", LOSSES.get(reason) ?? (sentence(reason) || "You lost"), [], actions);
}

export function describeWin({ counters, replay }: Win, { rules, realtime }: Rom): string {
  const seconds = `${(replayLength(replay) / FRAME_RATE).toFixed(1)} seconds`;
  const parts = counters.flatMap(({ label, value }) => {
    if (label === pageGameFor(rules).countdown) return value < 0 ? [] : `${value} on the clock`;
    return value > 0 || (value === 0 && !realtime) ? `${label} ${value}` : [];
  });
  return (realtime ? [seconds, ...parts] : parts).join(" · ");
}

export function describeRecord(best: Win, rom: Rom): string {
  return describeWin(best, rom) + (best.assisted ? ", assisted" : "");
}

/** `best` is the best before this win. */
export function winCard(win: Win, best: Win | undefined, rom: Rom, actions: Actions): HTMLElement {
  const isNewBest = isBetter(win, best);
  const badge = (kind: string, text: string): HTMLElement => h("b", { class: `play-badge ${kind}` }, text);
  const figures = h(
    "p",
    {},
    describeWin(win, rom),
    ...(best && isNewBest ? [" ", badge("best", "New best")] : []),
    ...(win.assisted ? [" ", badge("assisted", "Assisted")] : []),
  );
  const record = best && `${isNewBest ? "Before" : "Best"}: ${describeRecord(best, rom)}`;
  return card("won", "Solved!", [figures, record && h("p", { class: "muted" }, record)], actions);
}
