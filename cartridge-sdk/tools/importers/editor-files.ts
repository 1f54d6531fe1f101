import type { Importer } from '../bundler/asset-set.ts';
import { isTable } from './fields.ts';
import { parseJson, readDocument } from './named-files.ts';
import { isAsepriteSheet, readAseprite } from './sheets/aseprite.ts';
import { readMap } from './tiled/map.ts';
import { TiledProject } from './tiled/project.ts';
import { readTiledFile } from './tiled/xml.ts';

/** Tilesets and templates are read when a map names them. */
export const mapImporter: Importer = {
  matches: /\.tm[xj]$/i,
  import(file, assetName, assets, folder): void {
    assets.maps.set(assetName, readMap(TiledProject.of(assets, folder), file, readTiledFile(file, 'map')));
  },
};

/** Both Tiled and Aseprite save `.json`, so the content says whose it is. */
export const jsonImporter: Importer = {
  matches: /\.json$/i,
  import(file, assetName, assets, folder): void {
    const json = parseJson(readDocument(file), file);
    if (!isTable(json)) return;
    if (json.type === 'map' || ('layers' in json && 'tilewidth' in json)) {
      assets.maps.set(assetName, readMap(TiledProject.of(assets, folder), file, json));
    } else if (isAsepriteSheet(json)) {
      assets.sheets.set(assetName, readAseprite(json, file, assets, folder));
    }
  },
};
