import type { Port } from '../../console/spec/index.ts';
import type { AssetIndex } from '../util/asset-index.ts';
import type { FontName, ImagePath, MapPath, SheetPath, SoundPath } from '../util/asset-names.ts';
import { consolePort } from '../util/console-port.ts';
import { suggest } from '../util/suggest.ts';
import { Sound } from './audio/sound.ts';
import { Image } from './drawing/image.ts';
import { Font } from './text/font.ts';
import { SpriteSheet } from './tiles/sprite-sheet.ts';
import { TileMap } from './tiles/tile-map.ts';

const NO_ASSETS: AssetIndex = {
  players: 1,
  images: {},
  fonts: {},
  defaultLocale: 'en',
  locales: {},
  tilesets: [],
  maps: {},
  sheets: {},
  sounds: {},
};

/** Makes each asset of one kind on first use, and the same one after that. */
class Shelf<Entry, Asset> {
  private readonly made = new Map<string, Asset>();

  constructor(
    private readonly kind: string,
    private readonly entries: Readonly<Record<string, Entry>>,
    private readonly make: (entry: Entry, name: string) => Asset,
  ) {}

  get(name: string): Asset {
    return this.made.get(name) ?? this.load(name);
  }

  private load(name: string): Asset {
    const key = String(name).normalize();
    if (!Object.hasOwn(this.entries, key)) {
      throw new RangeError(`the cart has no ${this.kind} '${name}'. ${suggest(key, Object.keys(this.entries))}`);
    }
    const asset = this.made.get(key) ?? this.make(this.entries[key], key);
    this.made.set(key, asset).set(name, asset);
    return asset;
  }
}

class Library {
  readonly index: AssetIndex;
  readonly images: Shelf<AssetIndex['images'][string], Image>;
  readonly fonts: Shelf<AssetIndex['fonts'][string], Font>;
  readonly maps: Shelf<AssetIndex['maps'][string], TileMap>;
  readonly sheets: Shelf<AssetIndex['sheets'][string], SpriteSheet>;
  readonly sounds: Shelf<AssetIndex['sounds'][string], Sound>;

  constructor(readonly port: Port) {
    this.index = { ...NO_ASSETS, ...JSON.parse(port.assets) };
    this.images = new Shelf('image', this.index.images, (region) => new Image(...region));
    this.fonts = new Shelf('font', this.index.fonts, (entry) => new Font(entry));
    this.maps = new Shelf('tile map', this.index.maps, (entry) => new TileMap(entry, this.index.tilesets, port));
    this.sheets = new Shelf('sprite sheet', this.index.sheets, (entry) => new SpriteSheet(entry));
    this.sounds = new Shelf('sound', this.index.sounds, (entry, name) => new Sound(name, entry));
  }
}

let loaded: Library | null = null;

function library(): Library {
  if (loaded?.port !== consolePort()) loaded = new Library(consolePort());
  return loaded;
}

export function assetIndex(): AssetIndex {
  return library().index;
}

/** What the bundler packed. An unknown name throws. */
export const assets = {
  /** By its path below `assets/`, such as `'ships/scout.png'`. */
  image(path: ImagePath): Image {
    return library().images.get(path);
  },

  /** A Tiled map by its path below `assets/`, such as `'levels/cave.tmx'`. */
  tilemap(path: MapPath): TileMap {
    return library().maps.get(path);
  },

  /** An Aseprite export or a grid descriptor by its path below `assets/`: `'hero.json'` or `'hero.sheet.yml'`. */
  sheet(path: SheetPath): SpriteSheet {
    return library().sheets.get(path);
  },

  /** A WAV, Ogg Vorbis or MML file by its path below `assets/`, such as `'sounds/coin.mml'`. */
  sound(path: SoundPath): Sound {
    return library().sounds.get(path);
  },

  /** By its name under `fonts` in cart.yml. Every cart has `'default'`. */
  font(name: FontName = 'default'): Font {
    return library().fonts.get(name);
  },
} as const;
