import path from 'node:path';
import { watch } from 'chokidar';
import { isClutter } from './bundler/project-folder.ts';

/** An editor may write a file in several steps. */
const QUIET_MS = 25;
/** What the tools themselves write, and what is never part of a cart. */
const NOT_SOURCE = /^node_modules$|\.(?:rgc|zip|html|diff\.png)$/i;

export interface ProjectWatcher {
  /** Resolves when a file has changed since the last call resolved. */
  changed(): Promise<void>;
  close(): Promise<void>;
}

export async function watchProject(
  root: string,
  isIgnored: (name: string) => boolean = () => false,
): Promise<ProjectWatcher> {
  let hasChanged = false;
  let wake = (): void => {};
  let quiet: NodeJS.Timeout | undefined;
  const ignored = (file: string): boolean => {
    const name = path.relative(root, file).split(path.sep);
    return name.some((part) => isClutter(part) || NOT_SOURCE.test(part)) || isIgnored(name.join('/'));
  };
  const watcher = watch(root, { ignored, ignoreInitial: true, atomic: false });
  const note = (): void => {
    clearTimeout(quiet);
    quiet = setTimeout(() => {
      hasChanged = true;
      wake();
    }, QUIET_MS);
  };
  // The plain events pass over a second change within 50 ms of the first, which the raw ones do not.
  watcher.on('all', note).on('raw', (_, name) => !ignored(path.resolve(root, name ?? '')) && note());
  await new Promise<void>((resolve, reject) => watcher.on('ready', resolve).on('error', reject));
  return {
    async changed(): Promise<void> {
      if (!hasChanged) await new Promise<void>((resolve) => (wake = resolve));
      hasChanged = false;
    },
    close(): Promise<void> {
      clearTimeout(quiet);
      return watcher.close();
    },
  };
}
