/** Everything that loads late. An entry point bundles only the lists that it names. */
import type { Parts } from "../screens/app.ts";
import type { PlayParts } from "../screens/play/context.ts";
import { Late } from "../ui/late.ts";

export function playParts(): PlayParts {
  return {
    audio: new Late(() => import("../audio/index.ts")),
    playTools: new Late(() => import("../screens/play-tools.ts")),
    gameAids: new Late(async () => (await import("../games/aids.ts")).GAME_AIDS),
    gameDocks: new Late(async () => (await import("../games/docks.ts")).GAME_DOCKS),
  };
}

export function menuParts(): Parts {
  return { ...playParts(), menus: new Late(() => import("../screens/menus.ts")) };
}

export function siteParts(): Parts {
  return {
    ...menuParts(),
    transfer: new Late(() => import("../screens/transfer/index.ts")),
    editor: new Late(() => import("./editor.ts")),
  };
}

/** Only for `serve <folder>`. */
export function livePart(): Promise<typeof import("./live/live.ts")> {
  return import("./live/live.ts");
}
