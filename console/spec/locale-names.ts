/** `de_at` as `de-AT` and `zh-hant` as `zh-Hant`; null for what is not a language tag. */
export function canonicalLocale(name: string): string | null {
  if (!/^[a-z]{2,3}(?:[-_][a-z\d]{2,8}){0,3}$/i.test(name)) return null;
  const [language, ...rest] = name.toLowerCase().split(/[-_]/);
  const cased = (part: string): string =>
    part.length === 2 ? part.toUpperCase() : part.length === 4 ? part[0].toUpperCase() + part.slice(1) : part;
  return [language, ...rest.map(cased)].join('-');
}
