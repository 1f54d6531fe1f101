/** A string that is built again only when its value changes. For translated text, use Text. */
export class CachedLabel<T = number> {
  private value: T | undefined = undefined;
  private label: string | null = null;

  constructor(private readonly format: (value: T) => string) {}

  get(value: T): string {
    if (this.label === null || !Object.is(value, this.value)) {
      this.label = this.format(value);
      this.value = value;
    }
    return this.label;
  }
}
