/** Tilecart's pixel capitals, as a font. The style sheets know it as `var(--lettering)`. */
import FONT from "lettering:font";
import { fromBase64 } from "../../tools/io/base64.ts";

let face: FontFace | undefined;

/** A font from bytes needs no request and no leave from a content security policy, and reaches shadow trees. */
export function addLettering(): void {
  document.fonts.add((face ??= new FontFace("Tilecart Lettering", fromBase64(FONT))));
}
