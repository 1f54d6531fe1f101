import { createHash } from 'node:crypto';
import type { CartSession } from './cart-session.ts';

/** What `--hash` prints: the SHA-256 of everything that the watched sessions put out. */
export class RunHash {
  private readonly hash = createHash('sha256');

  watch(session: CartSession): void {
    session.taps.push((output) => this.hash.update(new Uint8Array(output.words.buffer, 0, output.length * 4)));
  }

  digest(): string {
    return this.hash.digest('hex');
  }
}
