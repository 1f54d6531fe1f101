import type { ImagePath } from '../../util/asset-names.ts';
import { assetIndex, assets } from '../assets.ts';
import type { Image } from '../drawing/image.ts';
import { I18n, withParents } from './i18n.ts';

const known = new Map<string, Image>();
let knownGeneration = -1;

/** An image with words in it, in the current language: for `logo.png` that is `logo.de.png` in German, if the cart has it. */
export function localizedImage(path: ImagePath): Image {
  if (knownGeneration !== I18n.generation) known.clear();
  knownGeneration = I18n.generation;
  return known.get(path) ?? find(path);
}

function find(path: ImagePath): Image {
  // First, so that a wrong name throws in every language.
  const plain = assets.image(path);
  const translated = withParents(I18n.locale)
    .map((locale) => path.normalize().replace(/png$/, `${locale}.png`))
    .find((name) => Object.hasOwn(assetIndex().images, name));
  const image = translated === undefined ? plain : assets.image(translated as ImagePath);
  known.set(path, image);
  return image;
}
