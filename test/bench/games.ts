// The bundled games in a window at 60 frames a second, played by somebody who presses buttons at random.
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { readCart } from '../../console/machine/cart-file.ts';
import { CartSession } from '../../console/machine/cart-session.ts';
import { InputLatch } from '../../console/machine/input-latch.ts';
import { IsolatedCart } from '../../console/machine/process/isolated-cart.ts';
import { writeReplay } from '../../console/machine/replay/replay-file.ts';
import { MemorySaves } from '../../console/machine/save-ledger.ts';
import { builtFile } from '../../console/package-paths.ts';
import { GAMEPAD_FIRST, PAD_BUTTONS, RandomStream } from '../../console/spec/index.ts';
import { run, tempFile } from '../support/carts.ts';
import { startDisplay } from '../support/display.ts';
import { familyOf, processorSeconds, residentMegabytes } from './processes.ts';
import { lastJson } from './shared.ts';

const { PAD_A, PAD_B, PAD_Y, PAD_DPAD_UP, PAD_DPAD_DOWN, PAD_DPAD_LEFT, PAD_DPAD_RIGHT } = PAD_BUTTONS;
const WANDER = { [PAD_DPAD_UP]: 0.3, [PAD_DPAD_DOWN]: 0.3, [PAD_DPAD_LEFT]: 0.3, [PAD_DPAD_RIGHT]: 0.3 };
const FLY = { [PAD_A]: 0.6, [PAD_DPAD_LEFT]: 0.3, [PAD_DPAD_RIGHT]: 0.3 };

/** How many pads there are, and how often each button is down. */
const GAMES = {
  asteroids: [1, { ...FLY, [PAD_DPAD_UP]: 0.2 }],
  island: [2, { ...WANDER, [PAD_A]: 0.2, [PAD_B]: 0.3 }],
  towers: [1, { ...WANDER, [PAD_A]: 0.5, [PAD_Y]: 0.05 }],
  platformer: [1, { [PAD_A]: 0.6, [PAD_DPAD_RIGHT]: 0.8 }],
  caves: [4, { ...FLY, [PAD_B]: 0.5 }],
};

const TICKS_A_CHOICE = 12;
/** Until then only confirm is pressed, so that everybody joins and the game starts. */
const OPENING_TICKS = 240;

async function randomReplay(name, ticks) {
  const [pads, buttons] = GAMES[name];
  const [latch, random] = [new InputLatch(), new RandomStream(1)];
  let tick = 0;
  const take = () => {
    const choosing = tick % TICKS_A_CHOICE === 0 ? pads : 0;
    for (let device = GAMEPAD_FIRST; device < GAMEPAD_FIRST + choosing; device++) {
      latch.setPresent(device, true);
      const mayConfirm = tick % (device === GAMEPAD_FIRST ? 96 : 24) === 12;
      if (tick < OPENING_TICKS) latch.setButton(device, PAD_A, mayConfirm);
      else for (const [id, share] of Object.entries(buttons)) latch.setButton(device, +id, random.next() < share);
    }
    tick++;
    return latch.take();
  };
  const cart = readCart(readFileSync(builtFile('carts', `${name}.rgc`)));
  const input = { take, preferences: { locale: 'en', bindings: {} } };
  const options = { seed: 1, input, saves: new MemorySaves(), onLog() {}, onOverBudget() {} };
  const session = new CartSession(new IsolatedCart(), cart, options).start();
  await session.runTo(ticks);
  await session.stop();
  const file = tempFile(`${name}.replay`);
  writeFileSync(file, writeReplay(session.recording.toReplay()));
  return file;
}

async function play(name, minutes, replay) {
  // Its own, so that no other window hides it.
  const display = await startDisplay({ windowManager: false });
  const args = [builtFile('carts', `${name}.rgc`), '--replay', replay, '--scale', 1, '--stats'];
  const playing = run('rgame-console', args, { env: display.env, timeout: 0 });
  const sizes = [];
  const sampler = setInterval(() => sizes.push(residentMegabytes(familyOf(playing.child.pid))), 2000);
  const { status, stdout, stderr } = await playing;
  clearInterval(sampler);
  display.stop();
  if (status !== 0) throw new Error(stderr);
  const { cartMs, prepareMs, drawMs, presentMs, slowMs } = lastJson(stdout);
  const course = [0.2, 0.5, 0.98].map((part) => sizes[Math.floor((sizes.length - 1) * part)].toFixed(0));
  return {
    work: `${name}, ${minutes} min`,
    ms: cartMs + prepareMs + drawMs + presentMs,
    note: `99.9% within ${slowMs} ms; ${course.join(', ')} MB, at most ${Math.max(...sizes).toFixed(0)}`,
  };
}

async function* playEach(minutes, atOnce) {
  for (const names = Object.keys(GAMES); names.length > 0;) {
    const some = names.splice(0, atOnce);
    const replays = await Promise.all(some.map((name) => randomReplay(name, minutes * 3600)));
    yield* await Promise.all(some.map((name, i) => play(name, minutes, replays[i])));
  }
}

export const benchGames = () => playEach(1, 1);
export const benchTenMinutes = () => playEach(10, 2);

export async function* benchIdle(display) {
  for (const [work, args, keys] of [
    ['The boot menu', [], []],
    ['A paused game', [builtFile('carts', 'caves.rgc')], ['F2']],
  ]) {
    const playing = run('rgame-console', [...args, '--scale', 1], { env: display.env });
    await sleep(3000);
    display.xdotool('mousemove', 700, 550);
    for (const key of keys) display.xdotool('key', key);
    await sleep(3000);
    const family = familyOf(playing.child.pid);
    const before = processorSeconds(family);
    await sleep(10_000);
    const share = (processorSeconds(family) - before) / 10;
    playing.child.kill();
    await playing;
    yield {
      work: `${work}, processor time a frame`,
      ms: (share * 1000) / 60,
      note: `${(share * 100).toFixed(1)}% of a core`,
    };
  }
}
