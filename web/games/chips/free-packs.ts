/** The community's own packs, for the help page. */
import type { FreePacks } from "../../screens/page-game.ts";

export const chipsFreePacks: FreePacks = {
  packs: [
    {
      name: "CCLP1",
      by: "Andrew Menzies, Henry Potts, J.B. Lewis and many more",
      about: "149 levels, chosen by the community's vote for newcomers. Start here.",
    },
    { name: "CCLP4 and CCLP5", by: "the community", about: "149 levels each, from gentle to hard." },
    { name: "CCLP2", by: "the community", about: "It is for MS rules. CCLXP2 is its Lynx edition." },
    { name: "CCLP3", by: "the community", about: "It ends with some of the hardest levels there are." },
  ],
  communities: [{ name: "the Bit Busters Club", address: "https://bitbusters.club/" }],
  howToAdd: "Add a pack's zip as it is, or its .dat together with the .ccx that has its credits and story.",
};
