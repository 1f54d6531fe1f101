import type { TranslationTable } from '../../util/asset-index.ts';
import { Atlas, type Placement } from './atlas.ts';
import type { ProjectFile } from './project-folder.ts';

/** What the importers have gathered for one cart. */
export class AssetSet {
  readonly atlas: Atlas = new Atlas();
  readonly images: Map<string, Placement> = new Map();
  readonly locales: Map<string, TranslationTable> = new Map();
  readonly warnings: string[] = [];
}

/** One kind of asset. */
export interface Importer {
  /** Tested against the file's path below `assets/`. */
  readonly matches: RegExp;
  import(file: ProjectFile, assetName: string, into: AssetSet): void;
}
