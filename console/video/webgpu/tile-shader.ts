// The part of the piece shader that looks cells up. It reads the words of tile-memory.ts as `lookUp` does there.
import { Cell, Source, TileFlip } from '../../spec/index.ts';
import { LayerHeader, ROW_SHIFT } from '../tile-memory.ts';
import { SLAB_SHIFT } from './tile-texture.ts';

export const TILE_SHADER: string = /* wgsl */ `
@group(0) @binding(2) var tileMemory: texture_2d_array<i32>;

fn tileWord(at: i32) -> i32 {
  let row = at >> ${ROW_SHIFT};
  let place = vec2i(at & ${(1 << ROW_SHIFT) - 1}, row & ${(1 << SLAB_SHIFT) - 1});
  return textureLoad(tileMemory, place, row >> ${SLAB_SHIFT}, 0).x;
}

// The tile's width and height, the layer's columns, and the time.
fn layerGrid(header: i32, milliseconds: i32) -> vec4i {
  return vec4i(
    tileWord(header + ${LayerHeader.TileWidth}),
    tileWord(header + ${LayerHeader.TileHeight}),
    tileWord(header + ${LayerHeader.Columns}),
    milliseconds,
  );
}

// Where the cells and the table start, the number of tiles, and the flips that count.
fn layerStore(header: i32) -> vec4i {
  return vec4i(
    tileWord(header + ${LayerHeader.Cells}),
    tileWord(header + ${LayerHeader.Table}),
    tileWord(header + ${LayerHeader.Tiles}),
    tileWord(header + ${LayerHeader.FlipMask}),
  );
}

fn frameAt(animation: i32, milliseconds: i32) -> i32 {
  var low = 0;
  var high = tileWord(animation) - 1;
  let time = milliseconds % tileWord(animation + 1 + high * 2);
  while (low < high) {
    let middle = (low + high) >> 1;
    if (time < tileWord(animation + 1 + middle * 2)) { high = middle; } else { low = middle + 1; }
  }
  return tileWord(animation + 2 + low * 2);
}

// The u, v and page of the texel at a pixel of a layer. The page is negative where the layer shows nothing.
fn tileTexel(pixel: vec2i, grid: vec4i, store: vec4i) -> vec3i {
  // Dividing whole numbers is slow, and this is out by one at most.
  var place = vec2i(vec2f(pixel) / vec2f(grid.xy));
  place += vec2i(pixel - place * grid.xy >= grid.xy) - vec2i(pixel < place * grid.xy);
  let index = place.y * grid.z + place.x;
  let isNarrow = store.z <= ${Cell.NarrowTiles};
  var cell = bitcast<u32>(tileWord(store.x + select(index, index >> 1, isNarrow)));
  if (isNarrow) { cell = (cell >> (u32(index & 1) * 16u)) & 0xffffu; }
  let tile = i32(cell >> ${Cell.TileShift}u);
  var picture = 0;
  if (tile < store.z) { picture = tileWord(store.y + tile); }
  if (picture < 0) { picture = frameAt(store.y - picture, grid.w); }
  if (picture == 0) { return vec3i(0, 0, -1); }

  let flips = bitcast<i32>(cell) & store.w;
  var inner = pixel - place * grid.xy;
  inner = select(inner, grid.xy - 1 - inner, (vec2i(flips) & vec2i(${TileFlip.X}, ${TileFlip.Y})) != vec2i(0));
  if ((flips & ${TileFlip.Diagonal}) != 0) { inner = inner.yx; }
  let corner = vec2i(picture >> ${Source.UShift}, picture >> ${Source.VShift}) & vec2i(${Source.CoordinateMask});
  return vec3i(corner + inner, (picture >> ${Source.PageShift}) & ${Source.PageMask});
}
`;
