// What `rgame-console/testing` is anywhere but under the runner.
import type * as api from './api.ts';

function refuse(): never {
  throw new Error("rgame-console/testing needs the cart's own realm. Run these tests with `rgame-cart test`");
}

export const { boot, mount, test, suite, assert } = new Proxy({} as typeof api, { get: () => refuse });
