/** Base64 of bytes. The library's own `toBase64` and `fromBase64` are for text, hence these names. */
export { fromUint8Array as toBase64, toUint8Array as fromBase64 } from "js-base64";
