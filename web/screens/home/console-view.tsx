/** The console on the home screen. It holds the game under way, and its pad flips through the others. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { levelTitle, packTitle, type ShelfPack } from "../../model/pack.ts";
import { Icon } from "../../ui/widgets.tsx";
import { playAddress, runAddress } from "../addresses.ts";
import { app, progressIn, runCaption } from "../app.ts";
import { colourOf } from "../pack/cartridge-view.tsx";
import { LevelPicture } from "../pack/pictures.tsx";

interface Loaded {
  pack: ShelfPack;
  level?: number;
  /** The level's number in the run, if it is played there. */
  step?: number;
  verb?: string;
}

/** What was played last, in a run or a pack; at a first visit, the first cartridge. */
function whereToResume(packs: ShelfPack[]): Loaded {
  const byName = (name?: string): ShelfPack | undefined => packs.find((pack) => pack.name === name);
  const { run } = app.model;
  const step = run.isLatest ? run.current : undefined;
  const place = step ? run.steps[step - 1] : undefined;
  const pack = byName(place?.pack);
  if (place && pack?.keys[place.level - 1]) return { pack, level: place.level, step, verb: "Continue" };
  const lastPlayed = (one: ShelfPack): number => progressIn(one).lastPlayed;
  const played = packs
    .filter(lastPlayed)
    .sort((one, other) => lastPlayed(one) - lastPlayed(other))
    .pop();
  return played ? { pack: played, verb: "Continue" } : { pack: packs[0] };
}

export function ConsoleView({ packs }: { packs: ShelfPack[] }): JSX.Element {
  const [chosen, choose] = useState<Loaded>();
  const loaded =
    chosen && app.model.shelf.packNow(chosen.pack.id) === chosen.pack ? chosen : whereToResume(packs);
  const { pack, level = progressIn(pack).currentLevel, step, verb = "Play" } = loaded;
  const count = pack.keys.length;
  const address = step ? runAddress(step) : playAddress(pack, level);
  async function turnPack(by: number): Promise<void> {
    const all = await app.model.shelf.loadAll();
    const index = all.findIndex(({ id }) => id === pack.id);
    choose({ pack: all[(index + by + all.length) % all.length] });
  }
  function turnLevel(by: number): void {
    let next = level;
    do next = ((next - 1 + by + count) % count) + 1;
    while (progressIn(pack).isLocked(next));
    choose({ pack, level: next });
  }
  const keys = [
    ["up", "Previous cartridge", () => turnPack(-1)],
    ["left", "Previous level", () => turnLevel(-1)],
    ["right", "Next level", () => turnLevel(1)],
    ["down", "Next cartridge", () => turnPack(1)],
  ] as const;
  return (
    <section class="console" aria-label="Now playing">
      <p key={pack.id} class={`console-cartridge ${colourOf(pack)}`}>
        <b>{packTitle(pack)}</b>
      </p>
      <div class="console-case">
        <div class="console-glass" onClick={() => location.assign(address)}>
          <LevelPicture pack={pack} level={level} part="screen" />
          <p>
            <b>{levelTitle(pack, level)}</b>
            <small>{step ? runCaption(step) : `${level} of ${count}`}</small>
          </p>
        </div>
        <div class="console-controls">
          {/* The shelf does all this too, so the keyboard and screen readers are spared four more stops. */}
          <span class="console-pad" aria-hidden="true">
            {keys.map(([way, title, turn]) => (
              <span key={way} class={way} title={title} onClick={turn}>
                <Icon name={way} />
              </span>
            ))}
          </span>
          <div>
            <a class="console-button" href={address} data-start>
              <Icon name="play" />
              <span class="lettering">{verb}</span>
            </a>
            <small>
              <span class="console-key">or press Enter</span>
            </small>
          </div>
        </div>
      </div>
    </section>
  );
}
