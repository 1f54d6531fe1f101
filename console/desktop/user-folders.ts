import envPaths, { type Paths } from 'env-paths';

/** Where this system keeps a program's data, settings and caches. */
export const USER_FOLDERS: Paths = envPaths('rgame-console', { suffix: '' });
