/** Runs a `Converter` off the page's thread. One worker does one job. */
import { expose, proxy, transferHandlers } from "comlink";
import { InputError } from "../../../tools/io/problem.ts";
import { Converter } from "./converter.ts";
import type { Host } from "./host.ts";

const REPORT_EVERY_MS = 50;

// Comlink would pass on only the message of an error. Its problems have their places.
const thrown = transferHandlers.get("throw")!;
transferHandlers.set("throw", {
  ...thrown,
  serialize: (caught) => {
    const { value } = caught as { value: unknown };
    return thrown.serialize(value instanceof InputError ? { value: value.problems } : caught);
  },
});

function start(host: Host): Converter {
  let last = 0;
  const converter = new Converter({
    gameFile: (rules) => host.gameFile(rules),
    packFile: (id) => host.packFile(id),
    report(doing, done, total) {
      if (performance.now() - last < REPORT_EVERY_MS) return;
      last = performance.now();
      // The page refuses a report once the job has been cancelled.
      Promise.resolve(host.report(doing, done, total)).catch(() => {});
    },
  });
  return proxy(converter);
}

expose(start);
