import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { PACKAGE_ROOT } from '../../../console/package-paths.ts';

/** The licences of the packages that these bundled files are from, and of the typefaces. */
export function noticesOf(inputs: Iterable<string>): string {
  const packages = Array.from(inputs, (input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []).flat();
  const licences = [...new Set(packages), 'firmware/fonts'].sort().map((folder) => {
    const read = (name: string): string => readFileSync(path.resolve(PACKAGE_ROOT, folder, name), 'utf8').trim();
    const texts = readdirSync(path.resolve(PACKAGE_ROOT, folder))
      .filter((name) => /licen[sc]e/i.test(name))
      .sort()
      .map(read);
    // Some packages only name theirs.
    const named = existsSync(path.resolve(PACKAGE_ROOT, folder, 'package.json'))
      ? ` (${JSON.parse(read('package.json')).license})`
      : '';
    return `== ${folder.replace(/^.*node_modules\//, '')}${named} ==\n${texts.join('\n\n')}`;
  });
  return `This includes the following, under these licences.\n\n${licences.join('\n\n')}\n`;
}
