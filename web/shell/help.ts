/** The help page: the controls, and the tiles of each game on the shelf. */
import type { Rom } from "../../vm/types.ts";
import { h } from "../dom.ts";
import { familyOf, pageGameFor } from "../games/index.ts";
import { createElement, render } from "preact";
import { ControlsTable } from "../play/settings-form.tsx";
import { store } from "../store/browser.ts";
import { lettering } from "../ui/lettering.ts";
import { HOME, SETTINGS } from "./addresses.ts";
import { legendView } from "./legend.ts";
import { backLink, heading, menu } from "./page.ts";
import type { Screen } from "./router.ts";
import { loadOriginal, shelfIds } from "./shelf.ts";

const NOTES = {
  Menus: "Move with the arrow keys, Tab or a gamepad's pad. Enter or A chooses, and Escape or B goes back.",
  Passwords:
    "A level that has a password opens when you win the one before, or when you type it. A setting unlocks them all.",
  "Your progress":
    "Wins, replays and the game under way stay in this browser. Export them in the settings to take them elsewhere.",
};
const SITE_NOTES = {
  "Your own packs": "Drop level files, a folder or a zip on the page, or paste a board. Nothing is uploaded.",
  "MS and Lynx":
    "Chip's Challenge packs play under both rules, with separate results. Switch on the pack's page.",
};

/** Each game once. Its rulesets share their tiles. */
async function games(): Promise<Rom[]> {
  const packs = await Promise.all(shelfIds().map((id) => loadOriginal(id).catch(() => undefined)));

  const roms = packs.flatMap((pack) => pack?.cartridge.rom ?? []);
  return roms.filter(
    (rom, index) => index === roms.findIndex((first) => familyOf(first.rules) === familyOf(rom.rules)),
  );
}

export async function helpScreen(): Promise<Screen> {
  const roms = await games();
  const notes = Object.entries(SINGLE_FILE ? NOTES : { ...SITE_NOTES, ...NOTES });
  const section = (title: string, ...content: HTMLElement[]): HTMLElement =>
    h("section", { class: "card stack" }, h("h2", {}, title), ...content);
  const controls = h("div");
  render(createElement(ControlsTable, store), controls);
  return menu("Help", "stack", () => [
    backLink("Shelf", HOME),
    heading(lettering("Help")),
    h(
      "div",
      { class: "columns" },
      section("Controls", controls, h("a", { href: SETTINGS }, "Change the keys")),
      section(
        "Good to know",
        ...notes.map(([title, text]) => h("div", {}, h("h3", {}, title), h("p", { class: "muted" }, text))),
      ),
    ),
    ...roms.map((rom) => section(pageGameFor(rom.rules).helpTitle ?? rom.name, legendView(rom))),
  ]);
}
