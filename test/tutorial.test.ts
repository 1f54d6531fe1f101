// Follows docs/tutorial.md: writes each file that it shows, and runs each command but `dev`.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { packageFile } from '../console/package-paths.ts';
import { visit } from './support/browser.ts';
import { project, run, tempFolder } from './support/carts.ts';
import { test } from './support/test.ts';

test("the tutorial's game builds, lints, passes its tests, and plays in a browser", async () => {
  const cwd = tempFolder();
  const outputs = [];
  for (const [, kind, block] of readFileSync(packageFile('docs/tutorial.md'), 'utf8').matchAll(
    /^```(\w+)\n(.*?)^```/gms,
  )) {
    if (kind !== 'sh')
      project({ 'cart.yml': null, 'src/main.ts': null, [/^\S+ (\S+)/.exec(block)[1]]: block }, path.join(cwd, 'stars'));
    for (const [name, ...args] of kind === 'sh'
      ? block
          .trim()
          .split('\n')
          .map((line) => line.split(' '))
      : []) {
      if (args[0] === 'dev') continue;
      const { status, stdout, stderr } = await run(name, args, { cwd });
      assert.deepEqual([status, stderr], [0, ''], stdout);
      outputs.push(stdout);
    }
  }
  assert.match(outputs.join(''), /^4 passed, 0 failed/m);
  const { shows } = await visit(path.join(cwd, 'stars.html'));
  await shows(430, 16, [255, 255, 0]);
});
