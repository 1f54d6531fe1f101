import type { Importer } from '../bundler/asset-set.ts';
import { jsonImporter, mapImporter } from './editor-files.ts';
import { imageImporter } from './images.ts';
import { localeImporter } from './locales.ts';
import { gridSheetImporter } from './sheets/grid.ts';
import { soundImporter } from './sounds/index.ts';

/** They run in this order. Images come first, so that maps and sheets can share their video memory. */
export const IMPORTERS: readonly Importer[] = [
  imageImporter,
  localeImporter,
  mapImporter,
  jsonImporter,
  gridSheetImporter,
  soundImporter,
];
