/** The panel beside the screen: the machine's counters and inventory, one message, and the pack's label. */
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { rulesWarning } from "../../../tools/game/rules-marks.ts";
import type { Command } from "../../model/commands.ts";
import { aimOf } from "../../model/pack.ts";
import type { Player } from "../../model/player/player.ts";
import { openDialog } from "../../ui/dialog.tsx";
import { Mounted } from "../../ui/mounted.tsx";
import { TilePicture } from "../../ui/tile-picture.tsx";
import { Button } from "../../ui/widgets.tsx";
import { ButtonKeys } from "./buttons.tsx";
import { describeBests, describeTarget } from "./cards.ts";
import { leaving, type Play, type PlayProps } from "./context.ts";
import { useFitting } from "./fit.ts";
import { keyLabel } from "./keyboard.ts";
import { keyName } from "./speech.tsx";
import type { PlayOptions } from "./types.ts";

/** The order in which the panel's parts get room. */
enum Rank {
  MessageAction,
  Message,
  Counters,
  Expert,
  Inventory,
  Buttons,
  Target,
  Return,
  Note,
  Zoom,
  Best,
  Map,
  Lamps,
}

/** Longer notes are only in "How to play". */
const LONGEST_NOTE = 240;
const LOW_SECONDS = 15;
/** A longer pack shows the lamps of the stretch that the level is in. */
const MOST_LAMPS = 50;

/** The one thing that the player most needs to read now, apart from a hint or advice. */
function noteOf({ player, stage, aids }: Play, isNewcomer: boolean): string {
  const { rom, levels } = player.cartridge;
  const { outcome, isWaiting, hasBegun, help } = player.status.value;
  const level = levels[player.level - 1];
  if (player.watching.value) return `Watching: ${player.watching.value.showing.title}`;
  if (outcome !== "playing" || player.fault.value) return "";
  if (help === "borrowed") return "You began from a solution, so a win cannot be your best.";
  if (aids?.note.value) return aids.note.value;
  if (player.realtime && player.settings.value.stepMode) return "Step mode: time passes only as you move.";
  if (player.realtime && isWaiting && hasBegun) return "Time stands still until your next move.";
  if (help === "assisted") return "A win now counts as assisted.";
  const isPartHidden = stage.isLarge.value && !player.overview.isShown.value && !hasBegun;
  return (
    rulesWarning(level, player.game, rom.rules) ||
    (level.notes.length <= LONGEST_NOTE && level.notes) ||
    (isPartHidden ? "“Whole board” shows the rest." : "") ||
    (isNewcomer ? aimOf(rom) : "")
  );
}

function HowToMove({ play: { player, game } }: PlayProps): JSX.Element {
  const caps = (...commands: Command[]): JSX.Element[] =>
    commands.flatMap((command) =>
      player.settings.value.keys[command].slice(0, 1).map((key) => <kbd>{keyLabel(key)}</kbd>),
    );
  return (
    <>
      <span class="play-by-keys">
        Move with {caps("left", "up", "down", "right")}
        {!player.cartridge.rom.buttons &&
          game.buttons.includes("action") && [" and act with ", caps("action")]}
      </span>
      <span class="play-by-touch">Move with the pad, or swipe.</span>
    </>
  );
}

export function Panel({ play }: PlayProps): JSX.Element {
  const { stage, player, narrator, options } = play;
  const { recordings, settings } = player;
  const { rom } = player.cartridge;
  const { hasBegun, help, outcome } = player.status.value;
  const isWhole = player.overview.isShown.value;
  const isOwnGame = !player.watching.value;
  // Counting a long pack is slow, and the panel is drawn at every move.
  const solved = useComputed(
    () => options.within?.sequence.solvedCount ?? recordings.bests.value.length,
  ).value;
  const advice = play.aids?.advice.value;
  const message = narrator.cursor.value
    ? `Exploring. ${keyName(player, "explore")} goes back to the game.`
    : (advice?.text ?? player.hint.value);
  const lastAttempt = recordings.lastAttempt.value;
  const wayBack = lastAttempt &&
    (help === "borrowed" || !hasBegun) && {
      label: "Back to your last attempt",
      run: () => player.load(lastAttempt),
    };
  // The game's own shortcut leads to its other mode, and must not hide the way back from a restart.
  const isSameMode = lastAttempt?.replay.options === player.timeline.value?.options;
  // Nor must an offer that greets each fresh start.
  const hasRoom = !message || (!!advice && !hasBegun);
  const shortcut = isOwnGame && hasRoom && ((isSameMode && wayBack) || play.aids?.shortcut.value || wayBack);
  const note = message ? "" : noteOf(play, solved === 0);
  const isFirstMove =
    solved === 0 && isOwnGame && !hasBegun && outcome === "playing" && !shortcut && !lastAttempt;
  const teachesKeys =
    isFirstMove && !message && !play.aids?.note.value && !settings.value.stepMode && !player.fault.value;
  const bests = recordings.bests.value;
  const record = bests[0] ? `Your best: ${describeBests(bests, recordings.pack)}` : "";
  const target = describeTarget(bests[0], player);
  const expert = play.expert?.isInUse.value ? play.expert : undefined;
  const digits = useComputed(() =>
    player.counters.value.map(({ value }) => String(value).length).join(),
  ).value;
  const box = useFitting<HTMLDivElement>([
    [
      message,
      advice?.progress?.length,
      note,
      record,
      target,
      digits,
      shortcut && shortcut.label,
      teachesKeys,
      hasBegun,
    ].join(),
    expert,
    settings.value,
    stage.isLarge.value,
  ]);
  const read = (): unknown => openDialog({ title: "Hint", body: <p class="play-notes">{message}</p> });
  return (
    <section class="play-panel" aria-label="Panel">
      <div ref={box} class="play-parts">
        <div class="play-status">
          <Counters play={play} />
          <Slots player={player} />
          {isWhole && (
            <div class="play-zoom" role="group" aria-label="Zoom" data-rank={Rank.Zoom}>
              <stage.board.ZoomButtons />
            </div>
          )}
        </div>
        {!!rom.buttons?.length && (
          <p class="play-by-keys" data-rank={Rank.Buttons}>
            <ButtonKeys rom={rom} settings={settings} />
          </p>
        )}
        {expert && (
          <div data-rank={Rank.Expert}>
            <expert.Readout />
          </div>
        )}
        {message && (
          <div class={advice ? "play-message play-advice" : "play-message play-hint"}>
            <p data-rank={Rank.Message}>
              {message}
              <span class="muted">{advice?.progress}</span>
            </p>
            <Button label="Read the hint" kind="small play-read" run={read} data-rank={Rank.Message} />
            {advice?.action && (
              <Button
                key={advice.action.label}
                {...leaving(play, advice.action)}
                kind="small"
                data-rank={Rank.MessageAction}
              />
            )}
          </div>
        )}
        {shortcut && <Button {...leaving(play, shortcut)} icon="undo" kind="small" data-rank={Rank.Return} />}
        <p class="play-note" data-rank={Rank.Note}>
          {teachesKeys ? <HowToMove play={play} /> : note}
          {player.realtime && settings.value.speed !== 1 && <b> Speed {settings.value.speed}×</b>}
        </p>
        <div
          class="play-map"
          role="img"
          aria-label="Map of the whole board"
          hidden={isWhole || !stage.isLarge.value}
          data-rank={Rank.Map}
        >
          <Mounted element={stage.map} />
          <i ref={stage.mapFrame} />
        </div>
        <p class="play-record" data-rank={Rank.Best}>
          {record}
        </p>
        {target && (
          <p class="play-record" data-rank={Rank.Target}>
            {target}
          </p>
        )}
        {options.within && options.within.sequence.count > 1 && (
          <Label {...options.within} solved={solved} colour={options.colour} />
        )}
      </div>
    </section>
  );
}

function Counters({ play: { player, game } }: PlayProps): JSX.Element {
  const none = [<span aria-hidden="true">---</span>, <span class="visually-hidden">none</span>];
  const { cartridge, level } = player;
  const par = useMemo(() => game.par?.(cartridge.levels[level - 1]), [player]);
  return (
    <dl
      class={`play-counters ${par ? "three" : ""}`}
      hidden={player.counters.value.length === 0}
      data-rank={Rank.Counters}
    >
      {player.counters.value.map(({ label, value }) => (
        <div class={label === game.countdown && value >= 0 && value <= LOW_SECONDS ? "low" : ""}>
          <dt>{label}</dt>
          <dd>{value < 0 ? none : value}</dd>
        </div>
      ))}
      {!!par && (
        <div class="play-par" data-rank={Rank.Best}>
          <dt>Par</dt>
          <dd>{par}</dd>
        </div>
      )}
    </dl>
  );
}

function Slots({ player }: { player: Player }): JSX.Element {
  return (
    <ul
      class="play-slots"
      aria-label="Inventory"
      hidden={player.slots.value.length === 0}
      data-rank={Rank.Inventory}
    >
      {player.slots.value.map(({ label, tile, count }) => (
        <li class={count <= 0 ? "empty" : ""} title={label}>
          <TilePicture art={player.cartridge.rom.art} tiles={[tile]} />
          <span class="visually-hidden">{label}: </span>
          <b class={count <= 1 ? "visually-hidden" : ""}>{count}</b>
        </li>
      ))}
    </ul>
  );
}

type LabelProps = NonNullable<PlayOptions["within"]> & { solved: number; colour?: string };

/** The cartridge's label, with a lamp for each level. */
function Label({ sequence, place, solved, colour = "" }: LabelProps): JSX.Element {
  const { count } = sequence;
  const first = place - ((place - 1) % MOST_LAMPS);
  const places = Array.from({ length: Math.min(MOST_LAMPS, count - first + 1) }, (_, index) => first + index);
  const lit = useMemo(() => places.filter((at) => sequence.isSolved(at)), [solved]);
  return (
    <div class={`play-label ${colour}`} data-rank={Rank.Lamps}>
      {`${solved.toLocaleString("en")} of ${count.toLocaleString("en")} solved`}
      <div class="play-lamps" style={{ "--across": Math.ceil(places.length / (places.length > 25 ? 2 : 1)) }}>
        {places.map((at) => (
          <i key={at} class={`${lit.includes(at) ? "lit" : ""} ${at === place ? "here" : ""}`} />
        ))}
      </div>
    </div>
  );
}
