import assert from 'node:assert/strict';
import { BadOutput } from '../../../console/machine/errors.ts';
import {
  CellWrite,
  layerBytes,
  MemoryPort,
  Op,
  packPair,
  packPicture,
  RandomStream,
  Section,
  viewCells,
} from '../../../console/spec/index.ts';
import { FrameBuilder } from '../../../console/video/frame-builder.ts';
import { loadPage } from '../../../console/video/pages.ts';
import { SoftwareRenderer } from '../../../console/video/software/software-renderer.ts';
import { test } from '../../support/test.ts';
import { gpuDrawer } from '../../support/tiles-gpu.ts';
import { assertSamePicture } from '../../support/tiles-project.ts';

const SEED = Number(process.env.TEST_SEED ?? 1);
const floatWords = (...values) => new Int32Array(Float32Array.from(values).buffer);
const tileCommand = (layer, [column, row, columns, rows], milliseconds, tint, place) => [
  Op.TileLayer | (layer << 4),
  packPair(column, row),
  packPair(columns, rows),
  milliseconds,
  tint,
  ...floatWords(...place),
];

/** Random pages, tables and layers: square and not, narrow cells and wide, and one layer that spans several slabs. */
class Scene {
  constructor(isBlended) {
    const stream = new RandomStream(SEED);
    this.below = (limit) => Math.floor(stream.next() * limit);
    this.pick = (...options) => options[this.below(options.length)];
    this.isBlended = isBlended;
    const alpha = () => this.pick(0, 255, 255, isBlended ? this.below(256) : 255);
    this.pages = [96, 70].map((size) =>
      loadPage({
        width: size,
        height: size,
        rgba: Uint8Array.from({ length: size * size * 4 }, (_, i) => (i % 4 === 3 ? alpha() : this.below(256))),
      }),
    );
    const tables = [this.table(16, 16, 40), this.table(7, 7, 9000), this.table(45, 5, 40)];
    const layers = [
      [2048, 1100, 0],
      [120, 90, 1],
      [30, 110, 2],
      [61, 47, 0],
    ].map(([columns, rows, table]) => {
      const bytes = new Uint8Array(layerBytes(columns * rows, tables[table].tiles));
      const cells = viewCells(bytes.buffer, 0, columns * rows, tables[table].tiles);
      for (let i = 0; i < cells.length; i++) cells[i] = this.cell(tables[table]);
      return { columns, rows, table, bytes };
    });
    this.tiles = { tables, layers };
    this.builder = new FrameBuilder(this.pages, this.tiles);
    this.port = new MemoryPort({ locale: 'en', assets: '{}', saves: [], layers: layers.map(({ bytes }) => bytes) });
  }

  table(tileWidth, tileHeight, tiles) {
    const picture = () =>
      this.below(8) ? packPicture(this.below(2), this.below(71 - tileWidth), this.below(71 - tileHeight)) : 0;
    const words = Array.from({ length: tiles }, picture);
    for (let tile = 3; tile < tiles; tile += 10) {
      const frames = 1 + this.below(6);
      words[tile] = -words.length;
      words.push(frames, ...Array.from({ length: frames }, (_, i) => [(i + 1) * 40, picture()]).flat());
    }
    return { tileWidth, tileHeight, tiles, words: Int32Array.from(words) };
  }

  /** Some are past the end of the table. */
  cell({ tiles }) {
    return this.below((tiles + 2) * 8);
  }

  /** Changes cells near the end of each layer, where `window` looks. */
  scribble() {
    const { port, tiles } = this;
    port.beginTick();
    tiles.layers.forEach(({ columns, rows, table }, layer) => {
      const cells = viewCells(port.layers[layer], 0, columns * rows, tiles.tables[table].tiles);
      for (let i = 0; i < 20; i++) {
        const index = cells.length - 1 - this.below(30) - this.below(30) * columns;
        cells[index] = this.cell(tiles.tables[table]);
        port.touchLayer(layer, index * cells.BYTES_PER_ELEMENT);
      }
    });
    port.endTick();
    this.builder.frame.tiles.exchange(port.sections[Section.Cells], 0, port.header[Section.Cells]);
  }

  /** Up to the last 70 columns and rows, and their size in pixels. */
  window(layer) {
    const { columns, rows, table } = this.tiles.layers[layer];
    const { tileWidth, tileHeight } = this.tiles.tables[table];
    const [across, down] = [Math.min(columns, 70), Math.min(rows, 70)];
    return {
      cells: [columns - across, rows - down, across, down],
      width: across * tileWidth,
      height: down * tileHeight,
    };
  }

  anyLayer() {
    const { below, pick } = this;
    const layer = below(4);
    const { cells, width, height } = this.window(layer);
    const angle = pick(0, 0, below(628) / 100);
    const [scaleX, scaleY] = pick([1, 1], [1, 1], [2, 2], [-1, 1], [0.3 + below(300) / 100, 0.3 + below(300) / 100]);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const vectors = [width * scaleX * cos, width * scaleX * sin, -height * scaleY * sin, height * scaleY * cos];
    const origin = [
      below(5120) / 8 - vectors[0] * 0.7 - vectors[2] * 0.7,
      below(2880) / 8 - vectors[1] * 0.7 - vectors[3] * 0.7,
    ];
    const tint = pick(-1, -1, below(2 ** 32) | (this.isBlended ? 0 : 0xff00_0000));
    return [
      ...pick([], [Op.Clip, packPair(below(300) - 50, below(150) - 50), packPair(340 + below(400), 180 + below(300))]),
      ...[Op.Z, ...floatWords(below(3)), Op.Blend | ((this.isBlended ? below(2) : 0) << 4)],
      ...tileCommand(layer, cells, below(2 ** 32) | 0, tint, [...origin, ...vectors]),
    ];
  }

  build(words) {
    return this.builder.build(Int32Array.from(words), 0, words.length);
  }
}

for (const [kind, isBlended, tolerance] of [
  ['cut-out', false, 0],
  ['blended', true, 2],
]) {
  test(`both renderers draw random ${kind} layers alike, while cells change`, async () => {
    const scene = new Scene(isBlended);
    const drawOnGpu = await gpuDrawer();
    const software = new SoftwareRenderer();
    let lit = 0;
    for (let round = 0; round < 40; round++) {
      // As when a frame is skipped.
      for (let ticks = scene.below(3); ticks > 0; ticks--) scene.scribble();
      const rect = [Op.Rect, packPair(100, 100), packPair(200, 150), -1];
      const frame = scene.build([...scene.anyLayer(), ...rect, ...scene.anyLayer(), ...scene.anyLayer()]);
      const expected = software.draw(frame);
      assertSamePicture(await drawOnGpu(frame), expected, tolerance, `round ${round}:`);
      lit += new Int32Array(expected.buffer).filter((color) => color << 8 !== 0).length;
    }
    assert.ok(lit > 40 * 100_000);
  });
}

test('layers that scroll at a whole zoom, whose cells become stamps, are alike in both', async () => {
  const scene = new Scene(false);
  const drawOnGpu = await gpuDrawer();
  const software = new SoftwareRenderer();
  for (let round = 0; round < 32; round++) {
    const zoom = 1 + (round >> 3);
    const list = [0, 3, 2, 1].flatMap((layer) => {
      const { cells, width, height } = scene.window(layer);
      return tileCommand(layer, cells, round * 16, -1, [-round * 1.25, -round, width * zoom, 0, 0, height * zoom]);
    });
    const frame = scene.build(list);
    assertSamePicture(await drawOnGpu(frame), software.draw(frame), 0, `round ${round}:`);
  }
});

test('cells outside the layers are refused, drawn or written', () => {
  const scene = new Scene(false);
  const place = [0, 0, 10, 0, 0, 10];
  for (const [layer, cells] of [
    [4, [0, 0, 1, 1]],
    [-1, [0, 0, 1, 1]],
    [3, [60, 0, 2, 1]],
    [3, [0, -1, 1, 1]],
    [3, [0, 0, 1, 48]],
  ]) {
    assert.throws(() => scene.build(tileCommand(layer, cells, 0, -1, place)), BadOutput);
  }
  assert.equal(scene.build(tileCommand(3, [60, 46, 1, 1], 0, -1, place)).pieceCount, 1);
  assert.equal(scene.build(tileCommand(3, [0, 0, 1, 1], 0, -1, [NaN, ...place.slice(1)])).pieceCount, 0);

  const blocks = scene.tiles.layers[3].bytes.length / 4 / CellWrite.BlockWords;
  const write = (layer, block, words = CellWrite.Words) =>
    scene.builder.frame.tiles.exchange(
      new Int32Array(CellWrite.Words).fill((layer << CellWrite.LayerShift) | block),
      0,
      words,
    );
  write(3, blocks - 1);
  for (const bad of [
    [3, blocks],
    [4, 0],
    [-1, 0],
    [3, 0, 5],
  ])
    assert.throws(() => write(...bad), BadOutput);
});

test('writes that do not fit in one tick follow in the next', () => {
  const blockBytes = CellWrite.BlockWords * 4;
  const blocks = CellWrite.MaxPerTick + 3;
  const port = new MemoryPort({ locale: 'en', assets: '{}', saves: [], layers: [blocks * blockBytes] });
  for (let byte = 0; byte < blocks * blockBytes; byte += blockBytes / 2) port.touchLayer(0, byte);
  const sent = [0, 1, 2].map(() => {
    port.beginTick();
    port.endTick();
    return port.header[Section.Cells] / CellWrite.Words;
  });
  assert.deepEqual(sent, [CellWrite.MaxPerTick, 3, 0]);
});
