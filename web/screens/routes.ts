/** Which screen each address leads to. */
import { InputError } from "../../tools/io/problem.ts";
import { app } from "./app.ts";
import { homeScreen } from "./home/home.tsx";
import { packScreen } from "./pack/pack-page.tsx";
import { packPlayScreen } from "./pack/pack-play.ts";
import type { Prepare } from "./router.ts";

export function findScreen(name: string): Prepare {
  const { menus, editor, transfer } = app.parts;
  if (name === "") return homeScreen;
  if (name === "pack") return packScreen;
  if (name === "play") return packPlayScreen;
  if (name === "run" || name === "finish" || name === "help" || name === "settings")
    return async (route) => (await menus.load())[name](route);
  if (name === "edit" && editor) return async (route) => (await editor.load()).editorScreen(route);
  if (name === "share" && transfer) return async (route) => (await transfer.load()).sharedScreen(route);
  throw new InputError({ message: "there is nothing at this address" });
}
