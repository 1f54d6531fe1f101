// Files that an asset names. They may lie anywhere in the cart's folder, and nowhere else.
import { statSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../../console/machine/errors.ts';
import { MIB } from '../../../console/spec/index.ts';
import type { ProjectFile, ProjectFolder } from '../bundler/project-folder.ts';
import { readText } from '../bundler/text-files.ts';
import { findJsonFault } from './json-fault.ts';

const MAX_TEXT_BYTES = 256 * MIB;

/** The name, from the cart's folder, of what `from` calls `reference`. Null when that leads out of the folder. */
export function resolveName(from: ProjectFile, reference: string): string | null {
  const name = path.posix.join(path.posix.dirname(from.name), reference.replaceAll('\\', '/'));
  const isAbsolute = path.win32.isAbsolute(reference) || /^[a-z][a-z\d+.-]*:/i.test(reference);
  return isAbsolute || name.split('/')[0] === '..' ? null : name;
}

export function findNamed(folder: ProjectFolder, from: ProjectFile, kind: string, reference: string): ProjectFile {
  const name = resolveName(from, reference);
  const refusal = (cause: string): UserError => new UserError(`${from.name}: its ${kind} ${reference} ${cause}`);
  if (name === null) throw refusal("lies outside the cart's folder. Copy it in, and name it by a relative path");
  const file = folder.find(name);
  if (!file || !statSync(file.path).isFile()) throw refusal(`is missing. Put it at ${name}`);
  return file;
}

export function readDocument(file: ProjectFile): string {
  if (statSync(file.path).size > MAX_TEXT_BYTES) {
    throw new UserError(`${file.name}: is larger than ${MAX_TEXT_BYTES / MIB} MiB. Save it in a compressed form`);
  }
  return readText(file.path, file.name);
}

export function parseJson(text: string, file: ProjectFile): unknown {
  if (text.trim() === '') throw new UserError(`${file.name}: is empty. Save it again, or remove it`);
  try {
    return JSON.parse(text);
  } catch (error) {
    const fault = findJsonFault(text);
    if (fault === null) throw error;
    const { line, column, expected, found } = fault;
    throw new UserError(`${file.name}:${line}:${column}: is not valid JSON: expected ${expected}, and found ${found}`);
  }
}
