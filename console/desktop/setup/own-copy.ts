import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../machine/errors.ts';
import { type NativePackage, ownPrefixes } from './native-packages.ts';
import { runProgram, succeeds } from './programs.ts';

const DOWNLOAD_TIMEOUT_MS = 180_000;

/** A package fetched without its scripts, in a staging folder, so that a set-up cut short leaves nothing half done. */
export class StagedCopy {
  readonly prefix: string;
  readonly folder: string;
  readonly target: string;

  constructor(private readonly native: NativePackage) {
    [this.target, this.prefix] = stagingFolder(native);
    this.folder = path.join(this.prefix, 'node_modules', native.name);
    writeFileSync(path.join(this.prefix, 'package.json'), '{ "private": true }\n');
  }

  install(...packages: string[]): void {
    runProgram(
      'npm',
      ['install', '--prefix', '.', '--ignore-scripts', '--no-audit', '--no-fund', '--no-global', ...packages],
      { cwd: this.prefix },
    );
  }

  /** Fetches the package, and runs its own download of its prebuilt binary. Answers whether that arrived. */
  download(): boolean {
    this.install(`${this.native.name}@${this.native.version}`);
    const options = { cwd: path.join(this.folder, 'scripts'), timeout: DOWNLOAD_TIMEOUT_MS };
    return (
      succeeds(process.execPath, ['download-release.mjs'], options) &&
      existsSync(path.join(this.folder, this.native.binary))
    );
  }

  keep(): void {
    rmSync(this.target, { recursive: true, force: true });
    renameSync(this.prefix, this.target);
  }

  discard(): void {
    rmSync(this.prefix, { recursive: true, force: true });
  }
}

function stagingFolder(native: NativePackage): [target: string, staging: string] {
  for (const target of ownPrefixes(native)) {
    try {
      mkdirSync(path.dirname(target), { recursive: true });
      return [target, mkdtempSync(`${target}-staging-`)];
    } catch {
      // Read-only; the next place may not be.
    }
  }
  throw new UserError(`cannot write to ${ownPrefixes(native).join(' or ')}. Set RGAME_NATIVE_DIR to a folder of yours`);
}
