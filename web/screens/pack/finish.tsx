/** The screens at the end of a pack and of a run. Either is complete only when every level is won. */
import "./finish.css";
import type { JSX } from "preact";
import { numberOf, packTitle, type ShelfPack } from "../../model/pack.ts";
import { Confetti } from "../../ui/confetti.tsx";
import { withShownArt } from "../../ui/shown-art.ts";
import { TilePicture } from "../../ui/tile-picture.tsx";
import { Button } from "../../ui/widgets.tsx";
import { HOME, packAddress, playAddress, RUN } from "../addresses.ts";
import { app, progressIn } from "../app.ts";
import { menu } from "../frame.tsx";
import type { Route, Screen } from "../router.ts";
import { packOfStep, startRun } from "../run/run-play.ts";
import { describeProgress } from "./cartridge-view.tsx";
import { CardContent, describeBest } from "./level-card.tsx";

function finishScreen(
  what: "Pack" | "Run",
  isComplete: boolean,
  pack: ShelfPack,
  content: JSX.Element,
): Screen {
  const title = isComplete ? `${what} complete!` : `End of the ${what.toLowerCase()}`;
  const { legend, art } = withShownArt(pack.cartridge).rom;
  // A legend starts with the player.
  const hero = art.names[legend[0]?.pictures[0]];
  const screen = menu(
    title,
    <div class="finish">
      <div class="finish-stage">
        {isComplete && <Confetti />}
        {hero !== undefined && <TilePicture art={art} tiles={[hero]} />}
      </div>
      <h1 tabIndex={-1}>
        <span class="lettering">{title}</span>
      </h1>
      {content}
    </div>,
  );
  function mount(root: HTMLElement): () => void {
    const close = screen.mount(root);
    const stop = app.parts.audio.now?.playJingle(what === "Pack" ? "pack" : "run", pack, app.model.settings);
    return () => {
      stop?.();
      close();
    };
  }
  return isComplete ? { ...screen, mount } : screen;
}

export async function packFinishScreen({ parts: [id], query }: Route): Promise<Screen | string> {
  const pack = await app.model.shelf.load(id, query.get("rules"));
  const progress = progressIn(pack);
  if (!progress.isSolved(progress.finalLevel) && !progress.isSolved(pack.keys.length))
    return packAddress(pack);
  const { firstUnsolved: waiting, totalPoints } = progress;
  const content = (
    <>
      <p>
        <b>{packTitle(pack)}</b>: {describeProgress(progress.solvedCount, pack.keys.length)}.
        {totalPoints !== undefined && ` Total score ${totalPoints.toLocaleString("en")}.`}
      </p>
      <div class="row">
        <Button label="Back to the shelf" run={HOME} kind="primary" />
        {waiting && (
          <Button label={`Try level ${numberOf(pack, waiting)}`} run={playAddress(pack, waiting)} />
        )}
        <Button label="See results" run={packAddress(pack)} />
      </div>
    </>
  );
  return finishScreen("Pack", progress.isComplete, pack, content);
}

export async function runFinishScreen(): Promise<Screen | string> {
  const { steps, solvedCount: wonCount } = app.model.run;
  const packs = await Promise.all(steps.map(packOfStep));
  const last = packs[packs.length - 1];
  if (!last || !steps[steps.length - 1].won) return RUN;
  const cards = steps.map(({ level, won }, index) => {
    const pack = packs[index];
    const note = pack && won ? describeBest(pack, level) : "Skipped";
    return (
      pack && (
        <li key={index} class="level-card">
          <CardContent
            pack={pack}
            level={level}
            number={index + 1}
            mark={won ? "solved" : undefined}
            note={note}
          />
        </li>
      )
    );
  });
  const content = (
    <>
      <p>{`You won ${wonCount} of ${steps.length} levels.`}</p>
      <ol class="level-grid">{cards}</ol>
      <div class="row">
        <Button label="Back to the shelf" run={HOME} kind="primary" />
        <Button label="Run it again" run={startRun} />
        <Button label="Change the run" run={RUN} />
      </div>
    </>
  );
  return finishScreen("Run", wonCount === steps.length, last, content);
}
