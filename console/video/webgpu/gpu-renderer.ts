import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../../spec/index.ts';
import { Detail, type Frame, MAX_PIECES, Piece } from '../frame.ts';
import type { Page } from '../pages.ts';
import type { TileMemory } from '../tile-memory.ts';
import { BufferUsage, TextureUsage } from './flags.ts';
import { DETAILS_PER_ROW, PIECE_SHADER } from './piece-shader.ts';
import { TileTexture } from './tile-texture.ts';

const PIECE_BYTES = Piece.Words * 4;
const DETAIL_ROW_LAYOUT = { bytesPerRow: DETAILS_PER_ROW * Detail.Words * 4 };
const PREMULTIPLIED: GPUBlendComponent = { srcFactor: 'one', dstFactor: 'one-minus-src-alpha' };

interface Bound {
  readonly tiles: TileTexture;
  readonly pipeline: GPURenderPipeline;
  readonly bindings: GPUBindGroup;
}

/** Draws a frame into `screen` with one instanced draw call, on any standard WebGPU device. */
export class GpuRenderer {
  readonly screen: GPUTexture;

  private readonly pieces: GPUBuffer;
  private readonly details: { readonly texture: GPUTexture };
  private readonly detailExtent = { width: DETAILS_PER_ROW * 4, height: 0 };
  private readonly pages: GPUTextureView;
  private bound: Bound | null = null;
  private readonly pass: GPURenderPassDescriptor;

  constructor(
    readonly device: GPUDevice,
    pages: readonly Page[],
  ) {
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
    this.pages = uploadPages(device, pages).createView({ dimension: '2d-array' });
    this.pass = clearingPass(this.screen.createView());
  }

  /** Records the frame. The caller adds whatever takes `screen` to the player, and submits. */
  draw(frame: Frame): GPUCommandEncoder {
    const { queue } = this.device;
    if (frame.pieceCount > 0) queue.writeBuffer(this.pieces, 0, frame.pieces.buffer, 0, frame.pieceCount * PIECE_BYTES);
    if (frame.detailCount > 0) {
      this.detailExtent.height = Math.ceil(frame.detailCount / DETAILS_PER_ROW);
      // A binding may copy all of the array that it is given.
      const used = frame.details.subarray(0, this.detailExtent.height * DETAILS_PER_ROW * Detail.Words);
      queue.writeTexture(this.details, used, DETAIL_ROW_LAYOUT, this.detailExtent);
    }
    const { pipeline, bindings } = this.bind(frame.tiles);
    const encoder = this.device.createCommandEncoder();
    const pass = encoder.beginRenderPass(this.pass);
    if (frame.pieceCount > 0) {
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, bindings);
      pass.setVertexBuffer(0, this.pieces);
      pass.draw(4, frame.pieceCount);
    }
    pass.end();
    return encoder;
  }

  /** Brings the GPU's tile layers up to date with the frame's. */
  private bind(memory: TileMemory): Bound {
    if (this.bound?.tiles.memory !== memory) {
      this.bound?.tiles.texture.destroy();
      const tiles = new TileTexture(this.device, memory);
      const pipeline = createPipeline(this.device, memory.layerCount > 0);
      const bindings = this.device.createBindGroup({
        layout: pipeline.getBindGroupLayout(0),
        entries: [
          { binding: 0, resource: this.pages },
          { binding: 1, resource: this.details.texture.createView() },
          { binding: 2, resource: tiles.texture.createView({ dimension: '2d-array' }) },
        ],
      });
      this.bound = { tiles, pipeline, bindings };
    }
    this.bound.tiles.update();
    return this.bound;
  }
}

export function clearingPass(view: GPUTextureView): GPURenderPassDescriptor {
  return { colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store', clearValue: [0, 0, 0, 1] }] };
}

function createPipeline(device: GPUDevice, hasTiles: boolean): GPURenderPipeline {
  const module = device.createShaderModule({ code: PIECE_SHADER });
  const constants = { hasTiles: Number(hasTiles) };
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
    device.queue.writeTexture({ texture, origin: [0, 0, layer] }, texels, { bytesPerRow: width * 4 }, [width, height]);
  });
  return texture;
}
