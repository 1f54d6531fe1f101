import type { Importer } from '../bundler/asset-set.ts';
import { imageImporter } from './images.ts';

export const IMPORTERS: readonly Importer[] = [imageImporter];
