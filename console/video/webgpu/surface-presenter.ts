import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../../spec/index.ts';
import type { Frame } from '../frame.ts';
import type { Rectangle } from '../letterbox.ts';
import { clearingPass, type GpuRenderer } from './gpu-renderer.ts';

const SCALING_SHADER = /* wgsl */ `
override encodesSrgb: bool;
@group(0) @binding(0) var screen: texture_2d<f32>;

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) pixel: vec2f,
}

@vertex fn place(@builtin(vertex_index) vertex: u32) -> Varyings {
  let corner = vec2f(f32(vertex & 1u), f32(vertex >> 1u));
  let position = vec4f(corner.x * 2.0 - 1.0, 1.0 - corner.y * 2.0, 0.0, 1.0);
  return Varyings(position, corner * vec2f(${SCREEN_WIDTH}, ${SCREEN_HEIGHT}));
}

@fragment fn paint(in: Varyings) -> @location(0) vec4f {
  let color = textureLoad(screen, vec2i(in.pixel), 0).rgb;
  // An sRGB surface encodes what it is given, so decode first and the bytes arrive unchanged.
  let linear = select(pow((color + 0.055) / 1.055, vec3f(2.4)), color / 12.92, color <= vec3f(0.04045));
  return vec4f(select(color, linear, encodesSrgb), 1.0);
}
`;

/** Draws frames onto a window's or a canvas's surface, scaled and letterboxed, without leaving the GPU. */
export class SurfacePresenter {
  private readonly pipeline: GPURenderPipeline;
  private readonly bindings: GPUBindGroup;

  constructor(
    private readonly renderer: GpuRenderer,
    format: GPUTextureFormat,
  ) {
    const { device } = renderer;
    const module = device.createShaderModule({ code: SCALING_SHADER });
    const constants = { encodesSrgb: Number(format.endsWith('-srgb')) };
    this.pipeline = device.createRenderPipeline({
      layout: 'auto',
      primitive: { topology: 'triangle-strip' },
      vertex: { module, entryPoint: 'place' },
      fragment: { module, entryPoint: 'paint', constants, targets: [{ format }] },
    });
    this.bindings = device.createBindGroup({
      layout: this.pipeline.getBindGroupLayout(0),
      entries: [{ binding: 0, resource: renderer.screen.createView() }],
    });
  }

  draw(frame: Frame, overlay: Frame | null, surface: GPUTextureView, place: Rectangle): void {
    const encoder = this.renderer.draw(frame, overlay);
    const pass = encoder.beginRenderPass(clearingPass(surface));
    pass.setViewport(place.x, place.y, place.width, place.height, 0, 1);
    pass.setPipeline(this.pipeline);
    pass.setBindGroup(0, this.bindings);
    pass.draw(4);
    pass.end();
    this.renderer.device.queue.submit([encoder.finish()]);
  }
}
