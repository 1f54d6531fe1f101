import { Mixer } from '../../audio/mixer.ts';
import { type FirmwarePort, MemoryPort, Section, type SystemEvent, type SystemRequest } from '../../spec/index.ts';
import type { Frame } from '../../video/frame.ts';
import { FrameBuilder } from '../../video/frame-builder.ts';
import { loadPage, type Page } from '../../video/pages.ts';
import type { Cart } from '../cart-file.ts';

/** The firmware cart, with its code as a function of its port. It comes with the console, so it needs no isolation. */
export interface FirmwareImage {
  readonly cart: Omit<Cart, 'code' | 'files' | 'label' | 'sourceMap'>;
  run(port: FirmwarePort): void;
}

/** Runs the firmware, and carries its events and requests. */
export class Firmware {
  readonly mixer: Mixer;
  /** The video page that follows the firmware's own. */
  readonly extraPage: number;
  /** The display list behind `frame`. */
  list: Int32Array = new Int32Array(0);
  /** Goes up whenever the picture changes. */
  version = 0;
  private readonly port: MemoryPort & FirmwarePort;
  private readonly builder: FrameBuilder;
  private readonly requests: string[] = [];
  private lastList = new Int32Array(0);

  constructor(
    private readonly image: FirmwareImage,
    locale: string,
    private readonly onRequest: (request: SystemRequest) => void,
  ) {
    const { pages, sounds, assets } = image.cart;
    const system = { events: [], request: (json: string): void => void this.requests.push(json) };
    this.port = Object.assign(new MemoryPort({ locale, assets, saves: [] }), { system });
    this.builder = new FrameBuilder(pages.map(loadPage));
    this.extraPage = pages.length;
    this.mixer = new Mixer(sounds);
  }

  get frame(): Frame {
    return this.builder.frame;
  }

  /** Whether it shows nothing and has nothing to answer. Over a running game, it then needs no ticks. */
  get isIdle(): boolean {
    return this.frame.primitives === 0 && this.port.system.events.length === 0;
  }

  set locale(locale: string) {
    this.port.locale = locale;
  }

  tell(event: SystemEvent): void {
    this.port.system.events.push(JSON.stringify(event));
  }

  /** Call this again after each change to the page. */
  showExtraPage(page: Page): void {
    this.builder.setPages(this.frame.pages.slice(0, this.extraPage).concat({ ...page }));
    this.version++;
  }

  tick(input: Int32Array): void {
    const { port } = this;
    // Not before it is needed, so that a cart named on the command line starts sooner.
    if (port.onTick === null) this.image.run(port);
    port.beginTick();
    port.input.set(input);
    port.onTick?.();
    this.mixer.command(port.sections[Section.Voices], 0, port.header[Section.Voices]);
    this.takePicture(port.sections[Section.Display], port.header[Section.Display]);
    if (this.requests.length > 0) for (const json of this.requests.splice(0)) this.onRequest(JSON.parse(json));
  }

  private takePicture(words: Int32Array, length: number): void {
    let same = 0;
    while (same < length && words[same] === this.list[same]) same++;
    if (same === length && length === this.list.length) return;
    if (this.lastList.length < length) this.lastList = new Int32Array(length * 2);
    this.lastList.set(words.subarray(0, length));
    this.list = this.lastList.subarray(0, length);
    this.builder.build(words, 0, length);
    this.version++;
  }
}
