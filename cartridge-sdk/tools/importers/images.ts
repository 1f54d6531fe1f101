import type { Importer } from '../bundler/asset-set.ts';
import { readPng } from '../bundler/png.ts';

export const imageImporter: Importer = {
  matches: /\.png$/i,
  import(file, assetName, { images, atlas }): void {
    images.set(assetName.replace(/png$/i, 'png'), atlas.add(file.name, readPng(file)));
  },
};
