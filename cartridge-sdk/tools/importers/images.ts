import type { Importer } from '../bundler/asset-set.ts';
import { ImageTooLarge, readPng } from '../bundler/png.ts';

export const imageImporter: Importer = {
  matches: /\.png$/i,
  import(file, assetName, { images, atlas, pictures }): void {
    try {
      const placement = atlas.add(file.name, readPng(file));
      images.set(assetName.replace(/png$/i, 'png'), placement);
      pictures.share(file, placement);
    } catch (error) {
      if (!(error instanceof ImageTooLarge)) throw error;
      pictures.unclaimed.set(file.name, error);
    }
  },
};
