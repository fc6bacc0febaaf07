/** Choosing the levels of a run and putting them in order. */
import { type Child, h } from "../dom.ts";
import { levelTitle } from "../play/naming.ts";
import { MAX_RUN_LENGTH, type RunStep } from "../store/records.ts";
import { button } from "../ui/button.ts";
import { icon, type IconName } from "../ui/icons.ts";
import { lettering } from "../ui/lettering.ts";
import { toast } from "../ui/toast.ts";
import { HOME, RUN, runAddress } from "./addresses.ts";
import { openAddDialog } from "./import-files.ts";
import { cardContent, levelGrid, pager } from "./level-card.ts";
import { backLink, heading, menu } from "./page.ts";
import { levelPicture } from "./pictures.ts";
import { refresh, type Route, type Screen } from "./router.ts";
import { isStepLocked, packOfStep, startRun } from "./run-play.ts";
import { afresh, isRunFinished, runSteps, runUnderWay, saveRun, USUAL_RUN_LENGTH } from "./run-state.ts";
import { loadPack, packTitle, rulesetChoice, shelfIds, type ShelfPack } from "./shelf.ts";

function stepFor(pack: ShelfPack, level: number): RunStep {
  const { rules } = pack.cartridge.rom;
  return { pack: pack.name, rules, level, title: levelTitle(pack, level), unlocked: false, won: false };
}

function sourceOf(pack: ShelfPack): string {
  const ruleset = rulesetChoice(pack).find(({ id }) => id === pack.cartridge.rom.rules);
  return packTitle(pack) + (ruleset ? `, ${ruleset.name}` : "");
}

/** The chosen levels. It draws itself again after each change, and leaves the long list beside it alone. */
class Lineup {
  readonly element = h("section", { class: "card stack lineup", "aria-label": "Your run" });
  private packs: (ShelfPack | undefined)[] = [];

  async load(): Promise<void> {
    this.packs = await Promise.all(runSteps().map(packOfStep));
    this.element.textContent = "";
    this.element.append(...this.content());
  }

  /** `focus` is the label of the button that should have the focus afterwards. */
  async change(steps: RunStep[], focus?: string): Promise<void> {
    if (steps.length > MAX_RUN_LENGTH) return toast(`A run has at most ${MAX_RUN_LENGTH} levels.`, "error");
    const hadFocus = this.element.contains(document.activeElement);
    saveRun(isRunFinished() ? afresh(steps) : steps);
    await this.load();
    const buttons = Array.from(this.element.querySelectorAll("button"));
    if (hadFocus) (buttons.find(({ title }) => title === focus) ?? this.element.querySelector("h2"))?.focus();
  }

  private move(from: number, by: number, word: string): void {
    const steps = [...runSteps()];
    const to = (from + by + steps.length) % steps.length;
    steps.splice(to, 0, ...steps.splice(from, 1));
    void this.change(steps, `Move ${to + 1} ${word}`);
  }

  private row(step: RunStep, index: number): HTMLElement {
    const [pack, number] = [this.packs[index], index + 1];
    const tool = (label: string, picture: IconName, run: () => void): HTMLElement =>
      button(label, run, { icon: picture, kind: "quiet small square" });
    const mark = step.won ? "check" : pack && isStepLocked(pack, number) && "lock";
    return h(
      "li",
      {},
      h(
        "a",
        { href: runAddress(number) },
        pack && levelPicture(pack.cartridge, step.level, "map"),
        h(
          "span",
          {},
          h("b", {}, step.title),
          h("small", {}, mark && icon(mark), step.won && "Won. ", pack ? sourceOf(pack) : "Not on the shelf"),
        ),
      ),
      tool(`Move ${number} earlier`, "up", () => this.move(index, -1, "earlier")),
      tool(`Move ${number} later`, "down", () => this.move(index, 1, "later")),
      tool(`Remove ${number}`, "close", () =>
        this.change(
          runSteps().filter((_, other) => other !== index),
          `Remove ${number}`,
        ),
      ),
    );
  }

  private content(): HTMLElement[] {
    const [steps, underWay] = [runSteps(), runUnderWay()];
    const empty = Array.from({ length: USUAL_RUN_LENGTH - steps.length }, () =>
      h("li", { class: "empty" }, "Choose a level"),
    );
    const actions = [
      underWay && button("Continue", runAddress(underWay.number), { icon: "play", kind: "primary" }),
      underWay
        ? button("Start again", startRun)
        : button("Start the run", startRun, { icon: "play", kind: "primary" }),
      button("Clear", () => this.change([]), { kind: "quiet" }),
    ];
    return [
      h("h2", { tabindex: -1 }, "Your run"),
      h("ol", {}, ...steps.map((step, index) => this.row(step, index)), ...empty),
      h("div", { class: "row" }, ...(steps.length > 0 ? actions : [])),
    ];
  }
}

function showPack(id: string, rules: string, level: number = 1): Promise<void> {
  history.replaceState(null, "", `${RUN}?${new URLSearchParams({ pack: id, rules, level: String(level) })}`);
  return refresh();
}

function choice(
  label: string,
  options: string[][],
  chosen: string,
  choose: (value: string) => void,
): HTMLElement {
  const select = h(
    "select",
    {},
    ...options.map(([value, name]) => h("option", { value, selected: value === chosen }, name)),
  );
  select.addEventListener("change", () => choose(select.value));
  return h("label", { class: "field" }, h("span", {}, label), select);
}

/** Enough levels that are not in the run yet to make it up to five, or else one, in the pack's order. */
function randomSteps(pack: ShelfPack): RunStep[] {
  const taken = runSteps().flatMap((step) => (step.pack === pack.name ? step.level : []));
  const free = pack.keys.map((_, index) => index + 1).filter((level) => !taken.includes(level));
  const count = Math.min(free.length, Math.max(1, USUAL_RUN_LENGTH - runSteps().length));
  const levels = Array.from(
    { length: count },
    () => free.splice(Math.floor(Math.random() * free.length), 1)[0],
  );
  return levels.sort((a, b) => a - b).map((level) => stepFor(pack, level));
}

function picker(packs: ShelfPack[], pack: ShelfPack, shown: number, lineup: Lineup): HTMLElement {
  const [{ rules }, count] = [pack.cartridge.rom, pack.keys.length];
  const add = async (steps: RunStep[]): Promise<void> => {
    await lineup.change([...runSteps(), ...steps]);
    const news = `${runSteps().length} in the run`;
    // On a narrow screen the line-up has scrolled away.
    if (lineup.element.getBoundingClientRect().bottom < 200) toast(news);
    else status.textContent = news;
  };
  const status = h("span", { class: "visually-hidden", role: "status" });
  const card = (level: number): HTMLElement =>
    h(
      "button",
      { class: "level-card", type: "button", onclick: () => add([stepFor(pack, level)]) },
      ...cardContent(pack, level, { number: level }),
    );
  return h(
    "section",
    { class: "stack", "aria-label": "Levels to choose from" },
    h(
      "div",
      { class: "row picker-bar" },
      choice(
        "Pack",
        packs.map((other) => [other.id, packTitle(other)]),
        pack.id,
        (id) => showPack(id, rules),
      ),
      rulesetChoice(pack).length > 0 &&
        choice(
          "Rules",
          rulesetChoice(pack).map(({ id, name }) => [id, name]),
          rules,
          (chosen) => showPack(pack.id, chosen, shown),
        ),
      button("Surprise me", () => add(randomSteps(pack))),
      !SINGLE_FILE && button("Your own files", openAddDialog, { icon: "plus" }),
      status,
    ),
    pager(count, shown, (level) => showPack(pack.id, rules, level)),
    levelGrid(count, shown, card),
  );
}

export async function runBuilderScreen({ query }: Route): Promise<Screen> {
  const packs = (await Promise.all(shelfIds().map((id) => loadPack(id).catch(() => [])))).flat();
  const id = packs.find((pack) => pack.id === query.get("pack"))?.id ?? shelfIds()[0];
  const pack = await loadPack(id, query.get("rules"));
  const shown = pack.keys[Number(query.get("level")) - 1] ? Number(query.get("level")) : 1;
  const lineup = new Lineup();
  await lineup.load();
  async function receive(added: ShelfPack): Promise<void> {
    // A handful of files is brought here to be played, all of it.
    const all =
      added.keys.length <= USUAL_RUN_LENGTH ? added.keys.map((_, index) => stepFor(added, index + 1)) : [];
    await lineup.change([...runSteps(), ...all]);
    await showPack(added.id, added.cartridge.rom.rules);
  }
  const content = (): Child[] => [
    backLink("Shelf", HOME),
    heading(lettering("Five-level run")),
    h(
      "p",
      { class: "muted" },
      "Choose five levels, or as many as you like. Each win starts the next; skipping ahead takes that level's password.",
    ),
    h("div", { class: "run-builder" }, lineup.element, picker(packs, pack, shown, lineup)),
  ];
  return { ...menu("Five-level run", "stack", content), receive };
}
