/** `tilecart/player`: the site's play screen, inside an element of someone else's page. See docs/embedding.md. */
import "../../ui/theme.css";
import "../../ui/dialog.css";
import "../../screens/play/dialogs/legend.css";
import { effect } from "@preact/signals";
import { findByRules } from "../../../tools/game/game.ts";
import { decodeCartridge } from "../../../vm/cartridge/sections.ts";
import type { Cartridge } from "../../../vm/types.ts";
import { PAGE_GAMES } from "../../games/index.ts";
import { Model } from "../../model/model.ts";
import { levelWithNumber } from "../../model/pack.ts";
import { Store } from "../../model/store/store.ts";
import { steerMenus } from "../../ui/navigation.ts";
import { toast } from "../../ui/toast.ts";
import { playParts } from "../parts.ts";
import type * as api from "./api.ts";
import { Frame } from "./frame.ts";
import { PackPlay } from "./pack-play.ts";
import { hostBackend } from "./storage.ts";

const PARTS = playParts();

function readCartridge(given: Cartridge | Uint8Array | ArrayBuffer): Cartridge {
  if (given instanceof ArrayBuffer || ArrayBuffer.isView(given))
    return decodeCartridge(new Uint8Array(given));
  if (given?.rom) return given;
  throw new TypeError("mountPlayer needs a Cartridge, such as linkPack gives, or the bytes of a .cart file");
}

export const mountPlayer: typeof api.mountPlayer = (element, given, { level, storage, onWin } = {}) => {
  if (element?.nodeType !== Node.ELEMENT_NODE) throw new TypeError("mountPlayer needs an element to fill");
  const cartridge = readCartridge(given);
  const game = findByRules(PAGE_GAMES, cartridge.rom.rules);
  const place =
    level === undefined || level === null ? undefined : levelWithNumber({ game, cartridge }, level);
  const count = cartridge.levels.length;
  if (place === 0 || count === 0)
    throw new RangeError(`there is no level ${JSON.stringify(level ?? 1)}: the cartridge has ${count}`);

  const store = new Store(hostBackend(storage));
  const model = new Model(store, PAGE_GAMES);
  const frame = new Frame(
    element,
    () => play.focus(),
    () => PARTS.audio.now?.close(),
  );
  const play = new PackPlay(frame, model, PARTS, cartridge, onWin);
  const stopSteering = effect(() =>
    frame.hasDialog ? steerMenus(frame.root, model.settings, PARTS.audio) : undefined,
  );
  // A toast belongs to the player in use, so the warning waits until this is the one.
  const stopWarning = effect(() => {
    if (!frame.isUsed.value || !store.warning.value) return;
    toast(store.warning.value, "error");
    stopWarning();
  });
  void store.open().then(() => play.start(place));
  return {
    focus: () => play.focus(),
    destroy(): void {
      stopWarning();
      stopSteering();
      play.close();
      frame.remove();
      store.close();
    },
  };
};
