/** Hands the player a file. */
import { slug } from "../../tools/io/files.ts";

/** `name` may hold any title, then the extension: "My <pack>.cart" is saved as "my-pack.cart". */
export function download(name: string, content: Uint8Array | string): void {
  const [, title, extension = ""] = /^([^]*?)(\.[a-z\d]{1,5})?$/i.exec(name) as RegExpExecArray;
  downloadAs((slug(title) || "tilecart") + extension, content);
}

/** For a name that another program reads, and that is known to be safe. */
export function downloadAs(name: string, content: Uint8Array | string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), {
    href,
    download: name,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
