import { Color } from '../../util/color.ts';
import type { Renderer } from '../drawing/renderer.ts';
import type { Font } from '../text/font.ts';
import type { Backdrop } from './nine-slice.ts';

/** How menus and dialogue look. Start from the default: `{ ...DEFAULT_SKIN, panel: new NineSlice(image, 4) }`. */
export interface Skin {
  readonly panel: Backdrop;
  /** Behind the focused row. */
  readonly focus: Backdrop;
  /** Null is the default font. */
  readonly font: Font | null;
  readonly text: Color;
  readonly focusedText: Color;
  readonly disabledText: Color;
  /** Sliders, toggles, arrows and a speaker's name. */
  readonly accent: Color;
  /** The empty part of sliders, toggles and the scroll bar. */
  readonly track: Color;
  readonly padding: number;
}

/** A box with a one-pixel border and clipped corners, which needs no image. */
export class Plate implements Backdrop {
  constructor(
    private readonly fill: Color,
    private readonly border: Color = fill,
  ) {}

  draw(r: Renderer, x: number, y: number, width: number, height: number): void {
    r.rect(x + 1, y + 1, width - 2, height - 2, this.fill);
    r.rect(x + 1, y, width - 2, 1, this.border);
    r.rect(x + 1, y + height - 1, width - 2, 1, this.border);
    r.rect(x, y + 1, 1, height - 2, this.border);
    r.rect(x + width - 1, y + 1, 1, height - 2, this.border);
  }
}

export const DEFAULT_SKIN: Skin = {
  panel: /* @__PURE__ */ new Plate(new Color(18, 21, 41, 240), new Color(110, 124, 176)),
  focus: /* @__PURE__ */ new Plate(new Color(52, 68, 128)),
  font: null,
  text: new Color(200, 208, 230),
  focusedText: Color.WHITE,
  disabledText: new Color(100, 106, 132),
  accent: new Color(255, 200, 87),
  track: new Color(8, 10, 22),
  padding: 8,
};
