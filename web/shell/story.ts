/** When a level's story is told. The dialog that tells it loads on demand. */
import { storyPages } from "../../tools/core/story.ts";
import type { StoryPage } from "../../vm/types.ts";
import { levelTitle } from "../play/naming.ts";
import type { PlayAction } from "../play/types.ts";
import { store } from "../store/browser.ts";
import { withErrorDialog } from "../ui/error-dialog.ts";
import { progressIn, type ShelfPack } from "./shelf.ts";

type Part = "prologue" | "epilogue";

/** Each part opens by itself once a visit, so that it does not hold up a player who is improving a result. */
const told = new Set<string>();

function pagesOf({ cartridge }: ShelfPack, level: number, part: Part): StoryPage[] {
  return storyPages(cartridge.levels[level - 1], cartridge.rom.rules, part);
}

async function open(title: string, pages: StoryPage[]): Promise<boolean> {
  const address = location.hash;
  const { openStory } = await import("./story-dialog.tsx");
  // The player may have gone on in the meantime.
  if (address === location.hash) openStory(title, pages);
  return address === location.hash;
}

export function tellStory(pack: ShelfPack, level: number, part: Part): void {
  const [pages, key] = [
    pagesOf(pack, level, part),
    `${pack.id}/${pack.cartridge.rom.rules}/${level}/${part}`,
  ];
  if (pages.length === 0 || told.has(key) || !store.settings.peek().story) return;
  void withErrorDialog(async () => (await open(levelTitle(pack, level), pages)) && told.add(key));
}

/** The menu's entry. An epilogue is in it only once the level is won. */
export function storyActions(pack: ShelfPack, level: number): PlayAction[] {
  const pages = (): StoryPage[] => [
    ...pagesOf(pack, level, "prologue"),
    ...(progressIn(pack).best(level) ? pagesOf(pack, level, "epilogue") : []),
  ];
  const run = (): unknown => withErrorDialog(() => open(levelTitle(pack, level), pages()));
  return pages().length > 0 ? [{ label: "Read the story", run }] : [];
}
