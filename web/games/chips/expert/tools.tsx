/** The expert tools of one play screen. docs/expert-tools.md has them from the player's side. */
import "./expert.css";
import type { Player } from "../../../play/player.ts";
import { toast } from "../../../ui/toast.ts";
import type { ExpertTools } from "../../page-game.ts";
import { openExpertDialog } from "./dialog.tsx";
import { Expert } from "./expert.ts";
import { Overlay } from "./overlay.tsx";
import { Readout } from "./readout.tsx";

export function expertTools(player: Player): ExpertTools {
  const expert = new Expert(player, toast);
  return {
    Readout: () => <Readout expert={expert} />,
    Marks: () => (expert.showsOverlay.value ? <Overlay expert={expert} /> : null),
    command: (command) => expert.command(command),
    openDialog: () => openExpertDialog(expert),
    close: expert.close,
  };
}
