/**
 * Makes `import()` a syntax error, since the host would answer it with an object of its own. The escape means the same
 * in a string, a pattern or a property name, but is not allowed in a keyword.
 */
export function withoutImports(code: string): string {
  return code.replace(/\bimport\b/g, 'i\\u006dport');
}
