// Each target makes its readers' good input, and answers a function that feeds them one spoilt copy and uses the result.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { deflateSync } from 'node:zlib';
import { AssetSet } from '../../cartridge-sdk/tools/bundler/asset-set.ts';
import { ProjectFolder } from '../../cartridge-sdk/tools/bundler/project-folder.ts';
import { jsonImporter, mapImporter } from '../../cartridge-sdk/tools/importers/editor-files.ts';
import { compileMml } from '../../cartridge-sdk/tools/importers/sounds/mml/score.ts';
import { pack } from '../../cartridge-sdk/tools/importers/sounds/pack.ts';
import { Mixer } from '../../console/audio/mixer.ts';
import { checkVoiceCommands } from '../../console/audio/voice-commands.ts';
import { packArchive } from '../../console/machine/archive.ts';
import { cartFrom, readCart } from '../../console/machine/cart-file.ts';
import { readSounds } from '../../console/machine/cart-sounds.ts';
import { readTiles } from '../../console/machine/cart-tiles.ts';
import { parseManifest } from '../../console/machine/manifest.ts';
import { parseOffer } from '../../console/machine/offer.ts';
import { OutputReader } from '../../console/machine/output-reader.ts';
import { readReplay } from '../../console/machine/replay/replay-file.ts';
import { ReplayInput } from '../../console/machine/replay/replay-input.ts';
import { SaveLedger } from '../../console/machine/save-ledger.ts';
import { PlayerOptions } from '../../console/machine/shell/player-options.ts';
import { MemorySettings, parseSettings } from '../../console/machine/shell/settings.ts';
import { isPortableName, MemoryPort, Op, packPair, packPicture, Section } from '../../console/spec/index.ts';
import { FrameBuilder } from '../../console/video/frame-builder.ts';
import { loadPage } from '../../console/video/pages.ts';
import { SoftwareRenderer } from '../../console/video/software/software-renderer.ts';
import { GpuRenderer } from '../../console/video/webgpu/gpu-renderer.ts';
import { Readback } from '../../console/video/webgpu/readback.ts';
import { anyGpu } from '../support/any-gpu.ts';
import { png, project } from '../support/carts.ts';
import { commandsOf, largestDifference, PAGES, randomCalls } from '../support/display-lists.ts';
import { play, set, stop } from '../support/sounds.ts';
import { spoilBytes, spoilJson, spoilText, spoilWords } from './mutate.ts';

const bytesOf = (words) => new Uint8Array(Int32Array.from(words).buffer);
const TUNE =
  't140 l8\n@a = @kick o3 c r\nx: @pulse(25) @env(1,90,50,40) @vib(12,6) v9 p-2 q7 o5 c+4. $ [e&g : n60 >d<^16]2\ny: k-2 @noise @slide(-5) [@a]2 c80ms @coin';
const chip = compileMml(TUNE, 'a.mml');
const MANIFEST = {
  format: 1,
  spec: 1,
  id: 'a',
  title: 'A',
  author: 'B',
  players: 2,
  pages: [{ width: 8, height: 4 }],
  label: { width: 2, height: 1 },
  tileTables: [{ tileWidth: 4, tileHeight: 4, tiles: 3 }],
  layers: [{ columns: 4, rows: 4, table: 0 }],
  sounds: [
    chip.info,
    { encoding: 'pcm', frames: 9, rate: 8000, channels: 2 },
    { encoding: 'packed', frames: 30, rate: 44_100, channels: 1 },
  ],
};
const FILES = {
  'main.js': Buffer.from('rgame.onTick = () => {};'),
  'assets.json': Buffer.from('{}'),
  'pages/0.rgba': new Uint8Array(128).fill(200),
  'label.rgba': new Uint8Array(8),
  'tiles/0.table': bytesOf([0, packPicture(0, 0, 0), -3, 2, 100, packPicture(0, 4, 0), 250, 0]),
  'layers/0.cells': bytesOf(Array(16).fill(8 | (17 << 16))),
  'sounds/0': chip.bytes,
  'sounds/1': new Uint8Array(36).fill(99),
  'sounds/2': bytesOf(pack([Int16Array.from({ length: 30 }, (_, i) => i * 999)])),
};
const ONE = 0x3f80_0000 + (5 << 23);
const DRAW_LAYER = [Op.TileLayer, 0, packPair(4, 4), 120, -1, 0, 0, ONE, 0, 0, ONE];

function hear(sounds, commands) {
  const [mixer, out] = [new Mixer(sounds), new Float32Array(1600)];
  checkVoiceCommands(commands, 0, commands.length, sounds.length);
  mixer.command(commands, 0, commands.length);
  mixer.addTo(out, 800);
  mixer.addTo(out, 800);
  assert.ok(out.every(Number.isFinite));
}

const playAll = (sounds) =>
  hear(
    sounds,
    Int32Array.from(sounds.slice(0, 4).flatMap((_, i) => play({ voice: i, sound: i, loop: true, pitch: 8 }))),
  );

function importing(importer, files, spoil) {
  const folder = new ProjectFolder(project({ 'assets/a.png': png(32, 16, (x, y) => [x, y, 0, 255]), ...files }));
  return (dice) => {
    const [name, text] = spoil(dice);
    writeFileSync(path.join(folder.root, 'assets', name), text);
    const assets = new AssetSet();
    importer.import(folder.find(`assets/${name}`), name, assets, folder);
    assets.pictures.place();
    // What the bundler lets through, the console must accept.
    const [pages, written] = [assets.atlas.pack(), assets.tiles.files()];
    const manifest = { ...MANIFEST, tileTables: [], layers: [], pages, ...assets.tiles.manifestKeys() };
    assert.doesNotThrow(() => readTiles(parseManifest(manifest), (file) => written[file]));
  };
}

const PROPERTIES = [
  { name: 'solid', type: 'bool', value: true },
  { name: 'tint', type: 'color', value: '#ff102030' },
];
const OBJECT = {
  id: 1,
  name: 'a',
  type: 'A',
  x: 1,
  y: 2,
  width: 3,
  height: 4,
  rotation: 10,
  polygon: [
    { x: 0, y: 0 },
    { x: 3, y: 4 },
  ],
  properties: PROPERTIES,
};
const CELLS = deflateSync(Uint32Array.of(1, 2, 0x8000_0003, 0)).toString('base64');
const TMJ = {
  ...{
    type: 'map',
    orientation: 'orthogonal',
    width: 2,
    height: 2,
    tilewidth: 8,
    tileheight: 8,
    infinite: false,
    properties: PROPERTIES,
  },
  tilesets: [
    {
      ...{
        firstgid: 1,
        name: 't',
        image: 'a.png',
        tilewidth: 8,
        tileheight: 8,
        margin: 0,
        spacing: 0,
        columns: 4,
        tilecount: 8,
        tileoffset: { x: 0, y: 0 },
      },
      tiles: [
        {
          id: 1,
          animation: [{ tileid: 2, duration: 100 }],
          objectgroup: { type: 'objectgroup', objects: [OBJECT] },
          properties: PROPERTIES,
        },
      ],
    },
    {
      firstgid: 20,
      name: 'c',
      tilewidth: 32,
      tileheight: 16,
      tiles: [{ id: 3, image: 'a.png', x: 1, y: 1, width: 4, height: 4 }],
    },
  ],
  layers: [
    {
      type: 'tilelayer',
      name: 'a',
      width: 2,
      height: 2,
      data: [1, 2, 23, 0],
      opacity: 0.5,
      offsetx: 1,
      parallaxx: 1,
      tintcolor: '#ffffff',
    },
    {
      type: 'group',
      layers: [{ type: 'tilelayer', width: 2, height: 2, encoding: 'base64', compression: 'zlib', data: CELLS }],
    },
    { type: 'tilelayer', chunks: [{ x: 0, y: 0, width: 2, height: 1, data: [1, 2] }] },
    { type: 'objectgroup', objects: [OBJECT, { id: 2, gid: 2, x: 0, y: 8 }, { id: 3, template: 'a.tx', x: 0, y: 0 }] },
    { type: 'imagelayer', image: 'a.png', repeatx: true },
  ],
};
const TMX = `<?xml version="1.0"?><map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8" infinite="0">
<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" spacing="0" margin="0"><tileoffset x="0" y="0"/><image source="a.png" trans="ff00ff"/>
<tile id="1"><animation><frame tileid="2" duration="100"/></animation></tile></tileset>
<layer name="a" width="2" height="2"><data encoding="csv">1,2,3,0</data></layer>
<group><layer width="2" height="2"><data encoding="base64" compression="zlib">${CELLS}</data></layer></group>
<layer><data encoding="csv"><chunk x="0" y="0" width="2" height="1">1,2</chunk></data></layer>
<objectgroup><object id="1" x="1" y="2" template="a.tx"><properties><property name="n" type="int" value="3"/></properties><polyline points="0,0 3,4"/></object>
<object id="2" x="0" y="0" width="9" height="9"><text wrap="1">a &amp; b</text></object></objectgroup></map>`;
const frameAt = (x) => ({
  filename: `a ${x}.aseprite`,
  frame: { x: x * 8, y: 0, w: 6, h: 8 },
  spriteSourceSize: { x: 1, y: 0, w: 6, h: 8 },
  sourceSize: { w: 8, h: 8 },
  duration: 100,
});
const ASEPRITE = {
  frames: [0, 1, 2].map(frameAt),
  meta: {
    image: 'a.png',
    frameTags: [{ name: 'walk', from: 0, to: 2, direction: 'pingpong', repeat: '2' }],
    slices: [
      {
        name: 's',
        keys: [
          { frame: 0, bounds: { x: 0, y: 0, w: 4, h: 4 }, center: { x: 1, y: 1, w: 2, h: 2 }, pivot: { x: 1, y: 1 } },
        ],
      },
    ],
  },
};

export const TARGETS = {
  container() {
    const good = packArchive({ 'manifest.json': JSON.stringify(MANIFEST), ...FILES });
    return (dice) => assert.deepEqual(readCart(spoilBytes(dice, good)).manifest, MANIFEST);
  },

  /** Past the checksums, as a cart made by hand would be. */
  manifest: () => (dice) => {
    const name = dice.pick(Object.keys(FILES));
    const spoilsFile = dice.int(0, 1) === 0;
    const files = new Map(
      Object.entries(spoilsFile ? { ...FILES, [name]: new Uint8Array(spoilBytes(dice, FILES[name])) } : FILES),
    );
    const cart = cartFrom(parseManifest(spoilsFile ? MANIFEST : spoilJson(dice, MANIFEST)), files);
    playAll(cart.sounds);
    const { tiles } = new FrameBuilder(cart.pages.map(loadPage), cart.tiles).frame;
    if (tiles.layerCount > 0) tiles.lookUp(0, 0, 0, dice.int(0, 1e9));
  },

  async 'display list'() {
    const { tiles } = cartFrom(MANIFEST, new Map(Object.entries(FILES)));
    const [builder, software] = [new FrameBuilder(PAGES, tiles), new SoftwareRenderer()];
    const gpu = await anyGpu();
    assert.ok(gpu || !process.env.CI, 'there is no WebGPU adapter, and CI may not skip this');
    const readback = gpu && new Readback(new GpuRenderer(gpu.device));
    return async (dice) => {
      const cells = dice.int(0, 3) === 0 ? spoilWords(dice, Array(17).fill(0)) : new Int32Array(0);
      builder.frame.tiles.exchange(cells, 0, cells.length);
      const list = spoilWords(dice, [
        ...DRAW_LAYER,
        ...commandsOf(randomCalls(dice.int(0, 1e9), 3, { wild: true })).flat(),
      ]);
      const pixels = software.draw(builder.build(list, 0, list.length));
      // An emulated GPU is too slow for all of them.
      if (!readback || dice.int(0, 9) > 0) return;
      gpu.device.pushErrorScope('validation');
      const difference = largestDifference(await readback.draw(builder.frame), pixels);
      assert.deepEqual([await gpu.device.popErrorScope(), difference <= 2], [null, true]);
    };
  },

  'voice commands'() {
    const { sounds } = cartFrom(MANIFEST, new Map(Object.entries(FILES)));
    const good = [
      play({ loop: true }),
      play({ voice: 1, sound: 1, loop: true }),
      play({ voice: 2, sound: 2 }),
      set({ voice: 1, ramp: 9 }),
      stop(),
    ].flat();
    return (dice) => hear(sounds, spoilWords(dice, good));
  },

  /** Through the whole of a tick's output, with its log and its offer. */
  'save writes'() {
    const port = new MemoryPort({ locale: 'en', assets: '', saves: [['old', '{}']] });
    port.writeSave('a.json', '{"a":[1,"é"]}');
    port.writeSave('old', '');
    port.log('hello');
    port.offer('{"locales":["de"],"controls":[{"id":"a","action":"a","direction":0,"seat":0,"keys":[4],"pad":[]}]}');
    port.endTick();
    const sections = port.sections.flatMap((words, i) => [...words.subarray(0, port.header[i])]);
    const good = [
      ...port.header,
      ...sections,
      0,
      0,
      ...port.offerRecord.subarray(0, 1 + ((port.offerRecord[0] + 1) >> 1)),
    ];
    return (dice) =>
      new OutputReader((output) => {
        output.texts(Section.Log);
        parseOffer(output.offer);
        const writes = new SaveLedger(new Map([['old', '{}']])).check(output.texts(Section.Saves));
        for (const [name, text] of writes) assert.ok(isPortableName(name) && (text === '' || JSON.parse(text)));
      }).push(bytesOf(spoilWords(dice, good)));
  },

  replay() {
    const preferences = { locale: 'de', bindings: { fire: { key: 4, pad: 4096 } } };
    const head = {
      version: 1,
      cart: 'a',
      build: '',
      seed: 5,
      preferences,
      saves: [['a', '{}']],
      ticks: 9,
      preferenceChanges: [[3, preferences]],
      lastHash: -7,
    };
    const changes = bytesOf([1, 0, 16, 0, 18, -1, 4, 0, 0]);
    return (dice) => {
      const kind = dice.int(0, 2);
      const files = {
        'replay.json': JSON.stringify(kind === 0 ? spoilJson(dice, head) : head),
        changes: kind === 1 ? spoilBytes(dice, changes) : changes,
        checks: new Uint8Array(10),
      };
      const bytes = packArchive(files, new Set(Object.keys(files)));
      const input = new ReplayInput(readReplay(kind === 2 ? spoilBytes(dice, bytes) : bytes, 'a'));
      for (let tick = 0; tick < 12; tick++)
        assert.deepEqual([input.take()[39], typeof input.preferences.locale], [0, 'string']);
    };
  },

  settings() {
    const good = {
      version: 1,
      music: 0.5,
      effects: 1,
      fullscreen: true,
      locale: 'de',
      recent: ['a'],
      bindings: [['a', { fire: { key: 4, pad: 4096 } }]],
    };
    return (dice) => {
      const text = dice.int(0, 1) === 0 ? JSON.stringify(spoilJson(dice, good)) : spoilText(dice, JSON.stringify(good));
      const store = new MemorySettings(parseSettings(text).settings);
      const options = new PlayerOptions(store, 'en');
      options.rebind('a', 'jump', { key: 5 });
      options.notePlayed('b');
      assert.deepEqual(parseSettings(JSON.stringify(store.current)), { settings: store.current, isDamaged: false });
    };
  },

  mml: () => (dice) => {
    const { info, bytes } = compileMml(spoilText(dice, TUNE, [...'[]:$&^<>,@=(', '@a', '999ms', '.']), 'a.mml');
    assert.doesNotThrow(() => playAll(readSounds(parseManifest({ ...MANIFEST, sounds: [info] }), () => bytes)));
  },

  tiled: () =>
    importing(
      mapImporter,
      { 'assets/a.tx': '<template><object name="t" width="4" height="4"><ellipse/></object></template>' },
      (dice) =>
        dice.int(0, 1) === 0 ? ['a.tmj', JSON.stringify(spoilJson(dice, TMJ))] : ['a.tmx', spoilText(dice, TMX)],
    ),

  aseprite: () => importing(jsonImporter, {}, (dice) => ['a.json', JSON.stringify(spoilJson(dice, ASEPRITE))]),
};
