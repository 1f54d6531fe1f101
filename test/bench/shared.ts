import { png, run } from '../support/carts.ts';

/** A cut-out disc. */
export const disc = (size) =>
  png(size, size, (x, y) => {
    const isInside = Math.hypot(x + 0.5 - size / 2, y + 0.5 - size / 2) < size / 2;
    return [(x * 256) / size, (y * 256) / size, 200, isInside ? 255 : 0];
  });

export const lastJson = (stdout) => JSON.parse(stdout.trim().split('\n').at(-1));

export async function consoleStats(cart, args, env = {}) {
  const { status, stdout, stderr } = await run('rgame-console', [cart, '--stats', ...args], { env });
  if (status !== 0) throw new Error(stderr);
  return lastJson(stdout);
}

/** Runs the contenders in turn, several times over, and answers each one's median. */
export async function medians(contenders, rounds = 3) {
  const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, measure] of Object.entries(contenders)) times[name].push(await measure());
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, all.sort((a, b) => a - b)[rounds >> 1]]));
}
