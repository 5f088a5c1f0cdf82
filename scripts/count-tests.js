// Sums the reports of the test runners into one line.
import { existsSync, readFileSync } from 'node:fs';

const report = (name) =>
  existsSync(`test-results/${name}.json`) ? JSON.parse(readFileSync(`test-results/${name}.json`, 'utf8')) : null;

const unit = report('unit');
const browsers = ['browser', 'installs', 'engines'].map((name) => report(name)?.stats).filter(Boolean);
const sum = (count) => browsers.reduce((total, stats) => total + count(stats), 0);

const passed = (unit?.numPassedTests ?? 0) + sum((stats) => stats.expected);
const failed = (unit?.numFailedTests ?? 0) + sum((stats) => stats.unexpected + stats.flaky);
const skipped = (unit?.numPendingTests ?? 0) + sum((stats) => stats.skipped);
// A step that fails before any test does, such as the linter, counts as one failure.
const stepFailed = process.argv[2] !== '0';

console.log(
  `${passed} passed, ${Math.max(failed, Number(stepFailed))} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`,
);
