import { Color, Node2D, type Renderer, Tweens } from 'rgame-console/sdk';

const SHADES = 32;
const DUSK_SECONDS = 3;

/** The map and all that stands on it, in the light of the hour. What shines by itself stays outside. */
export class Land extends Node2D {
  /** Its place among the shades. */
  shade = 0;
  private shades: readonly Color[];
  private readonly tweens = this.addComponent(new Tweens());

  constructor(light: Color) {
    super({ ySort: true });
    this.shades = [light];
  }

  fadeTo(light: Color): void {
    const from = this.light;
    this.shades = Array.from({ length: SHADES + 1 }, (_, i) => {
      const mix = (channel: 'r' | 'g' | 'b'): number =>
        Math.round(from[channel] + ((light[channel] - from[channel]) * i) / SHADES);
      return new Color(mix('r'), mix('g'), mix('b'));
    });
    this.shade = 0;
    this.tweens.to<Land>(this, { shade: SHADES }, DUSK_SECONDS);
  }

  override onDraw(r: Renderer): void {
    r.tint(this.light);
  }

  private get light(): Color {
    return this.shades[Math.round(this.shade)];
  }
}
