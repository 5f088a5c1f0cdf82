// Sums the reports of the test runners into one line.
import { existsSync, readFileSync } from 'node:fs';

const report = (name) =>
  existsSync(`test-results/${name}.json`) ? JSON.parse(readFileSync(`test-results/${name}.json`, 'utf8')) : null;

const units = ['unit', 'long'].map(report).filter(Boolean);
const browsers = ['browser', 'sweeps', 'installs', 'engines'].map((name) => report(name)?.stats).filter(Boolean);
const sum = (reports, count) => reports.reduce((total, one) => total + count(one), 0);

const passed = sum(units, (run) => run.numPassedTests) + sum(browsers, (run) => run.expected);
const failed = sum(units, (run) => run.numFailedTests) + sum(browsers, (run) => run.unexpected + run.flaky);
const skipped = sum(units, (run) => run.numPendingTests) + sum(browsers, (run) => run.skipped);
// A step that fails before any test does, such as the linter, counts as one failure.
const stepFailed = process.argv[2] !== '0';

console.log(
  `${passed} passed, ${Math.max(failed, Number(stepFailed))} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`,
);
