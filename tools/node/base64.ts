/** The command line is built with these in place of js-base64, whose loops are slow until they are compiled. */

export function fromUint8Array(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString("base64");
}

export function toUint8Array(text: string): Uint8Array {
  return new Uint8Array(Buffer.from(text, "base64"));
}
