/** Opens the editor, on a draft or on a level from the shelf. */
import { unlink } from "../../../tools/packs/link.ts";
import { EDIT, HOME, levelNamed, packAddress } from "../addresses.ts";
import { app } from "../app.ts";
import { go, replaceAddress, type Route, type Screen } from "../router.ts";
import type { GameEditor } from "./game-editor.ts";
import { mountEditor } from "./mount.tsx";

/** `editors` are by game. */
export async function editorScreen(
  editors: Record<string, GameEditor>,
  { parts: [id, part], query }: Route,
): Promise<Screen> {
  const { shelf, imports } = app.model;
  // A draft of any game can be opened and tried without leaving this screen.
  await app.parts.gameAids.load();
  const source = id ? await shelf.load(id, query.get("rules")) : undefined;
  const open = source && {
    pack: unlink(imports.joinTo(source)),
    level: levelNamed(source, part),
    folderId: source.folder?.id,
    shelfId: shelf.isAdded(source.id) ? source.id : undefined,
  };
  function mount(root: HTMLElement): () => void {
    const editor = mountEditor(root, {
      open,
      editors,
      onExit: () => void go(source ? packAddress(source) : HOME),
    });
    // A reload should carry on with the draft, not open the pack again.
    replaceAddress(EDIT);
    return () => editor.close();
  }
  return { title: "Editor", kind: "editor", mount };
}
