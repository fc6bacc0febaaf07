/** Hands the player a file. */
import { slug } from "../../tools/io/files.ts";

/** `name` may hold any title, then the extension: "My <pack>.cart" is saved as "my-pack.cart". */
export function download(name: string, content: Uint8Array | string): void {
  const [, title, extension = ""] = /^([^]*?)(\.[a-z\d]{1,5})?$/i.exec(name) as RegExpExecArray;
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), {
    href,
    download: (slug(title) || "tilecart") + extension,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
