/** The sizes past which a Chip's Challenge 2 file is refused. docs/cc2-files.md lists them. */
import { FRAME_RATE } from "../../../vm/registers.ts";

export const MAX_C2M_BYTES = 1 << 20;
export const MAX_SECTIONS = 256;
/** From a replay's start to its last change of keys. */
export const MAX_REPLAY_HOURS = 6;
/** A replay has no end, so it is given up this long after its last change of keys. */
export const RUN_ON_SUBTICKS = 10 * 60 * FRAME_RATE;

export const MAX_SCRIPT_BYTES = 1 << 20;
/** Of one set, whose scripts `chain` to one another. */
export const MAX_SCRIPTS = 100;
/** A level's header has 16 bits for its number. */
export const MAX_LEVEL_NUMBER = 0xffff;
