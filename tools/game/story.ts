import type { CartridgeLevel, StoryPage } from "../../vm/types.ts";

/** The pages to show before a level, or after its win. */
export function storyPages({ story = [] }: CartridgeLevel, part: "prologue" | "epilogue"): StoryPage[] {
  return story.filter((page) => page.isEpilogue === (part === "epilogue"));
}
