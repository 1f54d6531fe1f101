// Draws the pieces of frame.ts, one instance each. It keeps to WebGPU's compatibility subset, which is why details
// come from a texture and not from a storage buffer.
import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../../spec/index.ts';
import { ELLIPSE_RADIUS, Kind, Piece } from '../frame.ts';
import { TILE_SHADER } from './tile-shader.ts';

export const DETAILS_PER_ROW = 256;

export const PIECE_SHADER: string = /* wgsl */ `
@group(0) @binding(0) var pages: texture_2d_array<f32>;
@group(0) @binding(1) var details: texture_2d<i32>;
${TILE_SHADER}
// Some drivers run every branch for every pixel, so a frame is drawn with only those that it needs.
override hasDetails: bool;
override hasTiles: bool;

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) @interpolate(flat, either) piece: vec4i,
  @location(1) @interpolate(flat, either) row0: vec4i,
  @location(2) @interpolate(flat, either) row1: vec4i,
  @location(3) @interpolate(flat, either) row2: vec4i,
  @location(4) @interpolate(flat, either) grid: vec4i,
  @location(5) @interpolate(flat, either) store: vec4i,
  @location(6) @interpolate(flat, either) color: vec4f,
  // A Blit's texel, and the page, which is negative for a piece of plain colour.
  @location(7) source: vec3f,
}

fn point(word: i32) -> vec2i {
  return vec2i(word & ${Piece.XMask}, (word >> ${Piece.YShift}) & ${Piece.YMask});
}

fn kindOf(piece: vec4i) -> i32 {
  return (piece.x >> ${Piece.KindShift}) & ${Piece.KindMask};
}

@vertex fn place(@builtin(vertex_index) vertex: u32, @location(0) piece: vec4i) -> Varyings {
  let corner = vec2f(f32(vertex & 1u), f32(vertex >> 1u));
  let topLeft = vec2f(point(piece.x));
  let offset = corner * (vec2f(point(piece.y)) - topLeft);
  let kind = kindOf(piece);
  var at = topLeft + offset;
  var out: Varyings;
  out.piece = piece;
  out.color = vec4f((vec4u(bitcast<u32>(piece.z)) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(255u));
  if ((piece.x & ${Piece.Additive}) != 0) {
    out.color.a = 0.0;
  }
  let flipped = (vec2i(piece.x) & vec2i(${Piece.FlipX}, ${Piece.FlipY})) != vec2i(0);
  let texel = vec2f(vec2i(piece.w & 0xffff, piece.w >> 16)) + select(offset, 1.0 - offset, flipped);
  let isTextured = kind == ${Kind.Blit} || kind == ${Kind.Sprite} || kind == ${Kind.Tiles};
  out.source = vec3f(texel, select(-0.5, f32((piece.x >> ${Piece.PageShift}) & ${Piece.PageMask}) + 0.5, isTextured));
  if (hasDetails && kind > ${Kind.Blit}) {
    let detail = vec2i((piece.w % ${DETAILS_PER_ROW}) * 4, piece.w / ${DETAILS_PER_ROW});
    out.row0 = textureLoad(details, detail, 0);
    out.row1 = textureLoad(details, detail + vec2i(1, 0), 0);
    out.row2 = textureLoad(details, detail + vec2i(2, 0), 0);
    let row3 = textureLoad(details, detail + vec2i(3, 0), 0);
    let strip = bitcast<vec3f>(row3.xyz);
    at.x = strip.x + corner.x * strip.y + (at.y - topLeft.y) * strip.z;
    if (hasTiles && kind == ${Kind.Tiles}) {
      out.grid = layerGrid(out.row2.w, row3.w);
      out.store = layerStore(out.row2.w);
    }
  }
  out.position = vec4f(at.x / ${SCREEN_WIDTH / 2}.0 - 1.0, 1.0 - at.y / ${SCREEN_HEIGHT / 2}.0, 0.0, 1.0);
  return out;
}

@fragment fn paint(in: Varyings) -> @location(0) vec4f {
  let piece = in.piece;
  let kind = kindOf(piece);
  let x = i32(in.position.x);
  let offset = vec2i(in.position.xy) - point(piece.x);
  var inside = true;
  var texel = vec2i(in.source.xy);
  var page = i32(in.source.z);

  if (hasDetails && kind > ${Kind.Blit}) {
    let terms = vec3i(offset, 1);
    let e = vec2i(dot(in.row0.xyz, terms), dot(in.row1.xyz, terms));
    let whole = abs(e) >> vec2u(u32(in.row2.z) & 31u);
    if (kind == ${Kind.Sprite} || kind == ${Kind.Tiles}) {
      inside = all(e >= vec2i(0)) && all(e < vec2i(in.row0.w, in.row1.w));
      texel = select(vec2i(0), in.row2.xy + whole, inside);
    } else if (kind == ${Kind.Ellipse}) {
      let reach = vec2u(min(whole, vec2i(${ELLIPSE_RADIUS})));
      inside = dot(reach, reach) < ${ELLIPSE_RADIUS * ELLIPSE_RADIUS}u;
    } else {
      inside = all(e >= vec2i(0)) && dot(in.row2.xyz, terms) >= 0;
    }
    inside = inside && offset.x >= 0 && x < point(piece.y).x;
  }

  if (hasTiles && kind == ${Kind.Tiles}) {
    let found = tileTexel(texel, in.grid, in.store);
    inside = inside && found.z >= 0;
    texel = found.xy;
    page = max(found.z, 0);
  }

  let color = round(in.color * select(textureLoad(pages, texel, page, 0), vec4f(1.0), in.source.z < 0.0));
  return select(vec4f(0.0), color / 255.0, inside);
}
`;
