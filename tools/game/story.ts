import type { CartridgeLevel, StoryPage } from "../../vm/types.ts";

/** The pages to show before a level, or after its win, under these rules. */
export function storyPages(
  { story = [] }: CartridgeLevel,
  rules: string,
  part: "prologue" | "epilogue",
): StoryPage[] {
  return story.filter(
    (page) => page.isEpilogue === (part === "epilogue") && !page.hiddenUnder.includes(rules),
  );
}
