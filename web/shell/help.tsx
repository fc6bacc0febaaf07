/** The help page: the controls, where to get more levels, and the tiles of each game on the shelf. */
import type { JSX } from "preact";
import { familyOf, pageGameFor } from "../games/index.ts";
import { ControlsTable } from "../play/settings-form.tsx";
import { store } from "../store/browser.ts";
import { SETTINGS } from "./addresses.ts";
import { loadFreePacks } from "./free-packs.tsx";
import { Legend } from "./legend.tsx";
import { Section, titledMenu } from "./page.tsx";
import type { Screen } from "./router.ts";
import { idsInUse, loadShelf, shelfNow } from "./shelf.ts";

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

function Help({ freePacks }: { freePacks: JSX.Element | false }): JSX.Element {
  // Each game comes once, since its rulesets share their tiles.
  const roms = shelfNow(idsInUse())
    .map(({ cartridge }) => cartridge.rom)
    .filter(
      (rom, index, all) => index === all.findIndex(({ rules }) => familyOf(rules) === familyOf(rom.rules)),
    );
  return (
    <>
      <div class="columns">
        <Section title="Controls">
          <ControlsTable settings={store.settings} />
          <a href={SETTINGS}>Change the keys</a>
        </Section>
        <Section title="Good to know">
          {Object.entries(SINGLE_FILE ? NOTES : { ...SITE_NOTES, ...NOTES }).map(([title, text]) => (
            <div key={title}>
              <h3>{title}</h3>
              <p class="muted">{text}</p>
            </div>
          ))}
        </Section>
      </div>
      {freePacks}
      {roms.map((rom) => (
        <Section key={rom.rules} title={pageGameFor(rom.rules).helpTitle ?? rom.name}>
          <Legend rom={rom} />
        </Section>
      ))}
    </>
  );
}

export async function helpScreen(): Promise<Screen> {
  await loadShelf(idsInUse());
  return titledMenu("Help", <Help freePacks={!SINGLE_FILE && (await loadFreePacks())} />);
}
