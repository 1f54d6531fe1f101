import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { packageFile } from '../console/package-paths.ts';
import { project } from './support/carts.ts';
import { test } from './support/test.ts';

const IMPORT = `import * as t from '${pathToFileURL(packageFile('test/support/test.ts'))}';`;
const PASSING = `${IMPORT} t.test('passes', () => {});`;

function runSuite(files, env = {}) {
  const options = {
    env: { ...process.env, TEST_ROOT: project({ 'package.json': '{"type":"module"}', ...files }), ...env },
    encoding: 'utf8',
  };
  return spawnSync(process.execPath, [...process.execArgv, packageFile('test/run.ts')], options);
}

test('a passing suite exits 0 and counts its tests', () => {
  const { status, stdout } = runSuite({ 'a.test.ts': `${PASSING} t.test('skips', () => t.skip('why'));` });
  assert.match(stdout, /^1 passed, 0 failed, 1 skipped$/m);
  assert.equal(status, 0);
});

test('no test file is a failure', () => assert.equal(runSuite({}).status, 1));

test("each of uvu's false passes fails its file", () => {
  const cases = {
    'before-hook': `${PASSING} t.before(() => { throw new Error('hook'); });`,
    'after-hook': `${PASSING} t.afterEach(() => { throw new Error('hook'); });`,
    'non-error': `${PASSING} t.test('throws', () => { throw 'text'; });`,
    'undefined-thrown': `${PASSING} t.test('throws', () => Promise.reject());`,
    only: `${PASSING} t.test.only('only', () => {});`,
    'hanging-await': `${PASSING} await new Promise(() => {});`,
    'hanging-test': `${PASSING} t.test('hangs', () => new Promise(() => {}));`,
    'early-exit': `${PASSING} t.test('exits', () => process.exit(0));`,
    'stray-rejection': `${IMPORT} t.test('strays', () => void Promise.reject(new Error('late')));`,
    'no-tests': IMPORT,
    'skipped-under-ci': `${PASSING} t.test('window', () => t.skipOutsideCi('no display'));`,
  };
  const files = Object.fromEntries(Object.entries(cases).map(([name, source]) => [`${name}.test.ts`, source]));
  const { status, stdout } = runSuite(files, { TEST_TIMEOUT_MS: '300', CI: 'true' });
  for (const name of Object.keys(files)) assert.ok(stdout.includes(`FAIL ${name}`), `${name} got through`);
  assert.equal(status, 1);
});
