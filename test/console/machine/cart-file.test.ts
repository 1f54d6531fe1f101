import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { unzipSync, zipSync } from 'fflate';
import { readCart } from '../../../console/machine/cart-file.ts';
import { UserError } from '../../../console/machine/errors.ts';
import { handMade } from '../../support/carts.ts';
import { test } from '../../support/test.ts';

const bytesOf = async (...args) => readFileSync(await handMade('rgame.onTick = () => {};', ...args));
const good = await bytesOf({ pages: [{ width: 2, height: 1 }] }, { 'pages/0.rgba': new Uint8Array(8).fill(7) });
const contents = ({ manifest, code, assets, pages }) => ({ manifest, code, assets, pages });
const refused = (bytes, message) =>
  assert.throws(
    () => readCart(bytes),
    (error) => error instanceof UserError && message.test(error.message),
  );

test('a cart reads back as it was written', async () => {
  const { manifest, code, pages } = readCart(good);
  assert.deepEqual([manifest.id, code, [...pages[0].rgba]], ['test', 'rgame.onTick = () => {};', Array(8).fill(7)]);
});

test('a cart cut anywhere is refused, and a flipped bit never changes what is read', async () => {
  const original = contents(readCart(good));
  for (let at = 0; at < good.length; at++) {
    await refused(good.subarray(0, at), /./);
    const flipped = Uint8Array.from(good).map((byte, i) => (i === at ? byte ^ (1 << (at % 8)) : byte));
    const result = await Promise.resolve(flipped)
      .then(readCart)
      .then(contents, (error) => error);
    if (!(result instanceof UserError)) assert.deepEqual(result, original, `byte ${at}`);
  }
});

test('a newer version asks for a newer console, whatever else has changed', async () => {
  await refused(await bytesOf({ spec: 2, pages: 'other' }), /needs a newer console/);
  await refused(await bytesOf({ format: 2 }), /needs a newer console/);
});

test('a manifest that breaks the rules is refused', async () => {
  for (const id of ['../up', 'Test', 'con', '']) await refused(await bytesOf({ id }), /manifest is not valid \(id/);
  await refused(await bytesOf({ pages: [{ width: 4096, height: 1 }] }), /pages.0.width/);
  await refused(await bytesOf({ pages: [{ width: 2, height: 2 }] }, { 'pages/0.rgba': 'abc' }), /page 0 is not 2×2/);
});

test('a changed file fails its checksum, and one that is no part of a cart is refused, whatever its checksum', async () => {
  await refused(zipSync({ ...unzipSync(good), 'main.js': new Uint8Array(3) }), /does not match its checksum/);
  for (const name of ['extra', '../main.js', '/etc/a', 'pages/0.rgba', '..\\a'])
    await refused(await bytesOf({}, { [name]: 'a' }), /is no part of a cart/);
});

test('declared sizes are not trusted', async () => {
  const withSize = (size, name) => {
    const zip = Buffer.from(zipSync({ ...unzipSync(good), [name]: new Uint8Array(2 << 20) }));
    zip.writeUInt32LE(size, zip.lastIndexOf(name) - 46 + 24);
    return zip;
  };
  await refused(withSize(2 ** 31, 'main.js'), /unpacks to more than 256 MiB/);
  await refused(withSize(10, 'main.js'), /not the size it claims/);
  await refused(withSize(3 << 20, 'main.js'), /not the size it claims/);
  await refused(withSize(2 << 20, 'manifest.json'), /manifest\.json is too large/);
});
