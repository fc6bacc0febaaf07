/** The console on the home screen. It holds the game under way, and its pad flips through the others. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describePlace, levelTitle, titleOrNumber } from "../../model/pack.ts";
import { withErrorDialog } from "../../ui/error-dialog.ts";
import { Icon } from "../../ui/widgets.tsx";
import { playAddress, runAddress } from "../addresses.ts";
import { app, progressIn, runCaption } from "../app.ts";
import { colourOf, type Label } from "../pack/label.ts";
import { Cover, LevelPicture } from "../pack/pictures.tsx";

interface Loaded {
  id: string;
  level?: number;
  /** The level's number in the run, if it is played there. */
  step?: number;
  verb?: string;
}

/** What was played last, in a run or a pack; at a first visit, the first cartridge. */
function whereToResume(labels: Label[]): Loaded {
  const { run } = app.model;
  const step = run.isLatest ? run.current : undefined;
  const place = step ? run.steps[step - 1] : undefined;
  const inRun = place && labels.find(({ pack }) => pack?.name === place.pack && pack.keys[place.level - 1]);
  if (inRun) return { id: inRun.id, level: place.level, step, verb: "Continue" };
  const played = labels
    .filter(({ lastPlayed }) => lastPlayed)
    .sort((one, other) => one.lastPlayed - other.lastPlayed)
    .pop();
  return played ? { id: played.id, verb: "Continue" } : { id: labels[0].id };
}

export function ConsoleView({ labels }: { labels: Label[] }): JSX.Element {
  const [chosen, choose] = useState<Loaded>();
  const isOnShelf =
    chosen && labels.some(({ id, count }) => id === chosen.id && (chosen.level ?? 1) <= count);
  const loaded = isOnShelf ? chosen : whereToResume(labels);
  const index = labels.findIndex(({ id }) => id === loaded.id);
  const { id, title, count, pack, listed } = labels[index];
  const { level = pack ? progressIn(pack).currentLevel : 1, step, verb = "Play" } = loaded;
  const address = step ? runAddress(step) : pack ? playAddress(pack, level) : `#/play/${id}`;
  function turnPack(by: number): void {
    choose({ id: labels[(index + by + labels.length) % labels.length].id });
  }
  function turnLevel(by: number): Promise<void> {
    return withErrorDialog(async () => {
      const progress = progressIn(pack ?? (await app.model.shelf.load(id)));
      let next = level;
      do next = ((next - 1 + by + count) % count) + 1;
      while (progress.isLocked(next));
      choose({ id, level: next });
    });
  }
  const keys = [
    ["up", "Previous cartridge", () => turnPack(-1)],
    ["left", "Previous level", () => turnLevel(-1)],
    ["right", "Next level", () => turnLevel(1)],
    ["down", "Next cartridge", () => turnPack(1)],
  ] as const;
  return (
    <section class="console" aria-label="Now playing">
      <p key={id} class={`console-cartridge ${colourOf({ id })}`}>
        <b>{title}</b>
      </p>
      <div class="console-case">
        <div class="console-glass" onClick={() => location.assign(address)}>
          {pack ? (
            <LevelPicture pack={pack} level={level} part="screen" />
          ) : (
            <Cover part="screen" pack={listed!} />
          )}
          <p>
            <b>{pack ? levelTitle(pack, level) : titleOrNumber(listed!.first, 1)}</b>
            <small>
              {step ? runCaption(step) : pack ? describePlace(pack, level) : `${level} of ${count}`}
            </small>
          </p>
        </div>
        <div class="console-controls">
          {/* The shelf does all this too, so the keyboard and screen readers are spared four more stops. */}
          <span class="console-pad" aria-hidden="true">
            {keys.map(([way, hint, turn]) => (
              <span key={way} class={way} title={hint} onClick={turn}>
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
