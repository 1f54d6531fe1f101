import envPaths, { type Paths } from 'env-paths';

/** Where this system keeps a program's data, settings and caches. */
export const USER_FOLDERS: Paths = envPaths('rgame-console', { suffix: '' });

/** A file's name that sorts by the local time, and that every system allows. */
export function stampedName(stem: string, extension: string): string {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return `${stem}-${local.toISOString().slice(0, -1).replace(/[T:.]/g, '-')}.${extension}`;
}
