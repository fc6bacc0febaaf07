import type { Reporter } from "vitest/node";

/** Ends the report with the suites that `describeWith` skipped, grouped by what they lack. */
export const skipReporter: Reporter = {
  onTestRunEnd(modules) {
    const byReason = new Map<string, string[]>();
    for (const { children, relativeModuleId } of modules) {
      for (const test of children.allTests("skipped")) {
        const { note } = test.result() as { note?: string };
        if (note) byReason.set(note, [...(byReason.get(note) ?? []), `${relativeModuleId}: ${test.name}`]);
      }
    }
    for (const [reason, suites] of byReason)
      console.log([`Skipped (${reason}):`, ...suites.sort()].join("\n  "));
  },
};
