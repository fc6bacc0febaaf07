/** When a level's story is told. The dialog that tells it loads on demand. */
import { storyPages } from "../../tools/game/story.ts";
import type { StoryPage } from "../../vm/types.ts";
import { levelTitle } from "../play/naming.ts";
import type { PlayAction } from "../play/types.ts";
import type { ShelfPack } from "../store/packs.ts";
import type { Progress } from "../store/progress.ts";
import type { Store } from "../store/store.ts";
import { withErrorDialog } from "../ui/error-dialog.ts";

type Part = "prologue" | "epilogue";

/** Each part opens by itself once a visit, so that it does not hold up a player who is improving a result. */
const told = new Set<string>();

function pagesOf({ cartridge }: ShelfPack, level: number, part: Part): StoryPage[] {
  return storyPages(cartridge.levels[level - 1], part);
}

async function open(store: Store, title: string, pages: StoryPage[]): Promise<boolean> {
  const address = location.hash;
  const { openStory } = await import("./story-dialog.tsx");
  // The player may have gone on in the meantime.
  if (address === location.hash) openStory(store, title, pages);
  return address === location.hash;
}

export function tellStory(store: Store, pack: ShelfPack, level: number, part: Part): void {
  const [pages, key] = [
    pagesOf(pack, level, part),
    `${pack.id}/${pack.cartridge.rom.rules}/${level}/${part}`,
  ];
  if (pages.length === 0 || told.has(key) || !store.settings.peek().story) return;
  void withErrorDialog(async () => (await open(store, levelTitle(pack, level), pages)) && told.add(key));
}

/** The menu's entry. An epilogue is in it only once the level is won. */
export function storyActions(store: Store, progress: Progress, pack: ShelfPack, level: number): PlayAction[] {
  const pages = (): StoryPage[] => [
    ...pagesOf(pack, level, "prologue"),
    ...(progress.best(level) ? pagesOf(pack, level, "epilogue") : []),
  ];
  const run = (): unknown => withErrorDialog(() => open(store, levelTitle(pack, level), pages()));
  return pages().length > 0 ? [{ label: "Read the story", run }] : [];
}
