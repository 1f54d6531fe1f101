/** What a drawing call takes for a colour. `null` and `undefined` mean white, which leaves an image untinted. */
export type ColorLike = Color | readonly number[] | null | undefined;

function checked(name: string, value: number): number {
  if (Number.isInteger(value) && value >= 0 && value <= 255) return value;
  throw new RangeError(`${name} must be a whole number in 0..255, got ${value}`);
}

/** An RGBA colour. It is frozen, so make it once and share it. */
export class Color {
  static readonly WHITE: Color = new Color(255, 255, 255);
  static readonly BLACK: Color = new Color(0, 0, 0);
  static readonly TRANSPARENT: Color = new Color(0, 0, 0, 0);
  static readonly RED: Color = new Color(255, 0, 0);
  static readonly GREEN: Color = new Color(0, 255, 0);
  static readonly BLUE: Color = new Color(0, 0, 255);
  static readonly YELLOW: Color = new Color(255, 255, 0);
  static readonly CYAN: Color = new Color(0, 255, 255);
  static readonly MAGENTA: Color = new Color(255, 0, 255);
  static readonly ORANGE: Color = new Color(255, 165, 0);
  static readonly PURPLE: Color = new Color(128, 0, 128);
  static readonly BROWN: Color = new Color(139, 69, 19);
  static readonly PINK: Color = new Color(255, 192, 203);
  static readonly GRAY: Color = new Color(128, 128, 128);
  static readonly LIGHT_GRAY: Color = new Color(192, 192, 192);
  static readonly DARK_GRAY: Color = new Color(64, 64, 64);

  readonly r: number;
  readonly g: number;
  readonly b: number;
  readonly a: number;
  /** @internal As the display list holds it. */
  readonly word: number;

  constructor(r: number, g: number, b: number, a: number = 255) {
    this.r = checked('red', r);
    this.g = checked('green', g);
    this.b = checked('blue', b);
    this.a = checked('alpha', a);
    this.word = r | (g << 8) | (b << 16) | (a << 24);
    Object.freeze(this);
  }

  static rgba(r: number, g: number, b: number, a: number): Color {
    return new Color(r, g, b, a);
  }

  /** From `0xRRGGBBAA`. */
  static fromPacked(packed: number): Color {
    if (packed !== packed >>> 0) throw new RangeError(`a packed colour must be in 0..0xFFFFFFFF, got ${packed}`);
    return new Color(packed >>> 24, (packed >> 16) & 255, (packed >> 8) & 255, packed & 255);
  }

  /** From `#RRGGBB` or `#RRGGBBAA`. */
  static fromHex(hex: string): Color {
    if (!/^#(?:[\da-f]{2}){3,4}$/i.test(hex)) throw new RangeError(`expected #RRGGBB or #RRGGBBAA, got ${hex}`);
    return Color.fromPacked(parseInt(hex.slice(1).padEnd(8, 'f'), 16));
  }

  /** A Color as it is, `[r, g, b]` or `[r, g, b, a]` as a Color, and nothing as white. */
  static coerce(value: ColorLike): Color {
    if (value instanceof Color) return value;
    if (value === null || value === undefined) return Color.WHITE;
    if (!Array.isArray(value)) throw new TypeError(`expected a Color or [r, g, b, a], got ${String(value)}`);
    if (value.length < 3 || value.length > 4) throw new RangeError(`a colour has 3 or 4 parts, got ${value.length}`);
    return new Color(value[0], value[1], value[2], value[3]);
  }

  /** `0xRRGGBBAA`. Equal colours have equal numbers, so this is the key for a Map. */
  get packed(): number {
    return ((this.r << 24) | (this.g << 16) | (this.b << 8) | this.a) >>> 0;
  }

  equals(other: unknown): boolean {
    return other instanceof Color && other.word === this.word;
  }

  /** Makes a new colour. To fade something frame by frame, use `Renderer.fade`. */
  withAlpha(a: number): Color {
    return new Color(this.r, this.g, this.b, a);
  }

  toString(): string {
    return `Color(r=${this.r} g=${this.g} b=${this.b} a=${this.a})`;
  }
}
