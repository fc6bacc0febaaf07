/** The browsers that the page supports. test/supported-browsers.test.ts holds the build and the manual to them. */

/** The first version of each. Edge counts as Chrome, and every browser on iOS as Safari. */
export type Browsers = {
  chrome: string;
  firefox: string;
  safari: string;
};

/** For the legacy bundle, and for what every browser gets: styles, workers and the single-file player. */
export const OLDEST: Browsers = { chrome: "79", firefox: "78", safari: "13.1" };

/** For the modern bundle, which has no polyfills. */
export const MODERN: Browsers = { chrome: "110", firefox: "115", safari: "16.4" };

/** An expression that is true from the MODERN versions on. Other browsers are sent to the legacy bundle. */
export const IS_MODERN = "import.meta.resolve&&[].toSorted";

/** As Vite names them, such as "chrome110". */
export function targets(browsers: Browsers): string[] {
  return Object.entries({ ...browsers, ios: browsers.safari }).map(([name, version]) => name + version);
}
