import { messageOf, UserError } from '../../machine/errors.ts';
import type { Frame } from '../../video/frame.ts';
import { notice } from '../command.ts';
import type { FrameStats } from '../../machine/frame-stats.ts';
import type { RendererChoice } from './choose-path.ts';
import { type AdapterRecipe, type GpuPath, type OpenGpu, openGpu } from './dawn.ts';
import { gpuOutput, type Output, softwareOutput, type WindowHost } from './outputs.ts';

/** Shows a cart's frames. When the GPU fails in play, the software renderer takes over and the game goes on. */
export class Screen {
  path: GpuPath | 'software' = 'software';
  private output: Output | null = null;
  private gpu: OpenGpu | null = null;
  private gpuFailure: string | null = null;

  constructor(private readonly host: WindowHost | null) {}

  /** Takes the first of the recipes that works, and else the software renderer, unless the GPU was asked for. */
  async open(recipes: readonly AdapterRecipe[], choice: RendererChoice, open: typeof openGpu = openGpu): Promise<void> {
    const causes = [];
    for (const recipe of recipes) {
      try {
        this.gpu = await open(recipe);
        if (choice === 'auto' && this.gpu.isEmulated) throw new Error('it is emulated');
        return this.useGpu(this.gpu, recipe.path);
      } catch (error) {
        this.closeGpu();
        causes.push(messageOf(error));
      }
    }
    if (choice === 'gpu')
      throw new UserError(`the GPU did not start (${causes.join('; ')}). Run \`rgame-console doctor\``);
    this.currentOutput();
  }

  async show(frame: Frame, stats: FrameStats, overlay: Frame | null = null): Promise<void> {
    const output = this.currentOutput();
    try {
      const start = performance.now();
      const drawing = output.draw(frame, overlay);
      if (drawing) await drawing;
      const drawn = performance.now();
      output.present();
      stats.drawMs += drawn - start;
      stats.presentMs += performance.now() - drawn;
    } catch (error) {
      this.noteGpuFailure(error);
    }
  }

  async capture(frame: Frame): Promise<Uint8Array> {
    const output = this.currentOutput();
    try {
      return await output.capture(frame);
    } catch (error) {
      this.noteGpuFailure(error);
      return this.capture(frame);
    }
  }

  close(): void {
    this.closeGpu();
    this.host?.close();
  }

  private useGpu(gpu: OpenGpu, path: GpuPath): void {
    this.output = gpuOutput(gpu, path === 'direct', this.host);
    this.path = path;
    void gpu.device.lost.then(({ message }) => {
      if (this.gpu === gpu) this.gpuFailure ??= message;
    });
  }

  private noteGpuFailure(error: unknown): void {
    if (this.gpu === null) throw error;
    this.gpuFailure ??= messageOf(error);
  }

  private currentOutput(): Output {
    if (this.gpuFailure !== null) {
      notice(`the GPU was lost (${this.gpuFailure.trim()}); playing on with the software renderer`);
      this.closeGpu();
    }
    return (this.output ??= softwareOutput(this.host));
  }

  private closeGpu(): void {
    const { gpu } = this;
    this.gpu = this.output = this.gpuFailure = null;
    this.path = 'software';
    gpu?.close();
  }
}
