import type { CartridgeLevel, StoryPage } from "../../vm/types.ts";

/** In a page's text, this stands for the player's points in the pack. */
export const TOTAL_SCORE = "{total score}";

/** The pages to show before a level, or after its win. */
export function storyPages(
  { story = [] }: Pick<CartridgeLevel, "story">,
  part: "prologue" | "epilogue",
): StoryPage[] {
  return story.filter((page) => page.isEpilogue === (part === "epilogue"));
}
