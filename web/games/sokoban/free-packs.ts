/** The best-known collections that their authors give away, for the help page. */
import type { FreePacks } from "../../screens/page-game.ts";

export const sokobanFreePacks: FreePacks = {
  packs: [
    { name: "Microban", by: "David W. Skinner", about: "155 small rooms with an idea each. Start here." },
    { name: "Novoban", by: "François Marques", about: "Small levels for beginners." },
    { name: "Handmade", by: "Yoshio Murase", about: "Few boxes, and harder than they look." },
    { name: "Minicosmos", by: "Aymeric du Peloux", about: "Compact puzzles that grow step by step." },
    { name: "Sasquatch", by: "David W. Skinner", about: "Sets of 50 large and hard levels." },
  ],
  communities: [
    { name: "the Sokoban Wiki", address: "http://sokobano.de/wiki/" },
    { name: "Let's Logic", address: "https://www.letslogic.com/" },
  ],
  howToAdd: "Add a pack's .txt, .sok, .xsb or .slc file, or copy boards from a page and paste them here.",
};
