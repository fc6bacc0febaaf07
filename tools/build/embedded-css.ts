/** A PostCSS plugin that makes the site's styles measure an embedded player's element in place of the page. */
import type { CSSOptions } from "vite";

type PostcssPlugin = NonNullable<Exclude<CSSOptions["postcss"], string | undefined>["plugins"]>[number];

/** A dialog lies over the whole page, so these go on measuring the viewport. So does the frame itself. */
const OF_THE_VIEWPORT = /(dialog|snapshots|frame)\.css(\?|$)/;
const SIZE_QUERY = /width|height|aspect-ratio|orientation/;

export const embeddedCss: PostcssPlugin = {
  postcssPlugin: "tilecart-embedded-css",
  OnceExit(sheet): void {
    sheet.walkRules((rule) => {
      rule.selector = rule.selector.replace(/:root\b|^body\b/g, ".embedded");
    });
    sheet.walkDecls((declaration) => {
      declaration.value = declaration.value.replace(/(-?[\d.]+)rem\b/g, "calc($1 * var(--rem))");
    });
    if (OF_THE_VIEWPORT.test(sheet.source?.input.file ?? "")) return;
    sheet.walkDecls((declaration) => {
      declaration.value = declaration.value
        .replace(/(\d)[dsl]?v(w|h|min|max)\b/g, "$1cq$2")
        // It is the host page that keeps clear of a phone's notch.
        .replace(/env\(safe-area-inset-\w+\)/g, "0px");
    });
    sheet.walkAtRules("media", (query) => {
      if (!SIZE_QUERY.test(query.params)) return;
      const choices = query.params.replace(/([\d.]+)rem\b/g, (_, rems) => `${16 * rems}px`).split(",");
      query.name = "container";
      query.params = `embedded ${choices.map((choice) => `(${choice.trim()})`).join(" or ")}`;
    });
  },
};
