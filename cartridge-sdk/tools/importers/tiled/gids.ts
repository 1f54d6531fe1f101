import { UserError } from '../../../../console/machine/errors.ts';
import type { MapEntry } from '../../../util/tile-index.ts';
import type { Picture } from '../../bundler/pictures.ts';
import type { ProjectFile } from '../../bundler/project-folder.ts';
import type { TiledProject } from './project.ts';
import { MAX_GID, type TilesetUse } from './schema.ts';
import type { Tileset } from './tileset.ts';

export interface UsedTile {
  readonly tileset: Tileset;
  readonly id: number;
  readonly picture: Picture;
}

/** How one map numbers the tiles of its tilesets. */
export class Gids {
  private readonly ranges: { readonly first: number; readonly tileset: Tileset }[];

  constructor(
    project: TiledProject,
    private readonly file: ProjectFile,
    uses: readonly TilesetUse[],
  ) {
    this.ranges = uses
      .map((use) => ({ first: use.firstgid, tileset: project.tileset(file, use) }))
      .sort((a, b) => a.first - b.first);
  }

  /** One more than the highest gid. */
  get end(): number {
    const last = this.ranges.at(-1);
    const end = last ? last.first + last.tileset.entry.pictures.length : 1;
    if (end > MAX_GID + 1)
      throw new UserError(`${this.file.name}: has more than ${MAX_GID} tile ids. Remove a tileset`);
    return end;
  }

  get tilesets(): MapEntry['tilesets'] {
    return this.ranges.map(({ first, tileset }) => [first, tileset.index]);
  }

  /** Where a tileset starts. One that only a template uses is added at the end. */
  firstOf(tileset: Tileset): number {
    const known = this.ranges.find((range) => range.tileset === tileset);
    if (known) return known.first;
    const first = this.end;
    this.ranges.push({ first, tileset });
    return first;
  }

  /** Makes sure that a tile is packed. `place` names what uses it. */
  use(gid: number, place: string): UsedTile {
    const range = this.ranges.findLast(({ first }) => first <= gid);
    const picture = range?.tileset.use(gid - range.first);
    if (range && picture) return { tileset: range.tileset, id: gid - range.first, picture };
    const cause = range
      ? `tileset '${range.tileset.entry.name}' has no tile ${gid - range.first}`
      : 'no tileset has it';
    throw new UserError(`${place} has the tile id ${gid}, but ${cause}. Erase it, or restore the tileset`);
  }
}
