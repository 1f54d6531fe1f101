import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { addPadMappings } from '../../../console/desktop/pad-mappings.ts';
import { loadSdl } from '../../../console/desktop/sdl.ts';
import { SettingsFile } from '../../../console/desktop/settings-file.ts';
import { DEFAULT_SETTINGS } from '../../../console/machine/shell/settings.ts';
import { project, tempFolder } from '../../support/carts.ts';
import { test } from '../../support/test.ts';

const folderWith = (name, content) => project({ 'cart.yml': null, 'src/main.ts': null, [name]: content });

async function change(folder, changes) {
  const store = await SettingsFile.open(folder);
  store.update(() => changes);
  await store.close();
  return store;
}

test('what can be read of damaged settings is kept, and the damaged file is set aside before it is replaced', async () => {
  const cases = [
    ['', {}],
    ['{"music": 0.', {}],
    ['null', {}],
    [Buffer.of(255, 254, 0, 7), {}],
    [
      '{"music": "loud", "effects": 0.5, "locale": "!", "recent": [7], "bindings": [["a", {"fire": {"key": 59}}]]}',
      { effects: 0.5 },
    ],
  ];
  for (const [content, kept] of cases) {
    const folder = folderWith('settings.json', content);
    assert.deepEqual((await SettingsFile.open(folder)).current, { ...DEFAULT_SETTINGS, ...kept });
    await change(folder, { fullscreen: true });
    assert.deepEqual((await SettingsFile.open(folder)).current, { ...DEFAULT_SETTINGS, ...kept, fullscreen: true });
    assert.deepEqual(
      readFileSync(
        path.join(
          folder,
          readdirSync(folder).find((name) => name.endsWith('.damaged')),
        ),
      ),
      Buffer.from(content),
    );
  }
});

test('settings saved by an editor with a BOM are not damaged', async () => {
  const folder = folderWith('settings.json', '\ufeff{\r\n"locale": "de_at"\r\n}\r\n');
  assert.equal((await change(folder, { music: 0 })).current.locale, 'de-AT');
  assert.deepEqual(readdirSync(folder), ['settings.json']);
});

test("a newer console's settings, and a folder in the file's place, are left alone, and changes still hold for the run", async () => {
  const newer = '{"version": 2, "music": 0.3, "more": 1}';
  const [first, second] = [folderWith('settings.json', newer), tempFolder()];
  mkdirSync(path.join(second, 'settings.json'));
  const stores = [await change(first, { effects: 0 }), await change(second, { effects: 0 })];
  assert.deepEqual(
    stores.map(({ current }) => [current.music, current.effects]),
    [
      [0.3, 0],
      [1, 0],
    ],
  );
  assert.equal(readFileSync(path.join(first, 'settings.json'), 'utf8'), newer);
});

test("two consoles do not undo each other's changes", async () => {
  const folder = tempFolder();
  const early = await SettingsFile.open(folder);
  await change(folder, { music: 0.2 });
  for (let i = 1; i <= 20; i++) early.update(() => ({ effects: i / 100 }));
  await early.close();
  assert.deepEqual((await SettingsFile.open(folder)).current, { ...DEFAULT_SETTINGS, music: 0.2, effects: 0.2 });
});

test("gamecontrollerdb.txt gives SDL this system's mappings, past comments, a BOM and a wrong line", () => {
  const system = { linux: 'Linux', darwin: 'Mac OS X', win32: 'Windows' }[process.platform];
  const mapping = (digit, end) => `${digit.repeat(32)},Pad ${digit},a:b1,b:b0,leftx:a0,${end}`;
  const wanted = [mapping('1', `platform:${system},`), mapping('3', '')];
  const lines = [
    `\ufeff${wanted[0]}`,
    '# Android',
    mapping('2', 'platform:Android,'),
    'nonsense',
    '',
    ` ${wanted[1]} `,
  ];
  Object.assign(process.env, { SDL_VIDEODRIVER: 'dummy', SDL_AUDIODRIVER: 'dummy' });
  const added = [];
  const addMappings = (list) => {
    loadSdl().api.controller.addMappings(list);
    added.push(...list);
  };
  addPadMappings({ addMappings }, folderWith('gamecontrollerdb.txt', lines.join('\r\n')));
  addPadMappings({ addMappings }, tempFolder());
  assert.deepEqual(added, wanted);
});
