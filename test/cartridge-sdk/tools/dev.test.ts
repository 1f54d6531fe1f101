// `rgame-cart dev` in a real window. The cart draws its state as pixels, and logs what cannot be seen.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { WebSocket } from 'ws';
import { nodeSource, png, project, run, tempFolder } from '../../support/carts.ts';
import { eventually, hasXvfb, startDisplay } from '../../support/display.ts';
import { afterEach, skipOutsideCi, test } from '../../support/test.ts';

const [RED, GREEN, BLUE, PANEL] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [29, 32, 66],
];

const source = (extra = '') =>
  nodeSource(`ticks = 0; shots = 0; luck = Math.floor(Math.random() * 2 ** 24); saved = new sdk.SaveFile('a').read({ shots: 0 }).shots;
  onControl(actions) {
    this.ticks++;
    if (actions.pressed('fire')) new sdk.SaveFile('a').write({ shots: this.saved + ++this.shots });
    ${extra}
  }
  onDraw(r) {
    r.imageAt(sdk.assets.image('a.png'), 0, 200);
    let x = 10;
    for (const n of [this.ticks, this.shots, this.luck, this.saved]) r.rect(x++, 200, 1, 1, new sdk.Color(n & 255, (n >> 8) & 255, n >> 16));
  }`);
const image = (color) => png(1, 1, () => [...color, 255]);

let display;
const started = [];
afterEach(() => Promise.all(started.splice(0).map((running) => running.child.kill() && running)));

async function develop(files = {}, args = []) {
  if (!hasXvfb()) skipOutsideCi('Xvfb, xdotool, xwininfo or openbox is missing');
  display ??= await startDisplay();
  const [folder, home] = [project({ 'src/main.ts': source(), 'assets/a.png': image(RED), ...files }), tempFolder()];
  const running = run('rgame-cart', ['dev', folder, '--scale', 1, ...args], {
    env: { ...display.env, XDG_DATA_HOME: home },
  });
  started.push(running);
  const seen = { output: '' };
  for (const stream of [running.child.stdout, running.child.stderr]) stream.on('data', (text) => (seen.output += text));
  const window = await display.window(files['src/main.ts'] ? 'rgame-console' : 'Test');
  const state = () => {
    const at = window.pixels();
    const [ticks, shots, luck, saved] = [10, 11, 12, 13].map((x) => Buffer.from(at(x, 200)).readUIntLE(0, 3));
    return { ticks, shots, luck, saved };
  };
  const shows = (x, y, color) =>
    eventually(`${color} at ${x}, ${y}`, () => isDeepStrictEqual(window.pixels()(x, y), color));
  const reaches = (wanted) =>
    eventually(JSON.stringify(wanted), () => isDeepStrictEqual({ ...state(), ...wanted }, state()));
  const save = (name, content) => writeFileSync(path.join(folder, name), content);
  const keys = (...names) => display.xdotool('key', '--delay', 80, ...names);
  const pause = async () => (keys('F6'), await shows(320, 334, PANEL), await sleep(100), state());
  return { running, home, folder, seen, state, shows, reaches, save, keys, pause };
}

test('a change puts the game back at the same moment; it can be stepped, rewound and restarted; its saves are its own', async () => {
  const { running, home, state, shows, reaches, save, keys, pause } = await develop();
  await eventually('two seconds', () => state().ticks > 120);
  keys('space', 'space');
  await reaches({ shots: 2 });
  const moment = await pause();
  save('assets/a.png', image(GREEN));
  await shows(0, 200, GREEN);
  await reaches(moment);
  save('src/main.ts', source().replace('++this.shots', '(this.shots += 10)'));
  await reaches({ ...moment, shots: 20 });

  keys('F7', 'F7');
  await reaches({ ticks: moment.ticks + 2 });
  keys('F4');
  await reaches({ ticks: moment.ticks - 58, luck: moment.luck });
  keys('F3');
  await reaches({ ticks: 1, shots: 0 });
  keys('F6');
  await eventually('the old future to pass', () => state().ticks > moment.ticks + 10);
  assert.equal(state().shots, 0);

  keys('space');
  await reaches({ shots: 10 });
  keys('F5');
  await reaches({ shots: 0, saved: 10 });
  keys('alt+F4');
  assert.equal((await running).status, 0);
  assert.deepEqual(
    [
      readdirSync(path.join(home, 'rgame-console')),
      existsSync(path.join(home, 'rgame-console/dev-saves/test/v1/a.save')),
    ],
    [['dev-saves'], true],
  );
});

test('an error shows in the window and the terminal while the last good build plays on, and a crash is come back from', async () => {
  const { seen, state, shows, reaches, save, pause } = await develop();
  await shows(0, 200, RED);
  save('src/main.ts', 'let = ;');
  await shows(320, 9, PANEL);
  const { ticks } = state();
  await eventually('play to go on', () => state().ticks > ticks + 30);
  assert.match(seen.output, /src\/main\.ts:1:\d+: /);

  const moment = await pause();
  save('src/main.ts', source('if (this.ticks === 5) throw new Error("on the way");'));
  await eventually('the crash', () => /on the way\n +at src\/main\.ts:7:/.test(seen.output));
  save('src/main.ts', source('this.luck = "wrong type" && 7; this.ticks.none;'));
  await reaches({ ...moment, luck: 7 });
  await eventually('the type error', () => /Property 'none' does not exist/.test(seen.output));
  await shows(320, 9, PANEL);
});

test('a project that does not build yet opens all the same, and a long replay can be cut short', async () => {
  const { state, shows, save, keys, pause } = await develop({ 'src/main.ts': 'let = ;' });
  await shows(320, 9, PANEL);
  save('src/main.ts', source());
  await eventually('three seconds', () => state().ticks > 180);
  const moment = await pause();
  save('assets/a.png', image(BLUE));
  save('src/main.ts', source('for (let i = 0; i < 2e7; i++) this.luck ^= i * this.luck;'));
  await shows(0, 200, BLUE);
  await shows(138, 342, [79, 220, 164]);
  keys('F6');
  await shows(138, 333, PANEL);
  await sleep(700);
  const { ticks } = state();
  await sleep(400);
  assert.ok(ticks < moment.ticks && state().ticks === ticks, `${ticks} of ${moment.ticks}`);
});

test("Node's inspector stops the cart at the author's line, for longer than a tick may take", async () => {
  const { folder, seen, reaches, keys } = await develop({}, ['--inspect', 0]);
  const socket = new WebSocket(
    await eventually('the inspector', () => /ws:\/\/127\.0\.0\.1:\S+/.exec(seen.output)?.[0]),
  );
  const messages = [];
  socket.on('message', (text) => messages.push(JSON.parse(text)));
  await new Promise((resolve) => socket.on('open', resolve));
  const send = (method, params) => socket.send(JSON.stringify({ id: messages.length + 1, method, params }));
  send('Debugger.enable');
  const { params: script } = await eventually('the script', () =>
    messages.find(({ params }) => params?.url === 'main.js'),
  );
  const map = new SourceMap(JSON.parse(Buffer.from(script.sourceMapURL.split(',')[1], 'base64')));
  const lineNumber = Array.from({ length: script.endLine }, (_, line) => map.findEntry(line, 999)).findIndex(
    ({ originalSource, originalLine }) =>
      originalSource?.endsWith(`${path.basename(folder)}/src/main.ts`) && originalLine === 5,
  );
  send('Debugger.setBreakpoint', { location: { scriptId: script.scriptId, lineNumber } });
  const { params: stop } = await eventually('the breakpoint', () =>
    messages.find(({ method }) => method === 'Debugger.paused'),
  );
  assert.equal(stop.callFrames[0].functionName, 'onControl');
  await sleep(7000);
  socket.close();
  keys('space');
  await reaches({ shots: 1 });
});
