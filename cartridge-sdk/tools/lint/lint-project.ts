import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { RunFailure, UserError } from '../../../console/machine/errors.ts';
import { printable } from '../../../console/machine/printable.ts';
import { builtFile } from '../../../console/package-paths.ts';
import { suggest } from '../../util/suggest.ts';
import { CONFIG_FILE, readConfig } from '../bundler/cart-config.ts';
import { ProjectFolder } from '../bundler/project-folder.ts';
import { counted } from '../listed.ts';
import { runPackageProgram, withScratchFolder } from '../programs.ts';
import { DEFAULT_RULES, rules, TEST_RULES } from './plugin.ts';

interface Diagnostic {
  readonly message: string;
  readonly code?: string;
  readonly filename: string;
  readonly labels: readonly { readonly span: { readonly line: number; readonly column: number } }[];
}

const CODE = /\.(?:[cm]?[jt]s)$/i;

/** Prints each problem, and throws a RunFailure when there is one. */
export async function lintProject(directory: string): Promise<void> {
  const folder = new ProjectFolder(directory);
  const files = folder.listCode().filter(({ name }) => CODE.test(name));
  const config = configFor(
    folder,
    files.map(({ name }) => name),
  );
  const problems = await withScratchFolder(async (scratch) => {
    writeFileSync(path.join(scratch, 'config.json'), JSON.stringify(config));
    const flags = [
      '--config',
      path.join(scratch, 'config.json'),
      '--disable-nested-config',
      '--no-ignore',
      '--format',
      'json',
    ];
    const paths = files.map((file) => path.relative(folder.root, file.path));
    const output =
      files.length > 0
        ? await runPackageProgram('oxlint', 'bin/oxlint', [...flags, '--', ...paths], folder.root)
        : null;
    if (output !== null && !output.startsWith('{'))
      throw new UserError(`the linter did not run: ${output.trim().split('\n', 4).join(' ')}`);
    return (output === null ? [] : JSON.parse(output).diagnostics) as Diagnostic[];
  });

  const lines = problems.map(({ filename, labels, message, code }) => {
    const { line = 1, column = 1 } = labels[0]?.span ?? {};
    return `${filename.normalize()}:${line}:${column}: ${message}${code ? ` (${code.replace(/^rgame\((.*)\)$/, '$1')})` : ''}`;
  });
  for (const line of lines.sort(new Intl.Collator('en', { numeric: true }).compare)) console.log(printable(line));
  if (lines.length > 0) throw new RunFailure(counted(lines.length, 'problem'));
  console.log(`No problems in ${counted(files.length, 'file')}`);
}

function configFor(folder: ProjectFolder, fileNames: readonly string[]): object {
  const { off, engine, core } = readConfig(folder).lint;
  for (const name of off) {
    if (!Object.hasOwn(rules, name))
      throw new UserError(`${CONFIG_FILE}: lint.off has no rule ${name}. ${suggest(name, Object.keys(rules))}`);
  }
  const found = (names: readonly string[]): string[] =>
    names.map((name) => {
      const entry = folder.find(name.replace(/[/\\*]+$/, ''));
      if (!entry) throw new UserError(`${CONFIG_FILE}: lint names ${name}, and there is no such file or folder`);
      return entry.name;
    });
  // The configuration lies elsewhere, so it names each file by its whole path.
  const whole = (names: readonly string[]): string[] =>
    names.map((name) =>
      path
        .join(folder.root, name)
        .replaceAll('\\', '/')
        .replace(/[*?[\]{}!]/g, '\\$&'),
    );
  const layer = (rule: string, own: readonly string[], other: readonly string[]): object => ({
    files: whole(fileNames.filter((file) => own.some((name) => file === name || file.startsWith(`${name}/`)))),
    rules: { [`rgame/${rule}`]: ['error', { folders: other }] },
  });
  return {
    plugins: [],
    categories: { correctness: 'off' },
    jsPlugins: [builtFile('lint.js')],
    rules: DEFAULT_RULES,
    overrides: [
      { ...TEST_RULES, files: whole(fileNames.filter((name) => /^test\/|\.test\./i.test(name))) },
      layer('no-core-in-engine-layer', found(engine), found(core)),
      layer('no-engine-in-core-layer', found(core), found(engine)),
      { files: whole(fileNames), rules: Object.fromEntries(off.map((name) => [`rgame/${name}`, 'off'])) },
    ],
  };
}
