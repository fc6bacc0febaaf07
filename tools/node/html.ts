/** Pages that carry a cartridge inside them. web/entries/start.ts takes it out again. */
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import type { Cartridge } from "../../vm/types.ts";
import { fromBase64, toBase64 } from "../io/base64.ts";
import { packageFile, readFile } from "./files.ts";

export function cartridgeElement(cartridge: Uint8Array): string {
  return `<script id="cartridge" type="application/octet-stream">${toBase64(cartridge)}</script>`;
}

/** The cartridge inside a page, if it has one. */
export function cartridgeInPage(page: Uint8Array): Uint8Array | undefined {
  const found = /^<script id="cartridge" [^>]*>([\w+/]+=*)<\/script>/m.exec(new TextDecoder().decode(page));
  return found ? fromBase64(found[1]) : undefined;
}

function built(name: string): string {
  return new TextDecoder().decode(readFile(packageFile(`dist/web/single-file/${name}`)).bytes);
}

/** For an element's text or an attribute's value. */
export function escapeText(text: string): string {
  return text.replace(/[&<>"\p{Cc}]/gu, (mark) => `&#${mark < " " ? 32 : mark.charCodeAt(0)};`);
}

/** One file that plays the cartridge from `file://`, where a browser loads no modules. */
export function cartridgePage(cartridge: Uint8Array, title: string): string {
  // Inside a script these would end the element, or change where it ends.
  const script = built("player.js").replace(/<(?=\/script|!--)/gi, "\\x3c");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>${escapeText(title) || "Tilecart"}</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(built("../icon.svg"))}">
<style>${built("player.css")}</style>
</head>
<body>
<div id="app"></div>
<noscript>This game needs JavaScript.</noscript>
${cartridgeElement(cartridge)}
<script>${script}</script>
</body>
</html>
`;
}

/** A whole game as one HTML file, which plays without a server. */
export function gameHtml(cartridge: Cartridge): string {
  return cartridgePage(encodeCartridge(cartridge), cartridge.title);
}
