import { Color, Node2D, type Renderer, Tweens } from 'rgame-console/sdk';
import { MAP } from './quest.ts';

const SEA = Color.fromHex('#2f7fb8');
const RIM = 8;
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
    // A shaking camera looks a little past the map's edge.
    r.rect(-RIM, -RIM, MAP.pixelWidth + 2 * RIM, RIM, SEA);
    r.rect(-RIM, 0, RIM, MAP.pixelHeight, SEA);
    r.rect(MAP.pixelWidth, 0, RIM, MAP.pixelHeight, SEA);
  }

  private get light(): Color {
    return this.shades[Math.round(this.shade)];
  }
}
