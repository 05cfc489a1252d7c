import { defineConfig } from "vitest/config";

/** A skipped test shows nothing, so it fails the run, unless `-t` asked for only some tests. */
const noSkips = {
  onInit(vitest) {
    this.isFiltered = vitest.config.testNamePattern !== undefined;
  },
  onTestRunEnd(modules) {
    if (this.isFiltered) return;
    for (const test of modules.flatMap(({ children }) => [...children.allTests("skipped")])) {
      console.error(`Skipped: ${test.fullName}`);
      process.exitCode = 1;
    }
  },
};

export default defineConfig({
  test: {
    include: ["tests/*.test.{ts,js}"],
    setupFiles: ["tests/support/setup.ts"],
    reporters: ["dot", noSkips],
    expect: { requireAssertions: true },
    restoreMocks: true,
    allowOnly: false,
    // Time is faked, so only a busy machine can make a test slow.
    testTimeout: 60_000,
    // All the files run in one thread, which costs a third of what a process for each would.
    pool: "threads",
    isolate: false,
    fileParallelism: false,
  },
});
