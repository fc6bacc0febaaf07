/** A pack's own page: its credits, what can be done with it, and its levels. */
import { InputError } from "../../tools/core/problem.ts";
import { encodeCartridge } from "../../vm/cartridge/sections.ts";
import { type Child, h } from "../dom.ts";
import { store } from "../store/browser.ts";
import { button } from "../ui/button.ts";
import { download } from "../ui/download.ts";
import { lettering } from "../ui/lettering.ts";
import { editAddress, HOME, packAddress, playAddress } from "./addresses.ts";
import { cartridgeView } from "./cartridge-view.ts";
import { pickSideFiles } from "./import-files.ts";
import { cardContent, levelGrid, pager } from "./level-card.ts";
import { backLink, heading, menu, startAt } from "./page.ts";
import { passwordForm } from "./passwords.ts";
import {
  bestWin,
  currentLevel,
  describeResult,
  isLocked,
  isPassword,
  learnPassword,
  needsPassword,
  passwordOf,
  resultId,
  savePlace,
} from "./progress.ts";
import { confirmRemoval } from "./remove.ts";
import { go, refresh, type Route, type Screen } from "./router.ts";
import { hasBuiltInRules, isOwn, loadPack, packTitle, rulesetChoice, type ShelfPack } from "./shelf.ts";

/** The level that a part of an address names. */
export function levelNamed(pack: ShelfPack, part: string | undefined): number {
  const level = part ? Number(part) : currentLevel(pack);
  if (Number.isInteger(level) && level >= 1 && level <= pack.keys.length) return level;
  throw new InputError({
    message: `"${packTitle(pack)}" has no level ${part}; its last is ${pack.keys.length}`,
  });
}

function rulesSwitch(pack: ShelfPack): HTMLElement {
  async function choose(rules: string): Promise<void> {
    history.replaceState(null, "", packAddress(pack, undefined, rules));
    await refresh();
    await loadPack(pack.id, rules).then(
      (chosen) => savePlace(chosen, currentLevel(chosen)),
      () => {},
    );
  }
  const choices = rulesetChoice(pack).map(({ id: rules, name }) => {
    const choice = button(`${name} rules`, () => choose(rules));
    choice.setAttribute("aria-pressed", String(rules === pack.cartridge.rom.rules));
    return choice;
  });
  return h("div", { class: "switch", role: "group", "aria-label": "Rules" }, ...choices);
}

function tools(pack: ShelfPack, level: number): HTMLElement {
  const kind = "quiet small";
  const save = (): void => download(`${packTitle(pack)}.cart`, encodeCartridge(pack.cartridge));
  return h(
    "div",
    { class: "row pack-tools" },
    !SINGLE_FILE && button("Edit", editAddress(pack, level), { icon: "pencil", kind }),
    hasBuiltInRules(pack) && button("Add solutions", pickSideFiles, { icon: "upload", kind }),
    button("Download", save, { icon: "download", kind }),
    isOwn(pack.id) && button("Remove", () => confirmRemoval(pack.id), { icon: "trash", kind }),
  );
}

function jumpForm(pack: ShelfPack): Child {
  const hasPasswords = pack.cartridge.levels.some(({ password }) => password);
  const label = hasPasswords ? "Level number or password" : "Level number";
  return passwordForm(label, "Go", (typed) => {
    const matches = pack.keys.flatMap((_, index) => (isPassword(pack, index + 1, typed) ? index + 1 : []));
    // Levels may share a password, and whoever types it wants the one that is still shut.
    const level = matches.find((match) => isLocked(pack, match)) ?? matches[0] ?? Number(typed);
    if (!pack.keys[level - 1])
      return `No level of this pack has that ${hasPasswords ? "number or password" : "number"}.`;
    if (matches.length > 0) learnPassword(pack, level);
    return void go(playAddress(pack, level));
  });
}

function header(pack: ShelfPack, level: number): HTMLElement {
  const { author, notes, rom } = pack.cartridge;
  const play = button(`Play level ${level}`, playAddress(pack, level), { icon: "play", kind: "primary" });
  return h(
    "div",
    { class: "pack-header" },
    cartridgeView(pack),
    h(
      "div",
      { class: "pack-name" },
      heading(packTitle(pack)),
      h("p", { class: "muted" }, author && `By ${author}. `, rom.help),
    ),
    h(
      "div",
      { class: "stack pack-actions" },
      h("div", { class: "row" }, startAt(play), rulesetChoice(pack).length > 0 && rulesSwitch(pack)),
      tools(pack, level),
      notes && h("details", {}, h("summary", {}, "About this pack"), h("p", { class: "notes" }, notes)),
    ),
  );
}

function card(pack: ShelfPack, level: number, current: number): HTMLElement {
  const best = bestWin(pack, level);
  const locked = isLocked(pack, level);
  const result = best
    ? describeResult(best, pack)
    : store.read("attempt", resultId(pack, level)) && "Under way";
  const password = !locked && needsPassword(pack, level) && passwordOf(pack, level);
  return h(
    "a",
    { class: "level-card", href: playAddress(pack, level), "aria-current": level === current && "true" },
    ...cardContent(pack, level, {
      number: level,
      mark: best ? "solved" : locked ? "locked" : undefined,
      note: result,
    }),
    password &&
      h(
        "small",
        { class: "level-password" },
        h("span", { class: "visually-hidden" }, " password "),
        password,
      ),
  );
}

export async function levelsScreen({ parts: [id, part], query }: Route): Promise<Screen> {
  const pack = await loadPack(id, query.get("rules"));
  const [shown, count] = [levelNamed(pack, part), pack.keys.length];
  const turnTo = (level: number): void => void go(packAddress(pack, level));
  const content = (): Child[] => {
    const current = currentLevel(pack);
    const top = header(pack, current);
    const grid = levelGrid(count, shown, (level) => {
      const link = card(pack, level, current);
      if (!part || level !== shown) return link;
      // Coming back from a level, or turning a page, starts at that level.
      top.querySelector("[data-start]")?.removeAttribute("data-start");
      return startAt(link, true);
    });
    const bar = h(
      "div",
      { class: "list-bar" },
      h("h2", {}, lettering("Levels")),
      pager(count, shown, turnTo),
      jumpForm(pack),
    );
    return [backLink("Shelf", HOME), top, bar, grid, pager(count, shown, turnTo)];
  };
  return { ...menu(packTitle(pack), "stack", content), pack };
}
