import assert from 'node:assert/strict';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ensureSystemPackages } from '../../../console/desktop/setup/system-packages.ts';
import { project, run, tempFolder } from '../../support/carts.ts';
import { test } from '../../support/test.ts';

/** Runs `work` as this user on a Debian that has only `make`, and answers what apt-get was asked to do. */
function onBareDebian(uid, work) {
  const folder = tempFolder();
  const log = path.join(folder, 'log');
  const programs = {
    'apt-get': `[ "$1" = --version ] || echo "$@" >> "${log}"`,
    'dpkg-query': 'echo installed make; echo config-files g++',
  };
  for (const [name, script] of Object.entries(programs))
    chmodSync(path.join(project({ [name]: `#!/bin/sh\n${script}\n` }, folder), name), 0o755);
  const {
    getuid,
    env: { PATH },
  } = process;
  process.env.PATH = folder;
  process.getuid = () => uid;
  try {
    work();
  } finally {
    process.env.PATH = PATH;
    process.getuid = getuid;
  }
  return existsSync(log) ? readFileSync(log, 'utf8') : '';
}

const NEEDS = [
  { purpose: 'to build', packages: ['make', 'g++'] },
  { purpose: 'to test', packages: ['xvfb', 'g++'] },
];

test('root gets what is missing installed, and nothing when nothing is', () => {
  assert.match(
    onBareDebian(0, () => ensureSystemPackages(NEEDS, true)),
    /^update\n.* install -y --no-install-recommends g\+\+ xvfb\n$/,
  );
  assert.equal(
    onBareDebian(0, () => ensureSystemPackages([{ purpose: '', packages: ['make'] }], true)),
    '',
  );
});

test('anyone else gets one command to paste', () => {
  const message =
    /needed to build and to test. Run:\n\n {2}sudo apt-get update && sudo apt-get install -y --no-install-recommends g\+\+ xvfb\n/;
  assert.equal(
    onBareDebian(1000, () => assert.throws(() => ensureSystemPackages(NEEDS, true), message)),
    '',
  );
});

test('doctor reports on every part', async () => {
  const { status, stdout } = await run('rgame-console', ['doctor'], {
    env: { SDL_VIDEODRIVER: 'dummy', SDL_AUDIODRIVER: 'dummy' },
  });
  for (const line of [
    /^window +SDL 2\.\d+\.\d+, dummy$/m,
    /^sound +\S/m,
    /^pads +\S/m,
    /^gpu +read back/m,
    /^renderer +(software|WebGPU)/m,
  ])
    assert.match(stdout, line);
  assert.equal(status, 0);
});
