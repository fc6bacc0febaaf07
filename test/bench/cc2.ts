/** Times `tilecart verify` on the corpus's CC2 replays beside `tworld -b`, in processor time. Argument: runs. */
import { join } from "node:path";
import { CORPUS } from "../corpus.ts";
import { CLI, median, timeProcess, tworldTimer } from "./timing.ts";

/** NotCC's time for these replays, on a machine where tworld took `TWORLD_SECONDS`. */
const NOTCC_SECONDS = 0.9;
const TWORLD_SECONDS = 0.08;
const runs = Number(process.argv[2] ?? 7);

const tworld = tworldTimer("CCLP1-ms");
const words = [CLI, "verify", join(CORPUS, "cc2/CC2LP1")];
const rounds = Array.from({ length: runs }, () => [
  median([1, 2, 3].map(() => tworld("processor"))),
  timeProcess(process.execPath, words, /140 of 140 won/, {}, "processor"),
]);
const [peer, ours] = [0, 1].map((column) => median(rounds.map((round) => round[column])));
const [own, theirs] = [ours / peer, NOTCC_SECONDS / TWORLD_SECONDS];
console.log(
  `Medians of ${runs} runs. tworld -b takes ${peer.toFixed(0)} ms, and verify ${ours.toFixed(0)} ms.`,
);
console.log(
  `To tworld: verify ${own.toFixed(1)}×, NotCC ${theirs.toFixed(1)}×. verify to NotCC: ${(own / theirs).toFixed(2)}.`,
);
