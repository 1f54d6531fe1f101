import type { PageInfo } from '../spec/index.ts';
import { premultiply } from './pixels.ts';

/** A video page as the cart file holds it. */
export interface StoredPage extends PageInfo {
  readonly rgba: Uint8Array;
}

/** A video page as both renderers read it: one premultiplied word a pixel. */
export interface Page extends PageInfo {
  readonly texels: Int32Array<ArrayBuffer>;
}

export function loadPage({ width, height, rgba }: StoredPage): Page {
  const texels = new Int32Array(width * height);
  new Uint8Array(texels.buffer).set(rgba);
  for (let i = 0; i < texels.length; i++) texels[i] = premultiply(texels[i]);
  return { width, height, texels };
}
