/** Which screen each address leads to. Those off the way to the first move load on demand. */
import { InputError } from "../../tools/io/problem.ts";
import { homeScreen } from "./home.tsx";
import { packPlayScreen } from "./pack-play.ts";
import type { Prepare } from "./router.ts";

const runScreen: Prepare = async (route) => {
  const [step] = route.parts;
  if (!step) return (await import("./run-builder.tsx")).runBuilderScreen(route);
  if (step === "finish") return (await import("./finish.tsx")).runFinishScreen();
  return (await import("./run-play.ts")).runPlayScreen(Number(step));
};

const SCREENS = new Map<string, Prepare>([
  ["", homeScreen],
  ["pack", async (route) => (await import("./levels.tsx")).levelsScreen(route)],
  ["play", packPlayScreen],
  ["finish", async (route) => (await import("./finish.tsx")).packFinishScreen(route)],
  ["run", runScreen],
  ["help", async () => (await import("./help.tsx")).helpScreen()],
  ["settings", async () => (await import("./settings.tsx")).settingsScreen()],
]);
if (!SINGLE_FILE) {
  SCREENS.set("edit", async (route) => (await import("./editing.ts")).editorScreen(route));
  SCREENS.set("share", async (route) => (await import("./sharing.ts")).sharedScreen(route));
}

export function findScreen(name: string): Prepare {
  const prepare = SCREENS.get(name);
  if (!prepare) throw new InputError({ message: "there is nothing at this address" });
  return prepare;
}
