/** What "Shorten my solution" works on in the player, and where its results go. */
import { decodeSokobanLevel } from "../../../tools/games/sokoban/level-data.ts";
import { toLurd } from "../../../tools/games/sokoban/moves.ts";
import { Machine } from "../../../vm/machine.ts";
import type { Player } from "../../model/player/player.ts";
import type { ShortenOptions } from "./shorten-dialog.tsx";

/** Throws if the player has no win that replays. */
export function shortenInPlayer(player: Player): ShortenOptions {
  const { cartridge, level, recordings } = player;
  const machine = new Machine(cartridge);
  const wins = [
    { label: "This win", win: player.result.value?.win },
    ...recordings.bests.value.map((win) => ({ label: "Your best", win })),
  ];
  const own = wins
    .flatMap(({ label, win }) => {
      const moves = win && toLurd(machine, level, win.replay);
      return moves && machine.panel().outcome === "won" ? { label, moves } : [];
    })
    .filter(({ moves }, at, all) => all.findIndex((other) => other.moves === moves) === at);
  if (own.length === 0) throw new Error("the stored best does not win this level");
  return {
    level: decodeSokobanLevel(cartridge.levels[level - 1], `level ${level}`),
    rom: cartridge.rom,
    name: `${cartridge.title.slice(0, 24)} ${level}`,
    own,
    kept: (goal) =>
      recordings.optimised().map(({ replay, provenFor }) => ({
        moves: toLurd(machine, level, replay),
        proven: provenFor === goal,
      })),
    onResult: (goal, { moves, proven }) =>
      recordings.saveOptimised(
        { title: "", notes: "", data: new TextEncoder().encode(moves) },
        proven ? goal : undefined,
      ),
    onGain: () => "It is kept apart from your own best.",
    // Without `help`, taking it over is borrowed.
    watch: (replay) => player.watch({ title: "Shortened", replay }),
  };
}
