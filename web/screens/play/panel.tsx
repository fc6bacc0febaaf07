/** The panel beside the screen: the machine's counters and inventory, messages, and the small map. */
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { rulesWarning } from "../../../tools/game/rules-marks.ts";
import type { Command } from "../../model/commands.ts";
import { openDialog } from "../../ui/dialog.tsx";
import { Mounted } from "../../ui/mounted.tsx";
import { TilePicture } from "../../ui/tile-picture.tsx";
import { Button } from "../../ui/widgets.tsx";
import { describeBests } from "./cards.ts";
import { leaving, type Play, type PlayProps } from "./context.ts";
import { display } from "./devices.ts";
import { keyLabel } from "./keyboard.ts";
import { Label } from "./label.tsx";

const NOTES_SHOWN = 240;
const LOW_SECONDS = 15;

export function Panel({ play }: PlayProps): JSX.Element {
  const { stage, player } = play;
  const { speed } = player.settings.value;
  const isWhole = player.overview.isShown.value;
  return (
    <section class="play-panel" aria-label="Panel">
      <Counters play={play} />
      <Slots play={play} />
      <Messages play={play} />
      <div
        class="play-map"
        role="img"
        aria-label="Map of the whole board"
        hidden={isWhole || !stage.isLarge.value}
      >
        <Mounted element={stage.map} />
        <i ref={stage.mapFrame} />
      </div>
      {isWhole && <stage.board.ZoomButtons />}
      {player.realtime && speed !== 1 && <p class="play-modes">Speed {speed}×</p>}
    </section>
  );
}

function Counters({ play: { player, game } }: PlayProps): JSX.Element {
  const none = [<span aria-hidden="true">---</span>, <span class="visually-hidden">none</span>];
  const { cartridge, level } = player;
  const par = useMemo(() => game.par?.(cartridge.levels[level - 1]), [player]);
  return (
    <dl class={`play-counters ${par ? "three" : ""}`} hidden={player.counters.value.length === 0}>
      {player.counters.value.map(({ label, value }) => (
        <div class={label === game.countdown && value >= 0 && value <= LOW_SECONDS ? "low" : ""}>
          <dt>{label}</dt>
          <dd>{value < 0 ? none : value}</dd>
        </div>
      ))}
      {!!par && (
        <div class="play-par">
          <dt>Par</dt>
          <dd>{par}</dd>
        </div>
      )}
    </dl>
  );
}

function Slots({ play: { player } }: PlayProps): JSX.Element {
  return (
    <ul class="play-slots" aria-label="Inventory" hidden={player.slots.value.length === 0}>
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

/** The start of a level's notes. The menu has them whole. */
function excerpt(notes: string): string {
  return notes.length > NOTES_SHOWN ? `${notes.slice(0, NOTES_SHOWN).replace(/\s+\S*$/, "")}…` : notes;
}

/** What to do next, when the game has nothing to say. */
function noteOf({ player, stage }: Play): string {
  const { rom, levels } = player.cartridge;
  const { outcome, isWaiting, hasBegun, help } = player.status.value;
  const level = levels[player.level - 1];
  const notes = rulesWarning(level, player.game, rom.rules) || excerpt(level.notes);
  if (player.watching.value) return `Watching: ${player.watching.value.showing.title}`;
  if (outcome !== "playing" || player.fault.value) return "";
  if (help === "borrowed") return "This attempt began from a solution, so it cannot replace your own best.";
  if (player.overview.isAssist) return "The whole map is an assist, so this attempt counts as assisted.";
  if (help === "assisted" && !(player.realtime && (isWaiting || player.settings.value.stepMode)))
    return "This attempt counts as assisted.";
  if (stage.isLarge.value && !player.overview.isShown.value)
    return `This board is larger than the screen. “Whole board” shows it all.\n${notes}`;
  if (!player.realtime) return notes || (hasBegun ? "" : rom.help);
  if (player.settings.value.stepMode) return "Step mode: time passes only as you move or wait.";
  if (!isWaiting) return "";
  return hasBegun
    ? "Time stands still until your next move."
    : `The clock starts at your first move. ${notes || rom.help}`;
}

/**
 * Text that does not fit takes the room of the pack's progress, and a hint or advice that of the inventory and the
 * map too. What is still cut gets "More".
 */
function makeRoom(box: HTMLElement, isUrgent: boolean): void {
  const { classList } = box.parentElement as HTMLElement;
  const isCut = (): boolean => box.scrollHeight > box.clientHeight + 1;
  classList.remove("full", "crowded", "cut");
  classList.toggle("full", isCut());
  classList.toggle("crowded", isUrgent && isCut());
  classList.toggle("cut", isCut());
}

function Messages({ play }: PlayProps): JSX.Element {
  const { player, game, stage } = play;
  const box = useRef<HTMLDivElement>(null);
  const hint = player.hint.value;
  const advice = play.aids?.advice.value;
  const bests = player.recordings.bests.value;
  const lastAttempt = player.recordings.lastAttempt.value;
  const { hasBegun, help, outcome } = player.status.value;
  const expert = play.expert?.isInUse.value ? play.expert : undefined;
  const isOwnGame = !player.watching.value;
  const offersReturn = isOwnGame && !hint && !advice && !!lastAttempt && (help === "borrowed" || !hasBegun);
  const showsKeys = !hasBegun && outcome === "playing" && !stage.isLarge.value && !player.fault.value;
  const note = hint || advice ? "" : noteOf(play);
  const record =
    bests[0] && !hint && !advice ? `Your best:\n${describeBests(bests, player.recordings.pack)}` : "";
  const caps = (...commands: Command[]): JSX.Element[] =>
    commands.flatMap((command) =>
      player.settings.value.keys[command].slice(0, 1).map((key) => <kbd>{keyLabel(key)}</kbd>),
    );
  const showAll = (): unknown =>
    openDialog({
      title: "Messages",
      body: [hint, advice?.text, note, record].map((text) => text && <p class="play-notes">{text}</p>),
    });
  useLayoutEffect(() => {
    // The layout sizes the screen, and so the panel, after this effect.
    void Promise.resolve().then(() => box.current && makeRoom(box.current, !!(hint || advice)));
  }, [
    hint,
    advice?.text,
    note,
    record,
    offersReturn,
    showsKeys,
    expert,
    player.settings.value,
    display.value,
    player.overview.isShown.value,
  ]);
  return (
    <>
      <div ref={box} class="play-text" tabindex={0} role="group" aria-label="Messages">
        {expert && <expert.Readout />}
        <p class="play-hint">{hint}</p>
        <div class="play-advice">
          {advice && (
            <p>
              {advice.text}
              <span class="muted">{advice.progress}</span>
            </p>
          )}
          {advice?.action && (
            <Button key={advice.action.label} {...leaving(play, advice.action)} kind="small" />
          )}
        </div>
        {offersReturn && (
          <Button
            {...leaving(play, { label: "Back to your last attempt", run: () => player.load(lastAttempt) })}
            icon="undo"
            kind="small play-return"
          />
        )}
        <p class="play-note">{note}</p>
        <p class="play-arrows" hidden={!showsKeys}>
          {caps("left", "up", "down", "right")} move{" "}
          {game.buttons.includes("action") && [caps("action"), " action"]}
          {play.expert && isOwnGame && !expert && (
            <Button label="Expert tools" kind="quiet" run={play.expert.openDialog} />
          )}
        </p>
        <Label within={play.options.within} colour={play.options.colour} record={record} />
      </div>
      <Button label="More" kind="play-more" run={showAll} />
    </>
  );
}
