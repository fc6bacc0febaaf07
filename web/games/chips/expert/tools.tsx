/** The expert tools of one play screen. docs/expert-tools.md has them from the player's side. */
import "./expert.css";
import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Player } from "../../../model/player/player.ts";
import type { ExpertTools } from "../../../screens/play/types.ts";
import { toast } from "../../../ui/toast.ts";
import { openExpertDialog } from "./dialog.tsx";
import { Expert } from "./expert.ts";
import { Overlay } from "./overlay.tsx";
import { Readout } from "./readout.tsx";

const experts = new WeakMap<Player, Expert>();

/** For the route tools, which load late. */
export function expertOf(player: Player): Expert {
  return experts.get(player)!;
}

function Marks({ expert }: { expert: Expert }): JSX.Element {
  const Ghost = expert.ghost.value?.Mark;
  return (
    <>
      {Ghost && <Ghost />}
      {expert.showsOverlay.value && <Overlay expert={expert} />}
    </>
  );
}

export function expertTools(player: Player): ExpertTools {
  const expert = new Expert(player, toast);
  experts.set(player, expert);
  const wasAsked = signal(false);
  const isInUse = computed(() => {
    const { stepMode, games } = player.settings.value;
    const isSet = stepMode || games.msPace || games.cellToCell || games.playOverlay;
    return !!(
      wasAsked.value ||
      isSet ||
      expert.ghost.value ||
      player.watching.value ||
      player.timeline.value?.options ||
      player.chosenStart.value
    );
  });
  return {
    isInUse,
    Readout: () => <Readout expert={expert} />,
    Marks: () => <Marks expert={expert} />,
    command(command) {
      wasAsked.value = true;
      expert.command(command);
    },
    openDialog() {
      wasAsked.value = true;
      openExpertDialog(expert);
    },
    close: expert.close,
  };
}
