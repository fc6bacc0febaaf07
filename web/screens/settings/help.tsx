/** The help page: the controls, where to get more levels, and the tiles of each game on the shelf. */
import type { JSX } from "preact";
import { findByRules } from "../../../tools/game/game.ts";
import type { Rom } from "../../../vm/types.ts";
import { familyOf } from "../../model/pack.ts";
import { SETTINGS } from "../addresses.ts";
import { app } from "../app.ts";
import { Section, titledMenu } from "../frame.tsx";
import { ButtonKeys } from "../play/buttons.tsx";
import { Legend } from "../play/dialogs/legend.tsx";
import type { Screen } from "../router.ts";
import { ControlsTable } from "./bindings.tsx";
import { FreePackGuide } from "./free-packs.tsx";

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

function Help({ roms }: { roms: Rom[] }): JSX.Element {
  const { settings } = app.model;
  return (
    <>
      <div class="columns">
        <Section title="Controls">
          <ControlsTable settings={settings} />
          <a href={SETTINGS}>Change the keys</a>
        </Section>
        <Section title="Good to know">
          {Object.entries(app.parts.transfer ? { ...SITE_NOTES, ...NOTES } : NOTES).map(([title, text]) => (
            <div key={title}>
              <h3>{title}</h3>
              <p class="muted">{text}</p>
            </div>
          ))}
        </Section>
      </div>
      {app.parts.transfer && <FreePackGuide />}
      {roms.map((rom) => (
        <Section key={rom.rules} title={findByRules(app.games, rom.rules).tagline ?? rom.name}>
          {!!rom.buttons?.length && (
            <p>
              <ButtonKeys rom={rom} settings={settings} />
            </p>
          )}
          <Legend rom={rom} />
        </Section>
      ))}
    </>
  );
}

/** Each game comes once, since its rulesets share their tiles. No pack is fetched for this. */
async function romsOnShelf(): Promise<Rom[]> {
  const { shelf } = app.model;
  const roms = new Map<string, Rom>();
  for (const pack of await shelf.loadAll(shelf.idsInUse()))
    if (!roms.has(familyOf(pack))) roms.set(familyOf(pack), pack.cartridge.rom);
  for (const { rules } of app.listing?.packs ?? []) {
    const { id, rulesets, isFetchedOnDemand } = findByRules(app.games, rules);
    const isWanted = rulesets.length > 0 && !isFetchedOnDemand && !roms.has(id);
    const game = isWanted && (await shelf.loadGame(rules).catch(() => undefined));
    if (game) roms.set(id, game.rom);
  }
  return [...roms.values()];
}

export async function helpScreen(): Promise<Screen> {
  return titledMenu("Help", <Help roms={await romsOnShelf()} />);
}
