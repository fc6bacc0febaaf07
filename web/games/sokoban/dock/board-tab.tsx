/** Which end the level is played from, and how the board is shown. */
import type { JSX } from "preact";
import { undoing } from "../../../../tools/game/editing/turning.ts";
import { renewRules } from "../../../model/shelving.ts";
import type { Play } from "../../../screens/play/context.ts";
import { confirmDialog } from "../../../ui/dialog.tsx";
import { withErrorDialog } from "../../../ui/error-dialog.ts";
import { Button, CheckField } from "../../../ui/widgets.tsx";
import type { SokobanAids } from "../aids/aids.tsx";
import { copy } from "../clipboard.tsx";

interface BoardProps {
  play: Play;
  aids: SokobanAids;
}

function OldRules({ play: { player, options } }: BoardProps): JSX.Element {
  const { pack, level } = player.recordings;
  const { shelf } = options;
  async function renew(): Promise<void> {
    const text =
      "They replace the rules that this pack came with, and any changes made to those. Your results stay.";
    if (!(await confirmDialog("Use today's rules?", text, "Use them"))) return;
    await renewRules(shelf!.model, pack);
    shelf!.open(pack, level);
  }
  return (
    <section>
      <p class="muted">This pack carries rules that have no reverse mode.</p>
      {shelf?.model.shelf.isAdded(pack.id) && (
        <div class="row">
          <Button label="Use today's rules" kind="small" run={() => withErrorDialog(renew)} />
        </div>
      )}
    </section>
  );
}

function EndChoice({ aids }: BoardProps): JSX.Element {
  const isReverse = aids.position.isReverse.value;
  const end = (label: string, isChosen: boolean): JSX.Element => (
    <Button label={label} kind="small" aria-pressed={isChosen} run={() => isChosen || aids.ends.swap()} />
  );
  return (
    <section>
      <div class="pair" role="group" aria-label="Play">
        {end("Forwards", !isReverse)}
        {end("Backwards", isReverse)}
      </div>
      <p class="muted">
        {isReverse
          ? "A step away from a box pulls it. To let go, hold Wait or choose a square."
          : "Backwards, you pull the boxes from their goals. Where the two games meet, they make a solution."}
      </p>
    </section>
  );
}

export function BoardTab(props: BoardProps): JSX.Element {
  const { play, aids } = props;
  const { overview, settings } = play.player;
  const turns = overview.turns.value;
  const setting = (name: string, label: string): JSX.Element => (
    <CheckField
      label={label}
      value={!!settings.value.games[name]}
      set={(isOn) => settings.changeGameSetting(name, isOn)}
    />
  );
  return (
    <div class="dock-page sokoban-page">
      {aids.position.hasReverse ? <EndChoice {...props} /> : <OldRules {...props} />}
      <section>
        <div class="row" role="group" aria-label="View">
          <Button label="Turn" icon="turn" kind="small" run={() => overview.turn("turn")} />
          <Button label="Mirror" icon="mirror" kind="small" run={() => overview.turn("mirror")} />
          <Button
            label="Upright"
            kind="small"
            disabled={turns.length === 0}
            run={() => overview.turn(...undoing(turns))}
          />
        </div>
        <div>
          {setting("deadSquares", "Shade dead squares")}
          {setting("deadlockWarning", "Mark stuck boxes")}
        </div>
        <div class="row">
          <Button label="Copy the board" icon="copy" kind="small" run={() => copy("board", aids.copy())} />
        </div>
      </section>
    </div>
  );
}
