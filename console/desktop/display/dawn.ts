// The two Node bindings of Dawn, behind one way to get a device.
import { createRequire } from 'node:module';
import { isEmulated } from '../../video/webgpu/emulators.ts';
import type { SdlWindow } from '../sdl.ts';
import { GPU_PACKAGE, locateNative } from '../setup/native-packages.ts';

/** `direct` is @kmamal/gpu, which presents to the window; `readback` is the webgpu package, which cannot. */
export type GpuPath = 'direct' | 'readback';

/** One way to ask Dawn for an adapter. */
export interface AdapterRecipe {
  readonly path: GpuPath;
  /** Null lets Dawn choose. */
  readonly backend: string | null;
}

export interface WindowSurface {
  getPreferredFormat(): GPUTextureFormat;
  getCurrentTextureView(): GPUTextureView;
  swap(): void;
  resize(): void;
}

export interface DawnBinding {
  create(flags: string[]): GPU;
  destroy?(gpu: GPU): void;
  renderGPUDeviceToWindow?(options: { device: GPUDevice; window: SdlWindow; presentMode: string }): WindowSurface;
}

export interface OpenGpu {
  readonly binding: DawnBinding;
  readonly device: GPUDevice;
  readonly name: string;
  readonly isEmulated: boolean;
  close(): void;
}

/** Dawn crashes when an instance is collected while anything made from it is still about. */
const instances: GPU[] = [];

async function loadBinding(path: GpuPath): Promise<DawnBinding> {
  if (path === 'readback') return import('webgpu');
  const folder = locateNative(GPU_PACKAGE);
  if (folder === null) throw new Error(`${GPU_PACKAGE.name} is not installed`);
  return createRequire(import.meta.url)(folder);
}

export async function openGpu({ path, backend }: AdapterRecipe): Promise<OpenGpu> {
  // Frames are read back, so Mesa needs no window system, and this works where there is none.
  if (backend === 'opengles') process.env.EGL_PLATFORM ??= 'surfaceless';
  const binding = await loadBinding(path);
  const gpu = binding.create(backend ? [`backend=${backend}`] : []);
  instances.push(gpu);
  try {
    const adapter = await gpu.requestAdapter(backend === 'opengles' ? { featureLevel: 'compatibility' } : {});
    if (!adapter) throw new Error('no adapter');
    const device = await adapter.requestDevice();
    const { device: model, description } = adapter.info;
    return {
      binding,
      device,
      name: [model, description].filter(Boolean).join(', '),
      isEmulated: isEmulated(adapter.info),
      close(): void {
        device.destroy();
        binding.destroy?.(gpu);
      },
    };
  } catch (error) {
    binding.destroy?.(gpu);
    throw error;
  }
}
