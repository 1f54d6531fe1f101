import type { Importer } from '../bundler/asset-set.ts';
import { imageImporter } from './images.ts';
import { localeImporter } from './locales.ts';

export const IMPORTERS: readonly Importer[] = [imageImporter, localeImporter];
