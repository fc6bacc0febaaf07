/** The checks that the readers and the editor share. */
import type { ChipsLevel, SokobanLevel } from "../core/pack.ts";
import type { Problem } from "../core/problem.ts";
import { checkChips } from "../games/chips/checks.ts";
import { checkSokoban } from "../games/sokoban/checks.ts";

/** An error means that the level cannot be played; a warning, that it is probably not as meant. */
export function checkLevel(level: SokobanLevel | ChipsLevel): Problem[] {
  return "cells" in level ? checkSokoban(level) : checkChips(level);
}
