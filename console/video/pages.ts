import type { PageInfo } from '../spec/index.ts';

/** A video page as the cart file holds it. */
export interface StoredPage extends PageInfo {
  readonly rgba: Uint8Array;
}

/** The same bytes as one word a pixel, not premultiplied. Each renderer makes a copy in the form that it needs. */
export interface Page extends PageInfo {
  readonly texels: Int32Array;
}

export function loadPage({ width, height, rgba }: StoredPage): Page {
  return { width, height, texels: new Int32Array(rgba.buffer, rgba.byteOffset, width * height) };
}
