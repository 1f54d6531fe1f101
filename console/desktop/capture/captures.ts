import path from 'node:path';
import type { CartSession } from '../../machine/cart-session.ts';
import { messageOf } from '../../machine/errors.ts';
import type { Shell } from '../../machine/shell/shell.ts';
import { Section } from '../../spec/index.ts';
import { Chores } from '../chores.ts';
import { notice } from '../command.ts';
import { stampedName, USER_FOLDERS } from '../user-folders.ts';
import { History, type PastTick } from './history.ts';

const CAPTURE_FOLDER = path.join(USER_FOLDERS.data, 'captures');

/** F8 and F9. The game's thread only copies; another draws, encodes and writes. */
export class Captures {
  private readonly chores = new Chores();
  private history = new History();
  private isMakingGif = false;

  constructor(private readonly shell: Shell) {}

  watch(session: CartSession): void {
    const history = (this.history = new History());
    session.lateTaps.push((output, tick) => tick > 0 && history.add(output));
  }

  /** Call these two between ticks. */
  screenshot(): void {
    const output = this.shell.game?.session.output;
    const list = output?.words.slice(output.start(Section.Display), output.end(Section.Display));
    void this.save('png', [{ undo: new Int32Array(0), list: list ?? this.shell.firmware.list.slice() }]);
  }

  gif(): void {
    const ticks = this.shell.game && !this.isMakingGif ? this.history.take() : [];
    if (!ticks.some(({ list }) => list)) return;
    this.isMakingGif = true;
    this.shell.notify('making_gif');
    void this.save('gif', ticks).then(() => (this.isMakingGif = false));
  }

  /** Waits for those that are under way. */
  close(): Promise<void> {
    return this.chores.close();
  }

  private async save(format: 'png' | 'gif', ticks: PastTick[]): Promise<void> {
    const { shell } = this;
    const { pages, tiles } = shell.frame;
    const file = path.join(CAPTURE_FOLDER, stampedName(shell.game?.session.cart.manifest.id ?? 'shelf', format));
    const buffers = ticks.flatMap(({ list }) => (list ? (list.buffer as ArrayBuffer) : []));
    try {
      await this.chores.run(format, [{ pages, tiles: tiles.state, ticks }, file], buffers);
      shell.notify(format === 'png' ? 'screenshot' : 'gif', file);
      notice(`saved ${file}`);
    } catch (error) {
      shell.notify('cannot_capture', messageOf(error));
      notice(messageOf(error));
    }
  }
}
