import { existsSync } from 'node:fs';
import type { InputSink } from '../machine/input-latch.ts';
import { printableLine } from '../machine/printable.ts';
import { BUTTON_POINTER_FIRST, KEYBOARD, KEYS, SCREEN_HEIGHT, SCREEN_WIDTH } from '../spec/index.ts';
import { letterbox, type Rectangle } from '../video/letterbox.ts';
import { addPadMappings } from './pad-mappings.ts';
import { Pads } from './pads.ts';
import type { Sdl, SdlWindow } from './sdl.ts';

/** How often the window is served while the cart is too slow to ask. */
const IDLE_POLL_MS = 50;
/** The most of the display that a new window takes. */
const DISPLAY_SHARE = 0.85;
const GPU_DEVICE_FILES = ['/dev/dri', '/dev/nvidiactl', '/dev/dxg'];

export const CONSOLE_TITLE = 'rgame-console';

export interface WindowOptions {
  readonly scale?: number;
  readonly fullscreen?: boolean;
  readonly uncapped?: boolean;
}

/** The window, and the keyboard, pointer and pads that feed the cart. */
export class Desktop {
  /** Where the screen lies in the window, in the window's pixels. */
  place: Rectangle = letterbox(SCREEN_WIDTH, SCREEN_HEIGHT);
  /** Set on each resize, for whoever draws to clear. */
  wasResized = false;
  /** Set when the window has lost its picture, for whoever would otherwise leave it be. */
  needsPicture = true;
  onQuit: () => void = () => {};
  onDrop: (file: string) => void = () => {};
  private title = CONSOLE_TITLE;
  private window: SdlWindow | null = null;
  private isFullscreen: boolean;
  private readonly pads: Pads;
  private readonly idlePolling = setInterval(() => this.poll(), IDLE_POLL_MS);

  constructor(
    readonly sdl: Sdl,
    private readonly input: InputSink,
    readonly options: WindowOptions,
  ) {
    addPadMappings(sdl.api.controller);
    this.isFullscreen = options.fullscreen ?? false;
    this.pads = new Pads(sdl.api.controller, input);
  }

  /** A window takes either pixels or WebGPU for life, so changing over replaces it with one in the same place. */
  openWindow(webgpu: boolean): SdlWindow {
    const old = this.window;
    if (old?.webgpu === webgpu) return old;
    const scale = this.options.scale ?? this.largestScale();
    const window = this.sdl.api.video.createWindow({
      title: this.title,
      width: SCREEN_WIDTH * scale,
      height: SCREEN_HEIGHT * scale,
      ...(old && !this.isFullscreen && { x: old.x, y: old.y, width: old.width, height: old.height }),
      resizable: true,
      fullscreen: this.isFullscreen,
      webgpu,
      // With no GPU, SDL's "accelerated" path is an emulated OpenGL, and slower than its plain one.
      accelerated: hasGpu(),
      vsync: hasGpu() && !this.options.uncapped,
    });
    old?.destroy();
    this.input.releaseAll(KEYBOARD);
    this.window = window;
    this.listen(window);
    this.fit(window);
    this.sdl.stopOwnPolling();
    return window;
  }

  setTitle(title: string): void {
    this.title = printableLine(title);
    this.window?.setTitle(this.title);
  }

  setFullscreen(isFullscreen: boolean): void {
    try {
      this.window?.setFullscreen(isFullscreen);
      this.isFullscreen = isFullscreen;
    } catch {
      // The window manager refused. An exception from a listener would end all polling.
    }
  }

  /** The letters and signs that this keyboard's layout puts on its keys. */
  keyNames(): Record<number, string> {
    const names = Object.values(KEYS).map((id) => [id, this.sdl.api.keyboard.getKey(id as never) ?? '']);
    return Object.fromEntries(names.filter(([, name]) => /^\S$/u.test(String(name))));
  }

  poll(): void {
    this.sdl.poll();
    this.pads.update();
    this.idlePolling.refresh();
  }

  close(): void {
    clearInterval(this.idlePolling);
    this.pads.close();
    this.window?.destroy();
    this.sdl.stopOwnPolling();
  }

  private largestScale(): number {
    const { width, height } = this.sdl.api.video.displays[0].usable;
    return Math.max(1, Math.floor(DISPLAY_SHARE * Math.min(width / SCREEN_WIDTH, height / SCREEN_HEIGHT)));
  }

  private fit(window: SdlWindow): void {
    this.place = letterbox(window.pixelWidth, window.pixelHeight);
    this.wasResized = this.needsPicture = true;
  }

  private listen(window: SdlWindow): void {
    const { input } = this;
    const movePointer = ({ x, y }: { x: number; y: number }): void => {
      const { place } = this;
      const density = window.pixelWidth / window.width;
      input.movePointer(
        ((x * density - place.x) * SCREEN_WIDTH) / place.width,
        ((y * density - place.y) * SCREEN_HEIGHT) / place.height,
      );
    };
    const setPointerButton = (event: { x: number; y: number; button: number }, isDown: boolean): void => {
      movePointer(event);
      input.setButton(KEYBOARD, BUTTON_POINTER_FIRST + event.button - 1, isDown);
    };
    window.on('keyDown', ({ scancode, repeat }) => repeat || input.setButton(KEYBOARD, scancode, true));
    window.on('keyUp', ({ scancode }) => input.setButton(KEYBOARD, scancode, false));
    window.on('mouseMove', movePointer);
    window.on('mouseButtonDown', (event) => setPointerButton(event, true));
    window.on('mouseButtonUp', (event) => setPointerButton(event, false));
    window.on('leave', () => input.setPresent(KEYBOARD, false));
    window.on('blur', () => input.releaseAll(KEYBOARD));
    window.on('resize', () => this.fit(window));
    window.on('expose', () => (this.needsPicture = true));
    window.on('dropFile', ({ file }) => this.onDrop(file));
    window.on('beforeClose', ({ prevent }) => {
      prevent();
      this.onQuit();
    });
  }
}

function hasGpu(): boolean {
  return process.platform !== 'linux' || GPU_DEVICE_FILES.some(existsSync);
}
