import type { TextKey } from '../../util/asset-names.ts';
import { I18n } from './i18n.ts';

type Value = string | number;
type Names = [string?, string?, string?, string?];

/**
 * A translated string, ready to draw. Make it once: `new Text('hud.score', 'score')`. Then `text.with(7)` fills in its
 * variables, and renders again only when one of them, or the language, has changed.
 */
export class Text<const Variables extends Names = []> {
  readonly isText = true;
  private readonly names: readonly string[];
  private readonly values: (Value | undefined)[] = [undefined, undefined, undefined, undefined];
  private rendered = '';
  private generation = -1;

  constructor(
    readonly key: TextKey,
    ...variables: Variables
  ) {
    if (variables.length > this.values.length)
      throw new RangeError(`a Text has at most ${this.values.length} variables`);
    this.names = variables as string[];
  }

  with(...values: { [Index in keyof Variables]: Value }): this;
  with(a?: Value, b?: Value, c?: Value, d?: Value): this {
    const { values } = this;
    if (values[0] !== a || values[1] !== b || values[2] !== c || values[3] !== d) {
      values[0] = a;
      values[1] = b;
      values[2] = c;
      values[3] = d;
      this.generation = -1;
    }
    return this;
  }

  toString(): string {
    if (this.generation !== I18n.generation) this.render();
    return this.rendered;
  }

  private render(): void {
    const given = this.values.filter((value) => value !== undefined);
    if (given.length !== this.names.length) {
      throw new TypeError(
        `the Text '${this.key}' takes with(${this.names.join(', ')}), and was given ${given.length} values`,
      );
    }
    this.rendered = I18n.t(this.key, Object.fromEntries(this.names.map((name, i) => [name, given[i]])));
    this.generation = I18n.generation;
  }
}
