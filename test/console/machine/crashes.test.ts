import assert from 'node:assert/strict';
import { once } from 'node:events';
import { build, buildNode, handMade, headless, nodeSource } from '../../support/carts.ts';
import { eventually } from '../../support/display.ts';
import { otherNode } from '../../support/other-node.ts';
import { cartProcessOf, isRunning } from '../../support/processes.ts';
import { test } from '../../support/test.ts';

async function crashOf(cart, options = {}) {
  const { status, stdout, stderr } = await headless(await cart, 600, [], options);
  assert.equal(status, 1, stderr);
  assert.doesNotMatch(stderr, /node:|dist[\\/]|rgame-console:sdk/);
  return stdout + stderr;
}

test("a throw names its cause and the author's file and line, after what was logged", async () => {
  const cart = build({
    'src/main.ts': `import { explode } from './lib/bömb.ts';\n${nodeSource('ticks = 0;\nonUpdate() { console.log(++this.ticks); if (this.ticks === 2) explode(); }')}`,
    'src/lib/bömb.ts': 'export function explode(): void {\n\n  throw new RangeError("boom\\x1b");\n}',
  });
  assert.match(
    await crashOf(cart),
    /^1\n2\n.*crashed: RangeError: boom\\x1b\n +at src\/lib\/bömb\.ts:3:\d+\n +at src\/main\.ts:5:\d+\n.*a replay of the run is in .*\n$/,
  );
});

test("an error that the SDK throws points past the SDK, at the author's call", async () => {
  assert.match(
    await crashOf(buildNode('onControl(actions) {\nactions.pressed("fyre");\n}')),
    /no such action 'fyre'. Did you mean 'fire'\?\n +at src\/main\.ts:4:/,
  );
});

test('start-up errors, rejections, overflows and odd values all stop the cart', async () => {
  assert.match(
    await crashOf(buildNode('image = sdk.assets.image("none.png");')),
    /no image 'none.png'.*\n +at .*main\.ts:3:/,
  );
  assert.match(
    await crashOf(buildNode('async onUpdate() { console.log("tick"); await 0; null.x; }')),
    /^tick\n.*TypeError.*\n +at src\/main\.ts:3:/,
  );
  assert.match(
    await crashOf(buildNode('onUpdate() { this.onUpdate(); }')),
    /Maximum call stack.*\n +at src\/main\.ts:3:/,
  );
  assert.match(await crashOf(buildNode('onUpdate() { throw "text"; }')), /it threw "text"/);
  assert.match(
    await crashOf(handMade('throw new Proxy({}, { getPrototypeOf() { throw 1; } });')),
    /cannot be described/,
  );
  assert.match(await crashOf(handMade('')), /did not set rgame.onTick/);
});

test('output that breaks the contract stops the cart', async () => {
  assert.match(await crashOf(handMade('rgame.onTick = () => { rgame.header[0] = -1; };')), /more than a tick may/);
  assert.match(await crashOf(handMade('rgame.onTick = () => { rgame.header[0] = 1; };')), /display list/);
  assert.match(
    await crashOf(handMade('rgame.onTick = () => { rgame.header[4] = 1; rgame.sections[4][0] = 9; };')),
    /unfinished text/,
  );
});

const LOOPING = 'onUpdate() {\nfor (;;) this.x++;\n}';

test('an endless loop is stopped with its line, and leaves no process', async () => {
  const running = headless(await buildNode(LOOPING), 1);
  const pid = await cartProcessOf(running.child);
  const { status, stderr } = await running;
  assert.match(stderr, /more than 5 s .*endless loop.*\n +at src\/main\.ts:[34]:/);
  assert.deepEqual([status, isRunning(pid)], [1, false]);
});

test('so are an endless chain of promises, a runaway regular expression, and an error that never ends', async () => {
  const stuck = [
    'rgame.onTick = function again() { Promise.resolve().then(again); };',
    `rgame.onTick = () => /(a+)+$/.test('a'.repeat(99) + 'b');`,
    'rgame.onTick = () => { throw Object.defineProperty(new Error(), "message", { get() { for (;;); } }); };',
  ];
  for (const text of await Promise.all(stuck.map((code) => crashOf(handMade(code)))))
    assert.match(text, /more than 5 s/);
});

test('eating memory is stopped, on the heap and in buffers, at once or over many ticks', async () => {
  const hoard = (body) => crashOf(buildNode(`kept = [];\nonUpdate() { ${body} }`));
  assert.match(
    await hoard('for (;;) this.kept.push(new Uint8Array(1 << 22).fill(1));'),
    /more than 512 MiB.*\n +at src\/main\.ts:4:/,
  );
  assert.match(await hoard('for (;;) this.kept.push(new Array(1e5).fill(0.5));'), /more than 512 MiB/);
  assert.match(await hoard('this.kept.push(new ArrayBuffer(1 << 24));'), /more than 512 MiB/);
});

test('garbage does not count against the limit', async () => {
  const cart = await buildNode(
    'kept = new Uint8Array(440 << 20);\nonUpdate() { this.last = new ArrayBuffer(30 << 20); }',
  );
  assert.equal((await headless(cart, 100)).status, 0);
});

test('crashes read the same on another release of Node', async () => {
  const options = { node: otherNode() };
  assert.match(
    await crashOf(buildNode('async onUpdate() { await 0; throw new Error("late"); }'), options),
    /Error: late\n +at src\/main\.ts:3:/,
  );
  assert.match(
    await crashOf(
      buildNode('kept = [];\nonUpdate() { for (;;) this.kept.push(new Uint8Array(1 << 22).fill(1)); }'),
      options,
    ),
    /512 MiB.*\n +at src\/main\.ts:4:/,
  );
});

test('killing the console leaves no cart process, even one that is stuck', async () => {
  const running = headless(await buildNode(`onAdd() { console.log('started'); }\n${LOOPING}`), 1);
  await once(running.child.stdout, 'data');
  const pid = await cartProcessOf(running.child);
  running.child.kill('SIGKILL');
  await eventually("the cart's process to end", () => !isRunning(pid));
});
