/** The console: where the screen, the panel and the buttons go, and how large the screen can be. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { describePlace, levelAuthor, levelTitle } from "../../model/pack.ts";
import { Confetti } from "../../ui/confetti.tsx";
import { Mounted } from "../../ui/mounted.tsx";
import { Button } from "../../ui/widgets.tsx";
import type { Card } from "./cards.ts";
import { leaving, type PlayProps } from "./context.ts";
import { Deck, Tools, TouchPad } from "./controls.tsx";
import { display, measureDisplay } from "./devices.ts";
import { overflows, showWhatFits, useFitting } from "./fit.ts";
import { Panel } from "./panel.tsx";
import { SeekBar } from "./seek-bar.tsx";
import { Speech, spokenInstructions } from "./speech.tsx";
import { fittedSize } from "./stage.ts";
import { ToolsDock } from "./tools-dock.tsx";

/** Gives the screen all the room there is, measures that, and closes the frame round it. */
function fit(
  main: HTMLElement,
  screen: HTMLElement,
  side: number,
  pixelRatio: number,
): [width: number, height: number] {
  main.classList.add("roomy");
  const [width, height] = [screen.clientWidth, screen.clientHeight];
  main.classList.toggle("roomy", main.dataset.whole === "true");
  const size = fittedSize(side, Math.min(width, height) * pixelRatio, pixelRatio);
  main.style.setProperty("--size", `${size / pixelRatio}px`);
  return [width, height];
}

/** A clicked button does not take the focus, or the space bar would press it again. */
function keepFocus(event: MouseEvent): void {
  if ((event.target as Element).closest("button")) event.preventDefault();
}

/** The lettering has only ASCII, and a mixture of two fonts would look broken. */
const canBeLettered = (text: string): boolean => /^[ -~]*$/.test(text);

export function Layout({ play }: PlayProps): JSX.Element {
  const { player, stage, game } = play;
  const main = useRef<HTMLElement>(null);
  const screen = useRef<HTMLDivElement>(null);
  const { touchPad } = player.settings.value;
  const { outcome, isRewinding } = player.status.value;
  const watch = player.watching.value;
  const isTouch = touchPad === "on" || (touchPad === "auto" && display.value.isTouch);
  const controls = watch ? "replay" : isTouch ? "touch" : "keys";
  const { embedding } = play.options;
  // A page has one main part, and someone else's page has its own.
  const Main = embedding ? "section" : "main";
  const isWhole = player.overview.isShown.value;
  const dock = play.dock.value;
  const card = play.card.value;
  // Another arrangement gives each part other room.
  useLayoutEffect(measureDisplay, [controls, isWhole, dock]);
  useLayoutEffect(() => {
    const room = fit(main.current!, screen.current!, stage.levelView.size, display.value.pixelRatio);
    // This is settled once, before the first picture, so that the view never changes by itself.
    // An embedded player has no room while its host hides it.
    if (game.opensWhole && room[0] > 0)
      player.overview.suits.value ??= stage.suitsOverview(...room, display.value.isTouch);
    player.overview.room.value = { width: room[0], height: room[1] };
    if (isWhole) stage.board.measure();
  }, [controls, display.value, isWhole, dock]);
  return (
    <Main
      ref={main}
      class="play"
      data-controls={controls}
      data-whole={isWhole}
      data-outcome={outcome}
      data-rewinding={isRewinding}
      data-docked={!!dock}
      data-card={!!card}
      data-hidden={
        player.realtime && player.isHalted && outcome === "playing" && !watch && !player.isInspected.value
      }
      onMouseDown={keepFocus}
    >
      <div class="play-case">
        <Header play={play} />
        <div class="play-stage">
          <div class="play-bezel">
            {/* As an application, it gets the arrow keys that a screen reader would keep. */}
            <div
              ref={screen}
              class="play-screen"
              role="application"
              aria-label={`Game screen. ${spokenInstructions(player)}`}
              tabindex={embedding ? 0 : -1}
            >
              <Mounted element={isWhole ? stage.board.element : stage.canvas} />
              <Marks play={play} />
            </div>
          </div>
        </div>
        {card && <CardLayer key={card.title} play={play} card={card} />}
        <Panel play={play} />
        <SeekBar play={play} />
        {watch ? <Deck play={play} watch={watch} /> : <Tools play={play} />}
        {controls === "touch" && <TouchPad play={play} />}
        {dock && <ToolsDock key={dock.title} play={play} content={dock} />}
      </div>
      <Speech play={play} />
    </Main>
  );
}

/** A title that is too long for the lettering is set in the plain font, which is narrower. */
function fitTitle(box: HTMLElement): void {
  const heading = box.querySelector("h1")!;
  heading.className = canBeLettered(heading.textContent) ? "lettered" : "";
  showWhatFits(box);
  if (!overflows(box)) return;
  heading.className = "long";
  showWhatFits(box);
}

function Header({ play }: PlayProps): JSX.Element {
  const { player, options } = play;
  const { cartridge, level } = player;
  const { caption, back } = options;
  const { muted } = player.settings.value;
  const title = levelTitle(player, level);
  const author = levelAuthor(player, level);
  const count = cartridge.levels.length;
  const box = useFitting<HTMLDivElement>([], fitTitle);
  const square = (command: "mute" | "fullScreen" | "menu"): { kind: string; run: () => void } => ({
    kind: `small square play-${command}`,
    run: () => play.command(command, true),
  });
  return (
    <header class="play-head">
      {back && <Button {...back} icon="back" kind="small square play-back" />}
      <div ref={box} class="play-title">
        <h1 title={title} aria-level={options.embedding && 2}>
          {title}
        </h1>
        <p>
          {(caption || count > 1) && <span data-rank={1}>{caption ?? describePlace(player, level)}</span>}
          {!caption && cartridge.title && <span data-rank={2}>{cartridge.title}</span>}
          {author && <span data-rank={3}>by {author}</span>}
        </p>
      </div>
      <div class="play-corner">
        <Button label="Mute" icon={muted ? "muted" : "sound"} aria-pressed={muted} {...square("mute")} />
        {document.fullscreenEnabled && <Button label="Full screen" icon="fit" {...square("fullScreen")} />}
        <Button label="Menu" icon="menu" {...square("menu")} />
      </div>
    </header>
  );
}

function Marks({ play }: PlayProps): JSX.Element {
  const { expert, aids, narrator } = play;
  const cursor = narrator.cursor.value;
  return (
    <div ref={play.stage.marks} class="play-marks">
      {aids && <aids.Marks />}
      {cursor && <span class="chosen" style={{ left: `${100 * cursor.x}%`, top: `${100 * cursor.y}%` }} />}
      {expert && <expert.Marks />}
    </div>
  );
}

function CardLayer({ play, card }: PlayProps & { card: Card }): JSX.Element {
  const box = useFitting<HTMLElement>([card.text, card.record, card.target]);
  return (
    <div class={`play-cards ${play.stage.isHeroLow ? "above" : ""}`}>
      {card.kind === "won" && <Confetti />}
      <section ref={box} class={`play-card ${card.kind}`} aria-label={card.title}>
        <h2 class={canBeLettered(card.title) ? "lettered" : ""}>{card.title}</h2>
        {(card.text || card.badges) && (
          <p>
            {card.text}
            {card.badges?.map(([kind, text]) => [" ", <b class={`play-badge ${kind}`}>{text}</b>])}
          </p>
        )}
        {card.target && <p data-rank={2}>{card.target}</p>}
        {card.record && (
          <p class="muted" data-rank={2}>
            {card.record}
          </p>
        )}
        <div class="row">
          {card.actions.map((action, index) => (
            <Button
              {...leaving(play, action)}
              kind={index === 0 ? "primary" : ""}
              data-rank={index > 0 ? 2 * index - 1 : undefined}
            />
          ))}
        </div>
      </section>
    </div>
  );
}
