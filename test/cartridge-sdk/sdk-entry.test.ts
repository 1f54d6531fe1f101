import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { PACKAGE_ROOT } from '../../console/package-paths.ts';
import { test } from '../support/test.ts';

test('rgame-console/sdk runs a game in plain Node, with nothing native and no console', () => {
  const script = `import * as sdk from 'rgame-console/sdk';
    const root = new sdk.Label('Hello');
    root.addComponent(new sdk.Velocity(60, 0));
    const game = new sdk.Game({ root: () => root });
    game.tick();
    console.log(root.x, game.renderer.textWidth('Hello'), new sdk.SaveFile('a').write({ b: 1 }).read().b);`;
  const output = execFileSync(process.execPath, ['--no-addons', '--input-type=module', '--eval', script], {
    cwd: PACKAGE_ROOT,
    encoding: 'utf8',
  });
  assert.equal(output.replace(/\p{Cc}\[\d+m/gu, ''), '1 38.75 1\n');
});
