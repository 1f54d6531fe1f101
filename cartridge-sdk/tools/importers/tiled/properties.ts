import path from 'node:path';
import * as v from 'valibot';
import { UserError } from '../../../../console/machine/errors.ts';
import type { Properties, PropertyValue } from '../../../util/tile-index.ts';
import type { ProjectFile } from '../../bundler/project-folder.ts';
import { check, flag, isTable, listOf, real, text } from '../fields.ts';
import { resolveName } from '../named-files.ts';
import type { TiledProject } from './project.ts';
import { color, type PropertyOwner } from './schema.ts';

const MAX_DEPTH = 32;

const items = listOf(v.object({ name: v.optional(text, ''), type: v.optional(text), value: v.unknown() }));

/** Types the custom properties of things in one file. */
export class PropertyReader {
  constructor(
    private readonly project: TiledProject,
    private readonly file: ProjectFile,
  ) {}

  read({ properties, propertytypes }: PropertyOwner, depth: number = 0): Properties {
    const listed = isTable(properties)
      ? Object.entries(properties).map(([name, value]) => ({ name, value, type: propertytypes[name] }))
      : check(items, properties, `${this.file.name}: properties`);
    return Object.fromEntries(listed.map(({ name, type, value }) => [name, this.typed(name, type, value, depth)]));
  }

  private typed(name: string, type: string | undefined, value: unknown, depth: number): PropertyValue {
    const place = `${this.file.name}: property '${name}'`;
    if (depth > MAX_DEPTH) throw new UserError(`${place} is nested more than ${MAX_DEPTH} deep`);
    if (type === 'class' || isTable(value)) return this.read({ properties: value, propertytypes: {} }, depth + 1);
    if (Array.isArray(value)) {
      return check(items, value, place).map((item) => this.typed(name, item.type, item.value, depth + 1));
    }
    if (type === 'int' || type === 'float' || type === 'object' || typeof value === 'number')
      return check(real, value, place);
    if (type === 'bool' || typeof value === 'boolean') return check(flag, value, place);
    const written = check(text, value, place);
    if (written === '') return '';
    if (type === 'color') return check(color, written, place);
    return type === 'file' ? this.assetName(written, place) : written;
  }

  /** The name that `assets` knows a file by. Of one outside the cart, the path is no business of the player's. */
  private assetName(reference: string, place: string): string {
    const name = resolveName(this.file, reference);
    if (name !== null) return (this.project.folder.find(name)?.name ?? name).replace(/^assets\//i, '');
    this.project.assets.warnings.push(`${place} names a file outside the cart's folder; only its last part is kept`);
    return path.win32.basename(reference);
  }
}

/** The first properties with the second laid over them, member by member within a class. */
export function mergeProperties(base: Properties, own: Properties): Properties {
  const merged = Object.entries(own).map(([name, value]) => {
    const inherited = base[name];
    return [name, isTable(value) && isTable(inherited) ? mergeProperties(inherited, value) : value];
  });
  return { ...base, ...Object.fromEntries(merged) };
}
