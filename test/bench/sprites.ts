// Whole frames in a 640×360 window under Xvfb: move every sprite, bounce it off the edges, draw and present.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { packageFile } from '../../console/package-paths.ts';
import { buildNode, project } from '../support/carts.ts';
import { startDisplay } from '../support/display.ts';
import { consoleStats, lastJson, medians, SPRITE } from './shared.ts';

const cartOf = (count) =>
  buildNode(
    `image = sdk.assets.image('sprite.png');
    movers = Array.from({ length: ${count} }, () => ({ x: Math.random() * 624, y: Math.random() * 344, dx: Math.random() * 4 - 2, dy: Math.random() * 4 - 2 }));
    onUpdate() {
      for (const mover of this.movers) {
        mover.x += mover.dx;
        mover.y += mover.dy;
        if (mover.x < 0 || mover.x > 624) mover.dx = -mover.dx;
        if (mover.y < 0 || mover.y > 344) mover.dy = -mover.dy;
      }
    }
    onDraw(r) {
      for (const mover of this.movers) r.imageAt(this.image, mover.x, mover.y);
    }`,
    { 'assets/sprite.png': SPRITE },
  );

export async function* benchSprites() {
  const display = await startDisplay({ windowManager: false });
  const folder = project({
    'sprite.png': SPRITE,
    'main.lua': readFileSync(packageFile('test/bench/peers/sprites.lua')),
    'conf.lua': 'function love.conf(t) t.window = nil; t.modules.audio = false end',
  });
  const peer = (program, ...args) =>
    lastJson(
      execFileSync(program, args.map(String), {
        env: { ...process.env, ...display.env, XDG_DATA_HOME: folder },
        encoding: 'utf8',
        stdio: 'pipe',
      }),
    ).frameMs;
  for (const [count, frames] of [
    [100, 1500],
    [1000, 1000],
    [10_000, 200],
    [50_000, 90],
  ]) {
    const cart = await cartOf(count);
    const ours = async (renderer) =>
      (await consoleStats(cart, ['--uncapped', '--scale', 1, '--frames', frames, '--renderer', renderer], display.env))
        .frameMs;
    const pygame = (mode) =>
      peer(
        '/usr/bin/python3',
        packageFile('test/bench/peers/sprites.py'),
        path.join(folder, 'sprite.png'),
        count,
        frames,
        mode,
      );
    const times = await medians({
      auto: () => ours('auto'),
      gpu: () => ours('gpu'),
      love: () => peer('love', folder, count, frames),
      alpha: () => pygame('alpha'),
      key: () => pygame('key'),
    });
    const work = `${count.toLocaleString('en')} sprites, whole frame`;
    yield { work, ms: times.auto, peers: { LÖVE: times.love, pygame: Math.min(times.alpha, times.key) } };
    yield { work: `${work}, --renderer gpu`, ms: times.gpu, peers: { LÖVE: times.love } };
  }
  display.stop();
}
