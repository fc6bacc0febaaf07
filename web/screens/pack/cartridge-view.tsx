/** A pack as a plastic cartridge with a paper label. */
import type { JSX } from "preact";
import { counted } from "../../../tools/io/wording.ts";
import { progressIn } from "../app.ts";
import { colourOf, type Label } from "./label.ts";
import { Cover, LevelPicture } from "./pictures.tsx";

export function describeProgress(done: number, all: number): string {
  return `${done.toLocaleString("en")} of ${all.toLocaleString("en")} solved`;
}

/** The listing knows nothing of the player's progress, so it says only how many levels there are. */
export function CartridgeView({ label }: { label: Label }): JSX.Element {
  const { pack, listed, solvedCount, count } = label;
  return (
    <span class={`cartridge ${colourOf(label)}`}>
      <span class="cartridge-label">
        {pack ? (
          <LevelPicture pack={pack} level={progressIn(pack).currentLevel} part="view" />
        ) : (
          <Cover part="label" pack={listed!} />
        )}
        <b>{label.title}</b>
        <small>{label.kind === label.title ? "Its own game" : label.kind}</small>
        <span class="progress" style={{ "--done": `${(100 * solvedCount) / count}%` }} />
        <small>{pack ? describeProgress(solvedCount, count) : counted(count, "level")}</small>
        {listed?.difficulty && <small class="difficulty">{listed.difficulty}</small>}
      </span>
    </span>
  );
}
