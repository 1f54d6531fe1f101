import type { SoundInfo } from '../../../console/spec/index.ts';
import type { TranslationTable } from '../../util/asset-index.ts';
import type { MapEntry, SheetEntry } from '../../util/tile-index.ts';
import { Atlas, type Placement } from './atlas.ts';
import { FileCache } from './file-cache.ts';
import { type Picture, Pictures } from './pictures.ts';
import type { ProjectFile, ProjectFolder } from './project-folder.ts';
import { TileStore } from './tile-store.ts';

export interface EncodedSound {
  readonly info: SoundInfo;
  readonly bytes: Uint8Array;
}

/** What the importers have gathered for one cart. */
export class AssetSet {
  readonly atlas: Atlas = new Atlas();
  readonly images: Map<string, Placement> = new Map();
  readonly pictures: Pictures = new Pictures(this.atlas);
  readonly tiles: TileStore = new TileStore();
  readonly maps: Map<string, MapEntry<Picture>> = new Map();
  readonly sheets: Map<string, SheetEntry<Picture>> = new Map();
  readonly locales: Map<string, TranslationTable> = new Map();
  readonly sounds: Map<string, EncodedSound> = new Map();
  readonly warnings: string[] = [];

  constructor(readonly cache: FileCache = new FileCache()) {}
}

/** One kind of asset. */
export interface Importer {
  /** Tested against the file's path below `assets/`. */
  readonly matches: RegExp;
  import(file: ProjectFile, assetName: string, into: AssetSet, folder: ProjectFolder): Promise<void> | void;
}
