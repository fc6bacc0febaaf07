declare module "lettering:font" {
  /** The WOFF2 file that tools/build/web-font.ts makes, in base64. */
  const font: string;
  export default font;
}
