import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../../spec/index.ts';
import { Detail, type Frame, MAX_PIECES, Piece } from '../frame.ts';
import type { Page } from '../pages.ts';
import { premultiply } from '../pixels.ts';
import { BufferUsage, TextureUsage } from './flags.ts';
import { DETAILS_PER_ROW, PIECE_SHADER } from './piece-shader.ts';
import { TileTexture } from './tile-texture.ts';

const PIECE_BYTES = Piece.Words * 4;
const DETAIL_ROW_LAYOUT = { bytesPerRow: DETAILS_PER_ROW * Detail.Words * 4 };
const PREMULTIPLIED: GPUBlendComponent = { srcFactor: 'one', dstFactor: 'one-minus-src-alpha' };

/** The GPU's copy of what a frame draws from. */
interface Bound {
  readonly pages: readonly Page[];
  readonly pageTexture: GPUTexture;
  readonly tiles: TileTexture;
  /** For a frame with no details, and for any. Both are made at once, so that no shader is compiled in mid-game. */
  readonly upright: Program;
  readonly general: Program;
}

interface Program {
  readonly pipeline: GPURenderPipeline;
  readonly bindings: GPUBindGroup;
}

/** How much of the shader a frame needs. */
const enum Variant {
  Upright,
  Slanted,
  Tiled,
}

/** Draws a frame into `screen` with one instanced draw call, on any standard WebGPU device. */
export class GpuRenderer {
  readonly screen: GPUTexture;

  private readonly pieces: GPUBuffer;
  private readonly details: { readonly texture: GPUTexture };
  private readonly detailExtent = { width: DETAILS_PER_ROW * 4, height: 0 };
  /** Each for a frame, then for an overlay. */
  private readonly bound: (Bound | null)[] = [null, null];
  private readonly passes: readonly GPURenderPassDescriptor[];
  /** By Variant. */
  private readonly pipelines: (GPURenderPipeline | undefined)[] = [];

  constructor(readonly device: GPUDevice) {
    this.screen = device.createTexture({
      size: [SCREEN_WIDTH, SCREEN_HEIGHT],
      format: 'rgba8unorm',
      usage: TextureUsage.RenderAttachment | TextureUsage.CopySource | TextureUsage.Binding,
    });
    this.pieces = device.createBuffer({
      size: MAX_PIECES * PIECE_BYTES,
      usage: BufferUsage.Vertex | BufferUsage.CopyDestination,
    });
    this.details = {
      texture: device.createTexture({
        size: [this.detailExtent.width, MAX_PIECES / DETAILS_PER_ROW],
        format: 'rgba32sint',
        usage: TextureUsage.Binding | TextureUsage.CopyDestination,
      }),
    };
    const view = this.screen.createView();
    this.passes = [clearingPass(view), { colorAttachments: [{ view, loadOp: 'load', storeOp: 'store' }] }];
  }

  /** Records the picture. The caller adds whatever takes `screen` to the player, and submits. */
  draw(frame: Frame, overlay: Frame | null = null): GPUCommandEncoder {
    const encoder = this.record(frame, 0);
    if (overlay === null) return encoder;
    // Sent first, since the overlay's pieces go into the same buffer.
    this.device.queue.submit([encoder.finish()]);
    return this.record(overlay, 1);
  }

  private record(frame: Frame, level: number): GPUCommandEncoder {
    const { queue } = this.device;
    if (frame.pieceCount > 0) queue.writeBuffer(this.pieces, 0, frame.pieces.buffer, 0, frame.pieceCount * PIECE_BYTES);
    if (frame.detailCount > 0) {
      this.detailExtent.height = Math.ceil(frame.detailCount / DETAILS_PER_ROW);
      // A binding may copy all of the array that it is given.
      const used = frame.details.subarray(0, this.detailExtent.height * DETAILS_PER_ROW * Detail.Words);
      queue.writeTexture(this.details, used, DETAIL_ROW_LAYOUT, this.detailExtent);
    }
    const bound = this.bind(frame, level);
    const { pipeline, bindings } = frame.detailCount === 0 ? bound.upright : bound.general;
    const encoder = this.device.createCommandEncoder();
    const pass = encoder.beginRenderPass(this.passes[level]);
    if (frame.pieceCount > 0) {
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, bindings);
      pass.setVertexBuffer(0, this.pieces);
      pass.draw(4, frame.pieceCount);
    }
    pass.end();
    return encoder;
  }

  /** Brings the GPU's pages and tile layers up to date with the frame's. */
  private bind(frame: Frame, level: number): Bound {
    let bound = this.bound[level];
    if (bound?.pages !== frame.pages || bound.tiles.memory !== frame.tiles) {
      bound?.pageTexture.destroy();
      bound?.tiles.texture.destroy();
      bound = this.bound[level] = this.upload(frame);
    }
    bound.tiles.update();
    return bound;
  }

  private upload({ pages, tiles: memory }: Frame): Bound {
    const pageTexture = uploadPages(this.device, pages);
    const tiles = new TileTexture(this.device, memory);
    const upright = this.createProgram(Variant.Upright, pageTexture, tiles);
    const general = this.createProgram(memory.layerCount > 0 ? Variant.Tiled : Variant.Slanted, pageTexture, tiles);
    return { pages, pageTexture, tiles, upright, general };
  }

  private createProgram(variant: Variant, pageTexture: GPUTexture, tiles: TileTexture): Program {
    const pipeline = (this.pipelines[variant] ??= createPipeline(this.device, variant));
    const bindings = this.device.createBindGroup({
      layout: pipeline.getBindGroupLayout(0),
      entries: [
        { binding: 0, resource: pageTexture.createView({ dimension: '2d-array' }) },
        { binding: 1, resource: this.details.texture.createView() },
        { binding: 2, resource: tiles.texture.createView({ dimension: '2d-array' }) },
      ],
    });
    return { pipeline, bindings };
  }
}

export function clearingPass(view: GPUTextureView): GPURenderPassDescriptor {
  return { colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store', clearValue: [0, 0, 0, 1] }] };
}

function createPipeline(device: GPUDevice, variant: Variant): GPURenderPipeline {
  const module = device.createShaderModule({ code: PIECE_SHADER });
  const constants = { hasDetails: Number(variant !== Variant.Upright), hasTiles: Number(variant === Variant.Tiled) };
  return device.createRenderPipeline({
    layout: 'auto',
    primitive: { topology: 'triangle-strip' },
    vertex: {
      module,
      entryPoint: 'place',
      constants,
      buffers: [
        {
          arrayStride: PIECE_BYTES,
          stepMode: 'instance',
          attributes: [{ shaderLocation: 0, offset: 0, format: 'sint32x4' }],
        },
      ],
    },
    fragment: {
      module,
      entryPoint: 'paint',
      constants,
      targets: [{ format: 'rgba8unorm', blend: { color: PREMULTIPLIED, alpha: PREMULTIPLIED } }],
    },
  });
}

function uploadPages(device: GPUDevice, pages: readonly Page[]): GPUTexture {
  const texture = device.createTexture({
    size: [
      Math.max(1, ...pages.map((page) => page.width)),
      Math.max(1, ...pages.map((page) => page.height)),
      Math.max(1, pages.length),
    ],
    format: 'rgba8unorm',
    usage: TextureUsage.Binding | TextureUsage.CopyDestination,
    textureBindingViewDimension: '2d-array',
  });
  pages.forEach(({ width, height, texels }, layer) => {
    const data = new Int32Array(texels.length);
    for (let i = 0; i < data.length; i++) data[i] = premultiply(texels[i]);
    device.queue.writeTexture({ texture, origin: [0, 0, layer] }, data, { bytesPerRow: width * 4 }, [width, height]);
  });
  return texture;
}
