import path from 'node:path';
import { type ConsoleOptions, DesktopConsole, Quit } from '../../../console/desktop/desktop-console.ts';
import { USER_FOLDERS } from '../../../console/desktop/user-folders.ts';
import { cartFrom } from '../../../console/machine/cart-file.ts';
import { messageOf, UserError } from '../../../console/machine/errors.ts';
import { FrameStats } from '../../../console/machine/frame-stats.ts';
import { printable } from '../../../console/machine/printable.ts';
import { KEYS } from '../../../console/spec/index.ts';
import { type AssembledCart, assembleCart } from '../bundler/assemble.ts';
import { readConfig } from '../bundler/cart-config.ts';
import { FileCache } from '../bundler/file-cache.ts';
import { ProjectFolder } from '../bundler/project-folder.ts';
import { refreshEditorTypes } from '../types/declarations.ts';
import { findTypeErrors } from '../types/type-check.ts';
import { watchProject } from '../watch-project.ts';
import { DevLauncher } from './dev-launcher.ts';
import { Timeline } from './timeline.ts';

export interface DevOptions extends ConsoleOptions {
  readonly seed?: number;
  readonly saveDir?: string;
  readonly typecheck: boolean;
  readonly inspect?: number;
}

const KEYS_HELP = 'F3 and F4 go back 10 s and 1 s, F5 restarts, F6 pauses, and F7 steps a tick.';
/** The type check and the next process wait this long, so as not to slow the new build on its way to the screen. */
const CHORES_DELAY_MS = 300;

/** Plays a project, and again at the same moment whenever its files change, until the window is closed. */
export async function develop(directory: string, options: DevOptions): Promise<void> {
  const folder = new ProjectFolder(directory);
  // A folder that is no project at all is refused; any other mistake can be mended while the window is open.
  if (!folder.find('cart.yml')) readConfig(folder);
  const saveFolder = options.saveDir ?? path.join(USER_FOLDERS.data, 'dev-saves');
  const launcher = new DevLauncher({ seed: options.seed, saveFolder }, folder.root, options.inspect);
  const watcher = await watchProject(folder.root, (name) => /^test(?:\/|$)/i.test(name));
  let machine: DesktopConsole | null = null;
  try {
    launcher.warmUp();
    machine = await DesktopConsole.open(launcher, { ...options, exits: ['quit'] });
    const timeline = new Timeline(machine.shell, launcher);
    const builder = new Builder(folder.root, options, machine, timeline, launcher);
    machine.onFrame = (): void => timeline.advance();
    machine.shell.onReset = (): void => timeline.restart();
    machine.input.hotkeys
      .set(KEYS.KEY_F3, () => timeline.rewind(10))
      .set(KEYS.KEY_F4, () => timeline.rewind(1))
      .set(KEYS.KEY_F5, () => timeline.restart())
      .set(KEYS.KEY_F6, () => timeline.togglePause())
      .set(KEYS.KEY_F7, () => timeline.step());
    console.log(KEYS_HELP);
    await builder.build();
    const rebuilding = (async (): Promise<never> => {
      for (;;) await watcher.changed().then(() => builder.build());
    })();
    await Promise.race([machine.run(new FrameStats()), rebuilding]).finally(() => builder.stop());
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
    // A crash on the way is part of the work.
    process.exitCode = 0;
  } finally {
    await watcher.close();
    await machine?.close();
    await launcher.close();
  }
}

class Builder {
  private readonly cache = new FileCache();
  private builds = 0;
  private chores: NodeJS.Timeout | undefined;
  private isStopped = false;

  constructor(
    private readonly root: string,
    private readonly options: DevOptions,
    private readonly machine: DesktopConsole,
    private readonly timeline: Timeline,
    private readonly launcher: DevLauncher,
  ) {}

  async build(): Promise<void> {
    const start = performance.now();
    const build = ++this.builds;
    clearTimeout(this.chores);
    try {
      const cart = await assembleCart(this.root, this.cache);
      this.timeline.load(cartFrom(cart.manifest, cart.files));
      this.report('build', null);
      for (const warning of cart.warnings) console.error(`warning: ${printable(warning)}`);
      console.log(`Built in ${Math.round(performance.now() - start)} ms`);
      if (!this.isStopped) this.chores = setTimeout(() => this.followUp(cart, build), CHORES_DELAY_MS);
    } catch (error) {
      this.reportError(error);
    }
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.chores);
  }

  private async followUp(cart: AssembledCart, build: number): Promise<void> {
    this.launcher.warmUp();
    try {
      refreshEditorTypes(cart);
      const errors = this.options.typecheck ? await findTypeErrors(cart) : null;
      if (errors !== null && build === this.builds) this.report('types', errors);
    } catch (error) {
      this.reportError(error);
    }
  }

  /** A file may vanish while it is being read, when an editor is saving it. */
  private reportError(error: unknown): void {
    if (!(error instanceof UserError) && !(error instanceof Error && 'syscall' in error)) throw error;
    this.report('build', messageOf(error));
  }

  private report(kind: 'build' | 'types', message: string | null): void {
    if (message !== null) console.error(printable(message));
    this.machine.shell.firmware.tell({ type: 'problem', kind, message });
  }
}
