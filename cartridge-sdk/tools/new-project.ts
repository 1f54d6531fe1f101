import { randomBytes } from 'node:crypto';
import { lstatSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../console/machine/errors.ts';
import { packageFile, packageVersion } from '../../console/package-paths.ts';
import { MAX_NAME_LENGTH } from '../../console/spec/index.ts';
import { assembleCart } from './bundler/assemble.ts';
import { listed } from './listed.ts';
import { refreshEditorTypes, TYPES_FOLDER } from './types/declarations.ts';

const TEMPLATE = packageFile('cartridge-sdk/tools/template');

/** Writes the template into a folder, unless anything of it is there already. */
export async function newProject(directory: string): Promise<void> {
  const title = path.basename(path.resolve(directory)).normalize().trim().slice(0, MAX_NAME_LENGTH) || 'Game';
  const slug = title
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-')
    .slice(0, 40);
  // Saves go by the id, so two games of one name must not share it.
  const id = `${slug ?? 'game'}-${randomBytes(4).toString('hex')}`;
  const blanks: Record<string, string> = { ID: id, TITLE: JSON.stringify(title), VERSION: packageVersion() };

  const sources = readdirSync(TEMPLATE, { recursive: true, encoding: 'utf8' }).filter((name) =>
    statSync(path.join(TEMPLATE, name)).isFile(),
  );
  // npm leaves some dotted names out of a package.
  const nameOf = (source: string): string => source.replace(/^dot-/, '.');
  const taken = [...sources.map(nameOf), TYPES_FOLDER].filter((name) => isTaken(directory, name));
  if (taken.length > 0)
    throw new UserError(`${directory} has ${listed(taken, 4)} already, and nothing was written. Name a new folder`);

  for (const source of sources) {
    const file = path.join(directory, nameOf(source));
    const bytes = readFileSync(path.join(TEMPLATE, source));
    mkdirSync(path.dirname(file), { recursive: true });
    const content = source.endsWith('.yml')
      ? bytes.toString().replace(/__([A-Z]+)__/g, (_, blank) => blanks[blank])
      : bytes;
    writeFileSync(file, content, { flag: 'wx' });
  }
  refreshEditorTypes(await assembleCart(directory));
}

/** In any letter case, since the bundler takes two such names for one; or a file where a folder must go. */
function isTaken(folder: string, name: string): boolean {
  const info = lstatSync(folder, { throwIfNoEntry: false }) && statSync(folder);
  if (!info?.isDirectory()) return info !== undefined;
  const [first, ...rest] = name.split(path.sep);
  const entry = readdirSync(folder).find((other) => other.toLowerCase() === first.toLowerCase());
  return (
    entry !== undefined &&
    (rest.length === 0 || entry !== first || isTaken(path.join(folder, entry), path.join(...rest)))
  );
}
