/** The levels' story pages as bytes. docs/cartridge.md has the layout. */
import type { ByteReader, ByteWriter } from "../bytes.ts";
import { CartridgeError } from "../fault.ts";
import type { CartridgeLevel } from "../types.ts";

type Told = Pick<CartridgeLevel, "story">;

/** Of the pages, paragraphs and spans in one story, all together. */
const MAX_STORY_PARTS = 1_000_000;
const ITALIC = 1;
const BOLD = 2;

export function writeStory(out: ByteWriter, levels: Told[]): void {
  const pages = levels.flatMap(({ story = [] }, index) => story.map((page) => ({ index, ...page })));
  const lists = pages.flatMap(({ paragraphs }) => [paragraphs, ...paragraphs]);
  if (lists.reduce((sum, { length }) => sum + length, pages.length) > MAX_STORY_PARTS)
    throw new CartridgeError(`the story would have more than ${MAX_STORY_PARTS} parts`);
  out.list(pages, ({ index, isEpilogue, paragraphs }) => {
    out.unsigned(index);
    out.byte(isEpilogue ? 1 : 0);
    // The format has a list of texts here, which has no meaning.
    out.unsigned(0);
    out.list(paragraphs, (spans) =>
      out.list(spans, ({ text, italic, bold }) => {
        out.byte((italic ? ITALIC : 0) | (bold ? BOLD : 0));
        out.text(text);
      }),
    );
  });
}

export function readStory(input: ByteReader, levels: Told[]): void {
  let parts = 0;
  const list = <Part>(read: () => Part): Part[] =>
    input.list(MAX_STORY_PARTS, "story parts", () =>
      ++parts > MAX_STORY_PARTS ? input.fail(`the story has more than ${MAX_STORY_PARTS} parts`) : read(),
    );
  list(() => {
    const level = levels[input.atMost(levels.length - 1, "a story page's level")];
    const isEpilogue = input.byte() !== 0;
    list(() => input.text());
    (level.story ??= []).push({
      isEpilogue,
      paragraphs: list(() =>
        list(() => {
          const style = input.byte();
          return { text: input.text(), italic: (style & ITALIC) !== 0, bold: (style & BOLD) !== 0 };
        }),
      ),
    });
  });
}
