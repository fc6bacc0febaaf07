/** Opens the editor, on a draft or on a level from the shelf. */
import { unlink } from "../../tools/core/link.ts";
import { mountEditor } from "../editor/mount.ts";
import { EDIT, HOME, packAddress } from "./addresses.ts";
import { levelNamed } from "./levels.ts";
import { store } from "../store/browser.ts";
import { saveSettings } from "./progress.ts";
import { go, type Route, type Screen } from "./router.ts";
import { addToShelf, loadPack } from "./shelf.ts";

export async function editorScreen({ parts: [id, part], query }: Route): Promise<Screen> {
  const source = id ? await loadPack(id, query.get("rules")) : undefined;
  const open = source && { pack: unlink(source.cartridge), level: levelNamed(source, part) };
  function mount(root: HTMLElement): () => void {
    const editor = mountEditor(root, {
      open,
      settings: store.settings,
      onSettings: saveSettings,
      onExit: () => void go(source ? packAddress(source) : HOME),
      addToShelf: async (cartridge) => void (await addToShelf(cartridge)),
    });
    // A reload should carry on with the draft, not open the pack again.
    history.replaceState(null, "", EDIT);
    return () => editor.close();
  }
  return { title: "Editor", kind: "editor", mount };
}
