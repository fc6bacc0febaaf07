/** The route as text to edit, with what it would do, and the ways to take it elsewhere. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isSteps, STEP_TICKS, wordsOf } from "../../../../tools/games/chips/routes/notation.ts";
import { isRouteFile } from "../../../../tools/games/chips/routes/route-text.ts";
import { Key } from "../../../../vm/registers.ts";
import type { Play } from "../../../screens/play/context.ts";
import { downloadAs } from "../../../ui/download.ts";
import { toast } from "../../../ui/toast.ts";
import { Button } from "../../../ui/widgets.tsx";
import { isTrial, type RouteDesk } from "./desk.ts";
import { describeEnd, describeFault, describeGain } from "./wording.ts";

const SPOILT = "As SuperCC's file holds it, this route no longer wins.";

interface TextProps {
  desk: RouteDesk;
  play: Play;
  /** The text has become the game on the screen. */
  onPlayed: () => void;
}

/** Where in the game's text the move at the position is. */
function rangeOfPosition({ played, expert }: RouteDesk): [start: number, end: number] {
  const { moves, rules } = played.value.route;
  let start = 0;
  for (const { text, tick, ticks } of wordsOf(moves, rules)) {
    if (tick + ticks > expert.ticksRun.peek()) return [start, start + text.length];
    start += text.length + 1;
  }
  return [start, start];
}

function Exports({ desk, play }: Omit<TextProps, "onPlayed">): JSX.Element {
  async function copy(): Promise<void> {
    const { text, isSpoilt } = desk.routeFile();
    try {
      await navigator.clipboard.writeText(text);
      toast(
        isSpoilt ? SPOILT : "Copied the route, for SuperCC or for Tilecart.",
        isSpoilt ? "error" : "info",
      );
    } catch {
      toast("This browser does not let the page copy. Save the route instead.", "error");
    }
  }
  function save(): void {
    const { name, text, isSpoilt } = desk.routeFile();
    downloadAs(name, text);
    if (isSpoilt) toast(SPOILT, "error");
  }
  const { replay, route, outcome } = desk.played.value;
  const disabled = route.moves.length === 0;
  return (
    <div class="row" role="group" aria-label="Export the game on the screen">
      <Button
        label="Copy"
        title="Copy as SuperCC's file"
        icon="copy"
        kind="small"
        disabled={disabled}
        run={copy}
      />
      <Button
        label="SuperCC"
        aria-label="Save for SuperCC"
        icon="download"
        kind="small"
        disabled={disabled}
        run={save}
      />
      <Button
        label={outcome === "won" ? "TWS, GIF…" : "GIF…"}
        kind="small"
        disabled={disabled}
        run={() => play.exportReplay(replay)}
      />
    </div>
  );
}

export function TextTab({ desk, play, onPlayed }: TextProps): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const hasPasted = useRef(false);
  const draft = desk.draft.value;
  const trial = desk.trial.value;
  const played = desk.played.value;
  const text = draft?.text ?? desk.gameText.value;
  const type = (typed: string): void => {
    const isBorrowed = draft?.isBorrowed || hasPasted.current;
    hasPasted.current = false;
    desk.draft.value = typed === desk.gameText.value ? undefined : { text: typed, isBorrowed };
  };
  function apply(): void {
    if (!isTrial(trial)) return;
    desk.applyDraft();
    onPlayed();
  }
  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    // Moving a part of the route about borrows nothing.
    hasPasted.current = !(text + desk.gameText.value).includes(pasted.trim());
    if (!isRouteFile(pasted)) return;
    event.preventDefault();
    hasPasted.current = false;
    const fault = desk.paste(pasted);
    if (fault) toast(describeFault(fault), "error");
    else onPlayed();
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    apply();
  }
  const { moves, rules } = desk.searched.route;
  const steps = (isTrial(trial) ? trial.typed : moves).map(({ keys }, at) => ({
    keys,
    tick: at * STEP_TICKS,
  }));
  const canDropWaits =
    !isSteps(text) && (!trial || isTrial(trial)) && steps.every(({ keys }) => keys !== Key.Click);
  const dropWaits = (): void =>
    type(
      wordsOf(steps, rules)
        .map((word) => word.text)
        .join(" "),
    );
  useLayoutEffect(() => {
    if (!draft) field.current!.setSelectionRange(...rangeOfPosition(desk));
    // On a touch screen the keyboard would cover the board unasked.
    if (matchMedia("(pointer: fine)").matches) field.current!.focus({ preventScroll: true });
  }, []);

  useLayoutEffect(() => {
    if (isTrial(trial)) desk.expert.foreseen.value = desk.player.timeline.value;
  }, [trial]);

  const isFaulty = !!trial && !isTrial(trial);
  const result = isTrial(trial) ? trial : played;
  return (
    <div class="dock-page route-text">
      <textarea
        ref={field}
        aria-label="Route"
        aria-invalid={isFaulty}
        placeholder="R 2L 4U"
        spellcheck={false}
        autocapitalize="characters"
        autocomplete="off"
        value={text}
        onFocus={() => desk.player.pauseIfRunning()}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onPaste={onPaste}
        onKeyDown={onKeyDown}
      />
      <p role="status" class={isFaulty ? "lost" : ""}>
        {isFaulty
          ? describeFault(trial)
          : text.trim() && [
              <b class={result.outcome}>{describeEnd(result, desk.expert)}</b>,
              trial && ` ${describeGain(result, played)}`,
            ]}
      </p>
      <div class="row">
        <Button label="Play it" icon="play" kind="small primary" disabled={!isTrial(trial)} run={apply} />
        {draft && <Button label="Revert" kind="small" run={() => (desk.draft.value = undefined)} />}
        {canDropWaits && <Button label="Drop the waits" kind="small" run={dropWaits} />}
      </div>
      <p class="muted">
        {isSteps(text)
          ? "Steps: each is made as soon as Chip can take it. With a _ to wait, the route is timed."
          : `Timed: a capital or _ lasts four ticks, and a small letter or - lasts ${rules === "ms" ? "two" : "one"}.`}
      </p>
      <Exports desk={desk} play={play} />
    </div>
  );
}
