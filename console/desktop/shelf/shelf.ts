import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { messageOf } from '../../machine/errors.ts';
import type { Firmware } from '../../machine/shell/firmware.ts';
import { builtFile } from '../../package-paths.ts';
import { LABEL_HEIGHT, LABEL_WIDTH, type LabelRegion } from '../../spec/index.ts';
import type { Page } from '../../video/pages.ts';
import { Chores } from '../chores.ts';
import { USER_FOLDERS } from '../user-folders.ts';
import { listCarts, type ListedCart } from './list-carts.ts';

export const LIBRARY_FOLDER: string = path.join(USER_FOLDERS.data, 'carts');

/** The labels in view and next to it share one video page, in a column. */
const SLOTS = 12;
const SLOT_TEXELS = LABEL_WIDTH * LABEL_HEIGHT;

/** The carts that the boot menu shows. A cart is read whole, for its label and to check it, as it comes into view. */
export class Shelf {
  /** Carts from elsewhere that have been played since the console started. */
  readonly guests: Set<string> = new Set();
  /** Resolves when all that was asked for has been told. */
  settled: Promise<void> = Promise.resolve();
  private carts: readonly ListedCart[] = [];
  private wanted: readonly number[] = [];
  private readonly slots = new Int32Array(SLOTS);
  private readonly page: Page = {
    width: LABEL_WIDTH,
    height: LABEL_HEIGHT * SLOTS,
    texels: new Int32Array(SLOT_TEXELS * SLOTS),
  };
  private readonly chores = new Chores();

  constructor(
    private readonly firmware: Firmware,
    private readonly folders: readonly string[],
  ) {}

  fileOf(cart: number): string | undefined {
    return this.carts[cart]?.file;
  }

  list(recent: readonly string[]): void {
    this.wanted = [];
    this.settled = this.settled.then(async () => {
      // Made, so that a player who goes looking for it finds it.
      await mkdir(LIBRARY_FOLDER, { recursive: true }).catch(() => {});
      this.carts = await listCarts([builtFile('carts'), LIBRARY_FOLDER, ...this.folders], [...this.guests], recent);
      this.wanted = [];
      this.slots.fill(-1);
      const carts = this.carts.map(({ title, author, players, problem }) => ({ title, author, players, problem }));
      this.firmware.tell({ type: 'carts', carts, library: LIBRARY_FOLDER });
    });
  }

  look(carts: readonly number[]): void {
    this.wanted = carts.slice(0, SLOTS);
    this.settled = this.settled.then(async () => {
      for (let cart; (cart = this.nextWanted()) !== undefined;) await this.loadLabel(cart);
    });
  }

  async close(): Promise<void> {
    this.wanted = [];
    await this.settled;
    await this.chores.close();
  }

  private nextWanted(): number | undefined {
    return this.wanted.find((cart) => this.carts[cart]?.id !== undefined && !this.slots.includes(cart));
  }

  private async loadLabel(cart: number): Promise<void> {
    const slot = this.slots.findIndex((holder) => !this.wanted.includes(holder));
    this.slots[slot] = cart;
    try {
      const label = await this.chores.run('label', [this.carts[cart].file]);
      this.firmware.tell({ type: 'label', cart, slot, region: label && this.place(label, slot) });
    } catch (error) {
      this.firmware.tell({ type: 'label', cart, slot, region: null, problem: messageOf(error) });
    }
  }

  private place({ width, height, texels }: Page, slot: number): LabelRegion {
    for (let y = 0; y < height; y++)
      this.page.texels.set(texels.subarray(y * width, (y + 1) * width), slot * SLOT_TEXELS + y * LABEL_WIDTH);
    this.firmware.showExtraPage(this.page);
    return [this.firmware.extraPage, 0, slot * LABEL_HEIGHT, width, height];
  }
}
