// Times one scene's whole frames in a 640×360 window under Xvfb: in the console, LÖVE and pygame.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { packageFile } from '../../console/package-paths.ts';
import { project } from '../support/carts.ts';
import { consoleStats, lastJson, medians } from './shared.ts';

export const peerFolder = (files) =>
  project({
    ...files,
    'main.lua': readFileSync(packageFile('test/bench/peers/main.lua')),
    'conf.lua': 'function love.conf(t) t.window = nil; t.modules.audio = false end',
  });

/** Answers functions that run each peer once, in a folder with these files, and answer its time a frame. */
function peersOn(display, files) {
  const cwd = peerFolder(files);
  const options = { cwd, env: { ...process.env, ...display.env, XDG_DATA_HOME: cwd }, encoding: 'utf8', stdio: 'pipe' };
  const time = (program, ...args) => lastJson(execFileSync(program, args.map(String), options)).frameMs;
  return {
    love: (...args) => time('love', cwd, ...args),
    pygame: (...args) => time('/usr/bin/python3', packageFile('test/bench/peers/main.py'), ...args),
  };
}

export async function* compareFrames(display, { work, cart, files = {}, scene, frames, onGpuToo = false }) {
  const { love, pygame } = peersOn(display, files);
  const ours = async (renderer) =>
    (await consoleStats(cart, ['--uncapped', '--scale', 1, '--frames', frames, '--renderer', renderer], display.env))
      .frameMs;
  const times = await medians({
    auto: () => ours('auto'),
    ...(onGpuToo && { gpu: () => ours('gpu') }),
    love: () => love(frames, ...scene),
    alpha: () => pygame(frames, 'alpha', ...scene),
    key: () => pygame(frames, 'key', ...scene),
  });
  yield { work, ms: times.auto, peers: { LÖVE: times.love, pygame: Math.min(times.alpha, times.key) } };
  if (onGpuToo) yield { work: `${work}, --renderer gpu`, ms: times.gpu, peers: { LÖVE: times.love } };
}
