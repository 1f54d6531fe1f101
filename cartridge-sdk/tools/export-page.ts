import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { FIXED_TIME } from '../../console/machine/archive.ts';
import { builtFile } from '../../console/package-paths.ts';
import type { Manifest } from '../../console/spec/index.ts';

const asText = (text: string): string =>
  text.replace(/[&<>"'\p{Cc}]/gu, (character) => `&#${character.charCodeAt(0)};`);

/** Fills a page's `{{blanks}}` in one pass, so that nothing which goes in is taken for a blank itself. */
export function fillBlanks(page: string, blanks: Readonly<Record<string, string>>): string {
  return page.replace(/\{\{(\w+)\}\}/g, (whole, name) => (Object.hasOwn(blanks, name) ? blanks[name] : whole));
}

/** One page that plays the cart; or a zip with it as index.html, which is what game sites take. */
export function exportPage({ title, author = '' }: Manifest, cart: Uint8Array, asZip: boolean): Uint8Array {
  const blanks = { title: asText(title), author: asText(author), cart: Buffer.from(cart).toString('base64') };
  const page = Buffer.from(fillBlanks(readFileSync(builtFile('player.html'), 'utf8'), blanks));
  return asZip ? zipSync({ 'index.html': page }, { mtime: FIXED_TIME }) : page;
}
