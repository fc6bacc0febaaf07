declare module "pngjs/browser.js" {
  const pngjs: { PNG: { sync: { read(file: Uint8Array): { data: Uint8Array } } } };
  export default pngjs;
}
