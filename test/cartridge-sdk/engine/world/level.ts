// A small tile world, drawn as rows of characters.
import { assets, CollisionBox, Game, Node2D, TileWorld } from '../../../../cartridge-sdk/index.ts';
import { InputLatch } from '../../../../console/machine/input-latch.ts';
import { load, png } from '../../../support/tiles-project.ts';

export const flag = (name, value = true) => [{ name, type: typeof value === 'string' ? 'string' : 'bool', value }];
export const shapes = (...objects) => ({
  type: 'objectgroup',
  objects: objects.map((object, i) => ({ id: i + 1, x: 0, y: 0, ...object })),
});
export const GIDS = { '.': 0, '#': 1, '-': 2, o: 3, '/': 4, g: 5, T: 6 };
export const TILESETS = [
  {
    firstgid: 1,
    name: 'tiles',
    image: 'tiles.png',
    imagewidth: 80,
    imageheight: 16,
    tilewidth: 16,
    tileheight: 16,
    columns: 5,
    tilecount: 5,
    tiles: [
      { id: 0, properties: flag('solid') },
      { id: 1, properties: flag('platform', 'true') },
      { id: 2, objectgroup: shapes({ x: 7, y: 13, width: 2, height: 2, ellipse: true }) },
      {
        id: 3,
        objectgroup: shapes({
          polygon: [
            { x: 16, y: 0 },
            { x: 16, y: 16 },
            { x: 0, y: 15.5 },
          ],
        }),
      },
    ],
  },
  {
    firstgid: 6,
    name: 'trees',
    image: 'tree.png',
    imagewidth: 48,
    imageheight: 48,
    tilewidth: 48,
    tileheight: 48,
    columns: 1,
    tilecount: 1,
    tiles: [{ id: 0, objectgroup: shapes({ x: 30, y: 18, width: 18, height: 30 }) }],
  },
];

export const layerOf = (rows, extra = {}) => ({
  type: 'tilelayer',
  name: 'main',
  width: rows[0].length,
  height: rows.length,
  data: [...rows.join('')].map((mark) => GIDS[mark]),
  ...extra,
});

export async function level(rows, { layers = [], solid = undefined, tilesets = TILESETS } = {}) {
  const tiled = {
    type: 'map',
    orientation: 'orthogonal',
    width: rows[0].length,
    height: rows.length,
    tilewidth: 16,
    tileheight: 16,
    tilesets,
    layers: [layerOf(rows), ...layers],
  };
  const loaded = await load({
    'assets/map.tmj': tiled,
    'assets/tiles.png': png(80, 16, (x) => [(x >> 4) * 50, 200, 0]),
    'assets/tree.png': png(48, 48, () => [0, 0, 200]),
  });
  const map = assets.tilemap('map.tmj');
  const game = new Game({ root: () => new Node2D() });
  const world = game.root.addComponent(new TileWorld(map, { solid }));
  const input = new InputLatch();
  const tick = (count = 1) => {
    for (let i = 0; i < count; i++) game.tick(loaded.port.input.set(input.take()));
  };
  const add = (x, y, ...components) => {
    const node = new Node2D({ x, y });
    for (const component of components) node.addComponent(component);
    return game.root.addChild(node);
  };
  return { ...loaded, game, map, world, tick, add, key: (id, isDown = true) => input.setButton(0, id, isDown) };
}

export const FEET = new CollisionBox({ width: 10, height: 10 });
