/** Opens the editor, on a draft or on a level from the shelf. */
import { unlink } from "../../tools/packs/link.ts";
import { mountEditor } from "../editor/mount.tsx";
import { store } from "../store/browser.ts";
import { EDIT, HOME, levelNamed, packAddress } from "./addresses.ts";
import { go, replaceAddress, type Route, type Screen } from "./router.ts";
import { loadPack } from "./shelf.ts";
import { addToShelf } from "./shelving.ts";

export async function editorScreen({ parts: [id, part], query }: Route): Promise<Screen> {
  const source = id ? await loadPack(id, query.get("rules")) : undefined;
  const open = source && { pack: unlink(source.cartridge), level: levelNamed(source, part) };
  function mount(root: HTMLElement): () => void {
    const editor = mountEditor(root, {
      open,
      settings: store.settings,
      onSettings: store.changeSettings,
      onExit: () => void go(source ? packAddress(source) : HOME),
      addToShelf,
    });
    // A reload should carry on with the draft, not open the pack again.
    replaceAddress(EDIT);
    return () => editor.close();
  }
  return { title: "Editor", kind: "editor", mount };
}
