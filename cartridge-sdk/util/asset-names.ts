/** `rgame-cart` fills this in for each cart, with a union of names for each kind of asset. Until then any name compiles. */
export interface CartAssets {}

type NameOf<Kind> = Kind extends keyof CartAssets ? CartAssets[Kind] : string;

export type ImagePath = NameOf<'image'>;
export type MapPath = NameOf<'tilemap'>;
export type SheetPath = NameOf<'sheet'>;
export type SoundPath = NameOf<'sound'>;
export type FontName = NameOf<'font'>;
/** A key of the cart's translations. */
export type TextKey = NameOf<'text'>;
