/** The screens that are not on the way to a first move, which load late as one part. */
import { runFinishScreen } from "./pack/finish.tsx";
import type { Prepare } from "./router.ts";
import { runBuilderScreen } from "./run/run-builder.tsx";
import { runPlayScreen } from "./run/run-play.ts";
export { packFinishScreen as finish } from "./pack/finish.tsx";
export { helpScreen as help } from "./settings/help.tsx";
export { settingsScreen as settings } from "./settings/settings-page.tsx";

export const run: Prepare = (route) => {
  const [step] = route.parts;
  if (!step) return runBuilderScreen(route);
  return step === "finish" ? runFinishScreen() : runPlayScreen(Number(step));
};
