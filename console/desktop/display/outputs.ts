// The three ways from a frame to the player's eyes.
import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../../spec/index.ts';
import type { Frame } from '../../video/frame.ts';
import { drawForDisplay, SoftwareRenderer } from '../../video/software/software-renderer.ts';
import { GpuRenderer } from '../../video/webgpu/gpu-renderer.ts';
import { Readback } from '../../video/webgpu/readback.ts';
import { SurfacePresenter } from '../../video/webgpu/surface-presenter.ts';
import type { Desktop } from '../desktop.ts';
import type { SdlWindow } from '../sdl.ts';
import type { OpenGpu, WindowSurface } from './dawn.ts';

export type WindowHost = Pick<Desktop, 'openWindow' | 'place' | 'wasResized' | 'options' | 'close'>;

export interface Output {
  /** Reads the frame before it returns, and has drawn it when its promise, if any, resolves. */
  draw(frame: Frame, overlay: Frame | null): Promise<void> | void;
  present(): void;
  /** The frame as R, G, B, A bytes. */
  capture(frame: Frame): Promise<Uint8Array> | Uint8Array;
}

/** Draws into main memory, with the software renderer or by reading the GPU back, and hands that to SDL. */
export class PixelOutput implements Output {
  private readonly window: SdlWindow | null;
  private pixels: Buffer = Buffer.alloc(0);
  private readonly keep = ({ buffer, byteOffset }: ArrayBufferView): void => {
    if (this.pixels.buffer !== buffer) this.pixels = Buffer.from(buffer, byteOffset);
  };

  constructor(
    private readonly source: SoftwareRenderer | Readback,
    private readonly host: WindowHost | null,
  ) {
    this.window = host?.openWindow(false) ?? null;
  }

  draw(frame: Frame, overlay: Frame | null): Promise<void> | void {
    const { source } = this;
    if (source instanceof Readback) return source.draw(frame, overlay).then(this.keep);
    this.keep(drawForDisplay(frame, overlay));
  }

  present(): void {
    // SDL names the channels from a word's top down. These formats have no alpha, which spares it a slow conversion.
    const format = this.source instanceof Readback ? 'bgr888' : 'rgb888';
    this.window?.render(SCREEN_WIDTH, SCREEN_HEIGHT, SCREEN_WIDTH * 4, format, this.pixels, {
      dstRect: this.host?.place,
    });
  }

  capture(frame: Frame): Promise<Uint8Array> | Uint8Array {
    return this.source.draw(frame);
  }
}

/** Draws onto the window's own surface, through @kmamal/gpu. */
export class DirectOutput implements Output {
  private readonly window: SdlWindow;
  private readonly surface: WindowSurface;
  private readonly renderer: GpuRenderer;
  private readonly presenter: SurfacePresenter;
  private hasDrawn = false;

  constructor(
    { binding, device }: OpenGpu,
    private readonly host: WindowHost,
  ) {
    if (!binding.renderGPUDeviceToWindow) throw new Error('this binding cannot present to a window');
    this.window = host.openWindow(true);
    const presentMode = host.options.uncapped ? 'immediate' : 'fifo';
    this.surface = binding.renderGPUDeviceToWindow({ device, window: this.window, presentMode });
    host.wasResized = false;
    this.renderer = new GpuRenderer(device);
    this.presenter = new SurfacePresenter(this.renderer, this.surface.getPreferredFormat());
  }

  draw(frame: Frame, overlay: Frame | null): void {
    const { window, surface, host } = this;
    // A surface cannot have no size.
    this.hasDrawn = !window.minimized && window.pixelWidth > 0 && window.pixelHeight > 0;
    if (!this.hasDrawn) return;
    if (host.wasResized) surface.resize();
    host.wasResized = false;
    this.presenter.draw(frame, overlay, surface.getCurrentTextureView(), host.place);
  }

  present(): void {
    if (this.hasDrawn) this.surface.swap();
  }

  /** Slow: the binding looks for finished work only ten times a second. */
  capture(frame: Frame): Promise<Uint8Array> {
    return new Readback(this.renderer).draw(frame);
  }
}

export function softwareOutput(host: WindowHost | null): Output {
  return new PixelOutput(new SoftwareRenderer(), host);
}

export function gpuOutput(gpu: OpenGpu, isDirect: boolean, host: WindowHost | null): Output {
  if (isDirect && host) return new DirectOutput(gpu, host);
  return new PixelOutput(new Readback(new GpuRenderer(gpu.device)), host);
}
