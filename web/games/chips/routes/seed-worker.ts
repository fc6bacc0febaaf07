/** One worker of a seed search. */
import { expose } from "comlink";
import { SeedSearcher } from "../../../../tools/replay/seed-job.ts";

expose(SeedSearcher);
