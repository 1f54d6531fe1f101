import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../spec/index.ts';
import type { Frame } from '../video/frame.ts';
import { letterbox } from '../video/letterbox.ts';
import { SoftwareRenderer } from '../video/software/software-renderer.ts';
import { isEmulated } from '../video/webgpu/emulators.ts';
import { GpuRenderer } from '../video/webgpu/gpu-renderer.ts';
import { SurfacePresenter } from '../video/webgpu/surface-presenter.ts';

type Painter = (frame: Frame, overlay: Frame | null) => void;

const WHOLE_SCREEN = letterbox(SCREEN_WIDTH, SCREEN_HEIGHT);

/** A canvas of the screen's own size, which the browser enlarges by a whole number of the device's pixels. */
export class CanvasScreen {
  path: 'gpu' | 'software' = 'software';
  /** Set when the canvas has lost its picture. */
  needsPicture = true;
  private paint: Painter = () => {};

  /** `holder` is placed and sized within `area`, and gets the canvas. */
  constructor(
    private readonly area: HTMLElement,
    private readonly holder: HTMLElement,
  ) {
    // A change of zoom or of display changes the ratio, and comes as a resize of the window.
    addEventListener('resize', () => this.fit());
    new ResizeObserver(() => this.fit()).observe(area);
    this.fit();
  }

  /** `gpu` takes an emulated adapter too. With no WebGPU, or when it is lost, the software renderer draws. */
  async open(choice: string): Promise<void> {
    try {
      const adapter =
        choice === 'software' ? null : await navigator.gpu?.requestAdapter({ featureLevel: 'compatibility' });
      if (adapter && (choice === 'gpu' || !isEmulated(adapter.info))) return this.useGpu(await adapter.requestDevice());
    } catch (error) {
      console.warn('WebGPU did not start', error);
    }
    this.useSoftware();
  }

  show(frame: Frame, overlay: Frame | null): void {
    this.needsPicture = false;
    this.paint(frame, overlay);
  }

  private useGpu(device: GPUDevice): void {
    const context = this.newCanvas().getContext('webgpu') as unknown as GPUCanvasContext;
    const format = navigator.gpu.getPreferredCanvasFormat();
    context.configure({ device, format, alphaMode: 'opaque' });
    const presenter = new SurfacePresenter(new GpuRenderer(device), format);
    this.paint = (frame, overlay): void =>
      presenter.draw(frame, overlay, context.getCurrentTexture().createView(), WHOLE_SCREEN);
    this.path = 'gpu';
    device.addEventListener('uncapturederror', () => device.destroy());
    void device.lost.then(() => this.useSoftware());
  }

  private useSoftware(): void {
    const context = this.newCanvas().getContext('2d', { alpha: false });
    const renderer = new SoftwareRenderer();
    let image: ImageData | undefined;
    this.paint = (frame, overlay): void => {
      const { buffer } = renderer.draw(frame, overlay);
      image ??= new ImageData(new Uint8ClampedArray(buffer as ArrayBuffer), SCREEN_WIDTH, SCREEN_HEIGHT);
      context?.putImageData(image, 0, 0);
    };
    this.path = 'software';
  }

  /** A canvas keeps its first kind of context for life. */
  private newCanvas(): HTMLCanvasElement {
    const canvas = Object.assign(document.createElement('canvas'), { width: SCREEN_WIDTH, height: SCREEN_HEIGHT });
    this.holder.replaceChildren(canvas);
    this.needsPicture = true;
    return canvas;
  }

  private fit(): void {
    const ratio = devicePixelRatio;
    const { width, height } = this.area.getBoundingClientRect();
    const place = letterbox(Math.round(width * ratio), Math.round(height * ratio));
    // By a transform, since layout would round the place and the size.
    const [across, down] = [place.width / this.holder.offsetWidth, place.height / this.holder.offsetHeight];
    this.holder.style.transform = `scale(${1 / ratio}) translate(${place.x}px, ${place.y}px) scale(${across}, ${down})`;
  }
}
