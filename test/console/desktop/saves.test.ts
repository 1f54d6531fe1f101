import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DiskSaves } from '../../../console/desktop/disk-saves.ts';
import { buildNode, commandFile, handMade, headless, run, tempFolder, TEST_ENV } from '../../support/carts.ts';
import { eventually } from '../../support/display.ts';
import { dice } from '../../support/display-lists.ts';
import { skip, test } from '../../support/test.ts';

const counter = await buildNode(`onAdd() {
  const file = new sdk.SaveFile('Slot1.json');
  const { runs } = file.read({ runs: 0 });
  console.log(runs);
  file.write({ runs: runs + 1, name: 'Zoë 😀' });
}`);
const churner = await buildNode(`file = new sdk.SaveFile('slot1.json'); n = this.file.read({ n: 0 }).n;
  onAdd() { console.log(this.n); }
  onUpdate() { this.file.write({ n: ++this.n, padding: String(this.n).repeat(9000) }); }`);

const fileIn = (saveDir) => path.join(saveDir, 'test/v1/slot1.json.save');
const WINDOWED = { SDL_VIDEODRIVER: 'dummy', SDL_AUDIODRIVER: 'dummy' };

function stored(saveDir) {
  const { n, padding } = JSON.parse(readFileSync(fileIn(saveDir), 'utf8'));
  assert.equal(padding, String(n).repeat(9000));
  return n;
}

test("saves persist in the system's data folder, which a headless run leaves alone", async () => {
  const env = { ...WINDOWED, XDG_DATA_HOME: tempFolder() };
  const play = async (...args) =>
    (await run('rgame-console', [counter, '--frames', 1, '--renderer', 'software', ...args], { env })).stdout;
  assert.deepEqual([await play(), await play(), await play('--headless'), await play()], ['0\n', '1\n', '0\n', '2\n']);
  assert.deepEqual(JSON.parse(readFileSync(fileIn(path.join(env.XDG_DATA_HOME, 'rgame-console/saves')))), {
    runs: 3,
    name: 'Zoë 😀',
  });
});

test('a damaged save reads as the default and is set aside whole', async () => {
  for (const damaged of ['', '{"runs": 4', '[1]', Buffer.from('{"a":"\xff"}', 'latin1')]) {
    const saveDir = tempFolder();
    const folder = path.dirname(fileIn(saveDir));
    mkdirSync(folder, { recursive: true });
    writeFileSync(fileIn(saveDir), damaged);
    const { stdout, stderr } = await headless(counter, 1, ['--save-dir', saveDir]);
    assert.equal(stdout, '0\n');
    assert.match(stderr, /slot1.json was not loaded \(it is damaged\)/);
    assert.deepEqual(
      readFileSync(
        path.join(
          folder,
          readdirSync(folder).find((name) => name.includes('set-aside')),
        ),
      ),
      Buffer.from(damaged),
    );
  }
});

test('a save edited by hand, with a BOM and CRLF, still loads', async () => {
  const saveDir = tempFolder();
  mkdirSync(path.dirname(fileIn(saveDir)), { recursive: true });
  writeFileSync(fileIn(saveDir), '\ufeff{\r\n"runs": 7\r\n}\r\n');
  assert.equal((await headless(counter, 1, ['--save-dir', saveDir])).stdout, '7\n');
});

test('kill -9 at any moment leaves a whole save, never an older one than was seen stored', async () => {
  const saveDir = tempFolder();
  const { float } = dice(1);
  let seen = 0;
  for (let round = 0; round < Number(process.env.KILLS ?? 12); round++) {
    const running = headless(churner, 1e9, ['--save-dir', saveDir]);
    assert.equal(Number((await Promise.race([once(running.child.stdout, 'data'), running]))[0]), seen);
    seen = await eventually(
      'a newer save',
      () => existsSync(fileIn(saveDir)) && stored(saveDir) > seen && stored(saveDir),
    );
    await sleep(float(0, 30));
    running.child.kill('SIGKILL');
    await running;
    assert.ok(stored(saveDir) >= seen);
    seen = stored(saveDir);
  }
});

test('two consoles running one cart never corrupt its save', async () => {
  const saveDir = tempFolder();
  const both = Promise.all([1500, 1500].map((frames) => headless(churner, frames, ['--save-dir', saveDir])));
  const reading = setInterval(() => existsSync(fileIn(saveDir)) && stored(saveDir), 2);
  for (const { status, stderr } of await both) assert.deepEqual([status, stderr], [0, '']);
  clearInterval(reading);
  assert.ok(stored(saveDir) >= 1500);
  assert.deepEqual(readdirSync(path.dirname(fileIn(saveDir))), ['slot1.json.save']);
});

test('what was saved before a crash, and a deletion, both reach the disk', async () => {
  const saveDir = tempFolder();
  await headless(await handMade(`rgame.writeSave('slot1.json', '{}'); rgame.onTick = () => { throw 1; };`), 1, [
    '--save-dir',
    saveDir,
  ]);
  assert.ok(existsSync(fileIn(saveDir)));
  await headless(await buildNode(`onUpdate() { new sdk.SaveFile('slot1.json').delete(); }`), 1, [
    '--save-dir',
    saveDir,
  ]);
  assert.ok(!existsSync(fileIn(saveDir)));
});

test('the host holds a cart that skips the SDK to the same rules', async () => {
  const writes = [
    `rgame.writeSave('../escape', '{}')`,
    `rgame.writeSave('a', 'junk')`,
    `for (let i = 0; i < 65; i++) rgame.writeSave('s' + i, '{}')`,
  ];
  for (const write of writes) {
    const saveDir = tempFolder();
    const { status } = await headless(await handMade(`rgame.onTick = () => { ${write}; };`), 1, [
      '--save-dir',
      saveDir,
    ]);
    assert.deepEqual([status, readdirSync(saveDir)], [1, []]);
  }
});

test('a failing disk is retried, with the newest state, and nothing is deleted meanwhile', async () => {
  const disk = { isFull: true, written: [] };
  const write = async (name, text) => {
    if (disk.isFull && text !== '') throw new Error('no space left');
    disk.written.push([name, text]);
  };
  const saves = new DiskSaves({ path: 'saves', write }, new Map());
  saves.store('old', '');
  saves.store('new', '{"n":1}');
  await sleep(20);
  saves.store('new', '{"n":2}');
  assert.deepEqual(disk.written, []);
  disk.isFull = false;
  await eventually('the retry', () => disk.written.length === 2);
  assert.deepEqual(disk.written, [
    ['new', '{"n":2}'],
    ['old', ''],
  ]);
  await saves.close();
});

test('a flood of saves costs a bounded number of writes, and the last state is stored', async () => {
  const written = [];
  const saves = new DiskSaves({ path: 'saves', write: async (_, text) => void written.push(text) }, new Map());
  const start = performance.now();
  for (let n = 1; n <= 300; n++, await sleep(1)) saves.store('a', `{"n":${n}}`);
  await saves.close();
  assert.equal(written.at(-1), '{"n":300}');
  assert.ok(written.length <= 35 + (performance.now() - start) / 32);
});

test('on a disk that is really full or read-only, that is said and the last good save stays', async () => {
  const inOwnMounts = (...args) =>
    spawnSync('unshare', ['--map-root-user', '--mount', ...args], { encoding: 'utf8', env: TEST_ENV });
  if (inOwnMounts('mount', '-t', 'tmpfs', 'tmpfs', tempFolder()).status !== 0)
    skip('this user may not mount a small disk');
  const large = await handMade(
    `rgame.writeSave('slot1.json', JSON.stringify({ a: 'x'.repeat(99_000) })); rgame.onTick = () => {};`,
  );
  for (const [spoil, cause] of [
    // There is room for a part of the save.
    ['true', /could not be saved \(.*no space/],
    ['cat /dev/zero > "$1/filler"', /could not be saved \(.*no space/],
    ['mount -o remount,ro "$1"', /could not be saved \(.*read-only/],
  ]) {
    const play = '"$2" "$3" --headless --frames 1 --save-dir "$1"';
    const script = `mount -t tmpfs -o size=64k tmpfs "$1"; ${play} "$4"; ${spoil}; ${play} "$5"; echo $?; cat "$1"/test/v1/*`;
    const { stdout, stderr } = inOwnMounts(
      'sh',
      '-c',
      script,
      'sh',
      tempFolder(),
      process.execPath,
      commandFile('rgame-console'),
      counter,
      large,
    );
    assert.equal(stdout.trim(), '0\n2\n{"runs":1,"name":"Zoë 😀"}');
    assert.match(stderr, cause);
  }
});

test('saves that cannot be read stop the console before the game can overwrite them', async () => {
  const saveDir = tempFolder();
  writeFileSync(path.join(saveDir, 'test'), 'a file where the folder should be');
  const { status, stderr } = await headless(counter, 1, ['--save-dir', saveDir]);
  assert.match(stderr, /cannot read the saves in .*not a directory/);
  assert.equal(status, 2);
});
