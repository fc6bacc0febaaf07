/** Which screen each address leads to. */
import { InputError } from "../../tools/core/problem.ts";
import { helpScreen } from "./help.ts";
import { homeScreen } from "./home.ts";
import { levelsScreen } from "./levels.ts";
import { packFinishScreen, packPlayScreen } from "./pack-play.ts";
import type { Prepare } from "./router.ts";
import { runBuilderScreen } from "./run-builder.ts";
import { runFinishScreen, runPlayScreen } from "./run-play.ts";
import { settingsScreen } from "./settings.ts";

const runScreen: Prepare = (route) => {
  const [step] = route.parts;
  if (!step) return runBuilderScreen(route);
  return step === "finish" ? runFinishScreen() : runPlayScreen(Number(step));
};

const SCREENS = new Map<string, Prepare>([
  ["", homeScreen],
  ["pack", levelsScreen],
  ["play", packPlayScreen],
  ["finish", packFinishScreen],
  ["run", runScreen],
  ["help", helpScreen],
  ["settings", settingsScreen],
]);
if (!SINGLE_FILE) {
  SCREENS.set("edit", async (route) => (await import("./editing.ts")).editorScreen(route));
  SCREENS.set("share", async ({ parts }) => (await import("./sharing.ts")).sharedScreen(parts.join("/")));
}

export function findScreen(name: string): Prepare {
  const prepare = SCREENS.get(name);
  if (!prepare) throw new InputError({ message: "there is nothing at this address" });
  return prepare;
}
