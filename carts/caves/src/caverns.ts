import { assets, type Image, type MapPath, type SoundPath, Text } from 'rgame-console/sdk';

export interface Cavern {
  readonly name: Text;
  readonly map: MapPath;
  readonly music: SoundPath;
  readonly far: Image;
  readonly near: Image;
  readonly largeRadar: Image;
  readonly smallRadar: Image;
}

function cavern(id: 'grotto' | 'glacier' | 'furnace', music: SoundPath): Cavern {
  const radars = assets.image(`maps/${id}-radar.png`);
  return {
    name: new Text(`caverns.${id}`),
    map: `maps/${id}.tmx`,
    music,
    far: assets.image(`maps/${id}-far.png`),
    near: assets.image(`maps/${id}-near.png`),
    largeRadar: radars.sub(0, 0, 96, 72),
    smallRadar: radars.sub(96, 0, 64, 48),
  };
}

export const GROTTO = cavern('grotto', 'music/descent.mml');
export const GLACIER = cavern('glacier', 'music/descent.mml');
export const FURNACE = cavern('furnace', 'music/furnace.mml');
