/** The machine's panel as text beside the screen, and its changes in words for screen readers. */
import type { Panel } from "../../vm/panel.ts";
import type { Art } from "../../vm/types.ts";
import { h } from "../dom.ts";
import { tileCanvas } from "../ui/paint.ts";

/** Changes are spoken once the game has been still this long. */
const QUIET_MS = 600;
/** A clock changes every second, so it is spoken only at these values. */
const CLOCK_CALLS = [60, 30, 10];

export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export const isClock = ({ label }: Panel["counters"][number]): boolean => /^time$/i.test(label);

function counterItem({ label, value }: Panel["counters"][number]): HTMLElement {
  const isLow = isClock({ label, value }) && value >= 0 && value <= 15;
  const shown =
    value < 0
      ? [h("span", { "aria-hidden": "true" }, "–––"), h("span", { class: "visually-hidden" }, "none")]
      : [String(value)];
  return h("div", { class: isLow && "low" }, h("dt", {}, label), h("dd", {}, ...shown));
}

function slotItem(art: Art, { label, tile, count }: Panel["slots"][number]): HTMLElement {
  return h(
    "li",
    { class: count <= 0 && "empty", title: label },
    tileCanvas(art, tile),
    h("span", { class: "visually-hidden" }, `${label}: `),
    h("b", { class: count <= 1 && "visually-hidden" }, String(count)),
  );
}

export class Readout {
  readonly counters = h("dl", { class: "play-counters" });
  readonly slots = h("ul", { class: "play-slots", "aria-label": "Inventory" });
  readonly hint = h("p", { class: "play-hint" });
  readonly speech = h("p", { class: "play-speech visually-hidden", role: "status" });
  private readonly shown = new Map<HTMLElement, string>();
  private values = new Map<string, number>();
  private readonly unspoken = new Map<string, number>();
  private changedAt = 0;

  constructor(private readonly art: Art) {}

  show(panel: Panel, now: number): void {
    this.fill(this.counters, panel.counters, counterItem);
    this.fill(this.slots, panel.slots, (slot) => slotItem(this.art, slot));
    if (panel.hint && panel.hint !== this.hint.textContent) this.say(`Hint: ${panel.hint}`);
    setText(this.hint, panel.hint);
    this.noteChanges(panel, now);
  }

  /** Speaks at once, in place of any changes that wait. */
  say(text: string): void {
    this.unspoken.clear();
    this.speech.textContent = text;
  }

  /** Call it for each picture. */
  speakChanges(now: number): void {
    if (this.unspoken.size === 0 || now - this.changedAt < QUIET_MS) return;
    this.say([...this.unspoken].map(([label, value]) => `${label}: ${value}.`).join(" "));
  }

  private fill<Item>(list: HTMLElement, items: Item[], build: (item: Item) => HTMLElement): void {
    const state = JSON.stringify(items);
    if (this.shown.get(list) === state) return;
    this.shown.set(list, state);
    list.textContent = "";
    list.append(...items.map(build));
    list.hidden = items.length === 0;
  }

  private noteChanges({ counters, slots }: Panel, now: number): void {
    const before = this.values;
    const entries = [...counters, ...slots.map(({ label, count }) => ({ label, value: count }))];
    this.values = new Map(entries.map(({ label, value }) => [label, value]));
    for (const { label, value } of entries) {
      if ((before.get(label) ?? value) === value) continue;
      if (isClock({ label, value }) && !CLOCK_CALLS.includes(value)) continue;
      this.unspoken.set(label, value);
      this.changedAt = now;
    }
  }
}
