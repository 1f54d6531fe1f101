import { pathToFileURL } from 'node:url';
import { Launcher, type LaunchOptions } from '../../../console/desktop/launcher.ts';
import type { Cart } from '../../../console/machine/cart-file.ts';
import type { TickInput } from '../../../console/machine/cart-session.ts';
import { IsolatedCart } from '../../../console/machine/process/isolated-cart.ts';
import type { Replay } from '../../../console/machine/replay/replay.ts';
import { ReplayInput } from '../../../console/machine/replay/replay-input.ts';
import type { Game } from '../../../console/machine/shell/shell.ts';
import { SDK_SOURCE_PREFIX } from '../../../console/spec/index.ts';

/** Starts a cart afresh, or on the input of an earlier run, which the new build need not match. */
export class DevLauncher extends Launcher {
  /** For the next launch alone. */
  past: Replay | null = null;
  /** What the running game follows until it is handed over to the player. */
  following: ReplayInput | null = null;
  isQuiet: () => boolean = () => false;

  constructor(
    options: LaunchOptions,
    private readonly root: string,
    private readonly inspectorPort: number | undefined,
  ) {
    super(options);
  }

  /** Only one process at a time can have the inspector's port. */
  override warmUp(): void {
    if (this.inspectorPort === undefined) super.warmUp();
  }

  override async launch(cart: Cart, live: TickInput): Promise<Game> {
    const { past } = this;
    this.past = null;
    this.following = past && new ReplayInput(past, live);
    const debuggable = this.inspectorPort === undefined ? cart : withSourceMap(cart, this.root);
    if (!past) return super.launch(debuggable, live);
    // The saves go back to how that run found them, and it writes them again on its way.
    const saves = await this.openSaves(cart.manifest.id);
    const before = new Map(past.saves);
    for (const name of new Set([...saves.current.keys(), ...before.keys()])) {
      if (saves.current.get(name) !== before.get(name)) saves.store(name, before.get(name) ?? '');
    }
    const session = this.startSession(debuggable, past.seed, this.following ?? live, saves);
    return { session, close: () => session.stop() };
  }

  /** The run is still here to be rewound, so no replay is left behind. */
  override async keepCrash(): Promise<null> {
    return null;
  }

  protected override newRunner(): IsolatedCart {
    return new IsolatedCart(this.inspectorPort);
  }

  protected override log(lines: readonly string[]): void {
    if (!this.isQuiet()) super.log(lines);
  }
}

function withSourceMap(cart: Cart, root: string): Cart {
  const map = JSON.parse(cart.sourceMap ?? '{}');
  const base = pathToFileURL(`${root}/`);
  const sources = map.sources.map((source: string) =>
    source.startsWith(SDK_SOURCE_PREFIX) ? source : new URL(source, base).href,
  );
  const inlined = Buffer.from(JSON.stringify({ ...map, sources })).toString('base64');
  return { ...cart, code: `${cart.code}\n//# sourceMappingURL=data:application/json;base64,${inlined}\n` };
}
