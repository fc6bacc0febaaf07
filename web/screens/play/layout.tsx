/** The console: where the screen, the panel and the buttons go, and how large the screen can be. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SCREEN_SIZE } from "../../../vm/registers.ts";
import { levelAuthor, levelTitle } from "../../model/pack.ts";
import { Confetti } from "../../ui/confetti.tsx";
import { Mounted } from "../../ui/mounted.tsx";
import { Button, Icon } from "../../ui/widgets.tsx";
import { leaving, type PlayProps } from "./context.ts";
import { Deck, Tools, TouchPad } from "./controls.tsx";
import { display } from "./devices.ts";
import { Panel } from "./panel.tsx";
import { Speech } from "./speech.tsx";
import { fittedSize } from "./stage.ts";

/** Gives the screen all the room there is, measures that, and closes the frame round it. */
function fit(main: HTMLElement, screen: HTMLElement, pixelRatio: number): [width: number, height: number] {
  main.classList.add("roomy");
  const [width, height] = [screen.clientWidth, screen.clientHeight];
  main.classList.toggle("roomy", main.dataset.whole === "true");
  const size = fittedSize(SCREEN_SIZE, Math.min(width, height) * pixelRatio, pixelRatio);
  main.style.setProperty("--size", `${size / pixelRatio}px`);
  return [width, height];
}

/** A clicked button does not take the focus, or the space bar would press it again. */
function keepFocus(event: MouseEvent): void {
  if ((event.target as Element).closest("button")) event.preventDefault();
}

/** The class for a title. The lettering has only ASCII, and a mixture of two fonts would look broken. */
function letteringFor(title: string): string {
  return /^[ -~]*$/.test(title) ? "lettered" : "";
}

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
  const Inspector = play.inspector.value?.View;
  useLayoutEffect(() => {
    const room = fit(main.current!, screen.current!, display.value.pixelRatio);
    // This is settled once, before the first picture, so that the view never changes by itself.
    // An embedded player has no room while its host hides it.
    if (game.opensWhole && room[0] > 0)
      player.overview.suits.value ??= stage.suitsOverview(...room, display.value.isTouch);
    if (isWhole) stage.board.measure();
  }, [controls, display.value, isWhole, Inspector]);
  return (
    <Main
      ref={main}
      class="play"
      data-controls={controls}
      data-whole={isWhole}
      data-outcome={outcome}
      data-rewinding={isRewinding}
      data-hidden={player.realtime && player.isHalted && outcome === "playing" && !watch && !Inspector}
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
              aria-label="Game screen"
              tabindex={embedding ? 0 : -1}
            >
              <Mounted element={isWhole ? stage.board.element : stage.canvas} />
              <Marks play={play} />
            </div>
            <CardLayer play={play} />
          </div>
        </div>
        <Panel play={play} />
        {watch ? <Deck play={play} watch={watch} /> : <Tools play={play} />}
        {controls === "touch" && <TouchPad play={play} />}
      </div>
      {Inspector && <Inspector />}
      <Speech play={play} />
    </Main>
  );
}

function Header({ play }: PlayProps): JSX.Element {
  const { player, options } = play;
  const { cartridge, level } = player;
  const { caption, back } = options;
  const settings = player.settings.value;
  const { title, password } = cartridge.levels[level - 1];
  const author = levelAuthor(player, level);
  // The number comes first, since a long title is cut short.
  const place = [cartridge.levels.length > 1 && `${level} of ${cartridge.levels.length}`, cartridge.title];
  const square = (command: "mute" | "fullScreen" | "menu"): { kind: string; run: () => void } => ({
    kind: `small square play-${command}`,
    run: () => play.command(command, true),
  });
  return (
    <header class="play-head">
      {back && <Button {...back} icon="back" kind="small play-back" />}
      <div class="play-title">
        <p class="play-caption">{caption ?? place.filter(Boolean).join(" · ")}</p>
        <h1 class={letteringFor(levelTitle(player, level))} title={title} aria-level={options.embedding && 2}>
          {levelTitle(player, level)}
        </h1>
        {author && <p class="play-author">by {author}</p>}
        {password && (
          <p class="play-password">
            <span>Password </span>
            <b>{password}</b>
          </p>
        )}
      </div>
      <div class="play-corner">
        <Button
          label="Mute"
          icon={settings.muted ? "muted" : "sound"}
          aria-pressed={settings.muted}
          {...square("mute")}
        />
        {document.fullscreenEnabled && <Button label="Full screen" icon="fit" {...square("fullScreen")} />}
        <Button label="Menu" icon="menu" {...square("menu")} />
      </div>
    </header>
  );
}

function Marks({ play }: PlayProps): JSX.Element {
  const { expert } = play;
  return (
    <div ref={play.stage.marks} class="play-marks">
      {play.aids?.marks.value.map(({ kind, x, y, icon }) => (
        <span class={kind} style={{ left: `${100 * x}%`, top: `${100 * y}%` }}>
          {icon && <Icon name={icon} />}
        </span>
      ))}
      {expert && <expert.Marks />}
    </div>
  );
}

function CardLayer({ play }: PlayProps): JSX.Element | null {
  const card = play.card.value;
  if (!card) return null;
  return (
    <div key={card.title} class={`play-cards ${play.stage.isHeroLow ? "above" : ""}`}>
      {card.kind === "won" && <Confetti />}
      <section class={`play-card ${card.kind}`} aria-label={card.title}>
        <div class="play-words">
          <h2 class={letteringFor(card.title)}>{card.title}</h2>
          {(card.text || card.badges) && (
            <p>
              {card.text}
              {card.badges?.map(([kind, text]) => [" ", <b class={`play-badge ${kind}`}>{text}</b>])}
            </p>
          )}
          {card.record && <p class="muted">{card.record}</p>}
        </div>
        <div class="row">
          {card.actions.map((action, index) => (
            <Button {...leaving(play, action)} kind={index === 0 ? "primary" : ""} />
          ))}
        </div>
      </section>
    </div>
  );
}
