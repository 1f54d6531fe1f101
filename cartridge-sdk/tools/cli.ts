// The rgame-cart command.
import { statSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { command, runCommand } from '../../console/desktop/command.ts';
import { addWindowOptions, wholeNumber } from '../../console/desktop/command-options.ts';
import { openCartFile, writeOutputFile } from '../../console/desktop/files.ts';
import { printable } from '../../console/machine/printable.ts';
import type { BuiltCart } from './bundler/build-cart.ts';
import type { DevOptions } from './dev/develop.ts';
import { describeCart, formatBytes } from './inspect.ts';
import type { TestOptions } from './testing/test-project.ts';

const program = command('rgame-cart', "The author's tools for rgame-console.");

function projectCommand(name: string, description: string): Command {
  return program.command(name).description(description).argument('[dir]', 'the folder that holds cart.yml', '.');
}

async function build(directory: string, typecheck: boolean): Promise<BuiltCart> {
  const { buildCart } = await import('./bundler/build-cart.ts');
  const cart = await buildCart(directory, { typecheck });
  for (const warning of cart.warnings) console.error(`warning: ${printable(warning)}`);
  return cart;
}

program
  .command('new')
  .description('write a small game with a test into a folder, overwriting nothing')
  .argument('[dir]', 'the folder, whose name becomes the title', '.')
  .action(async (directory: string) => {
    const { newProject } = await import('./new-project.ts');
    await newProject(directory);
    console.log(
      printable(`Made ${directory}. In that folder, \`rgame-cart dev\` plays it and \`rgame-cart test\` tests it.`),
    );
  });

addWindowOptions(projectCommand('dev', 'play a project, and rebuild it to the same moment whenever a file changes'))
  .option('--no-typecheck', 'do not look for type errors')
  .addOption(
    new Option('--inspect [port]', "let Node's inspector attach to the cart, which then runs without its limits")
      .preset('9229')
      .argParser(wholeNumber(0, 65_535)),
  )
  .addHelpText('after', '\nF3 and F4 go back 10 s and 1 s, F5 restarts, F6 pauses, and F7 steps a tick.')
  .action(async (directory: string, options: DevOptions) =>
    (await import('./dev/develop.ts')).develop(directory, options),
  );

projectCommand('test', 'run the tests and the replays in test/, with no window')
  .argument('[words...]', 'run only the tests with one of these in their file or name')
  .option('-g, --grep <word>', 'the same, without naming the folder', (word, words: string[] = []) => [...words, word])
  .option('-u, --update', 'write the screenshots and replays that differ')
  .option('-w, --watch', 'run again whenever a file changes')
  .option('--timeout <seconds>', 'the longest that one test may take', wholeNumber(1, 86_400), 20)
  .option('--junit <file>', 'also write the results as JUnit XML')
  .option('--monkey <runs>', 'also play so many minutes at random, and shrink a crash to a replay', wholeNumber(1, 1e6))
  .option('--seed <n>', "the first of the monkey's seeds", wholeNumber(0, 2 ** 31), 0)
  .action(async (directory: string, words: string[], options: TestOptions) => {
    const grep = words.length > 0 ? [...words, ...(options.grep ?? [])] : options.grep;
    await (await import('./testing/test-project.ts')).testProject(directory, { ...options, grep });
  });

projectCommand('lint', 'look for per-frame allocation, untranslated text and drawing in the wrong space').action(
  async (directory: string) => (await import('./lint/lint-project.ts')).lintProject(directory),
);

projectCommand('build', 'check the types, and bundle a project into one .rgc file')
  .option('-o, --output <file>', 'where to write the cart (default: ID.rgc in this folder)')
  .option('--no-typecheck', 'do not look for type errors')
  .action(async (directory: string, { output, typecheck }: { output?: string; typecheck: boolean }) => {
    const { manifest, bytes } = await build(directory, typecheck);
    const file = output ?? `${manifest.id}.rgc`;
    await writeOutputFile(file, bytes);
    console.log(printable(`Built ${file} (${formatBytes(bytes.length)})`));
  });

program
  .command('export')
  .description('write one web page that plays a project or a cart')
  .argument('[source]', 'the folder that holds cart.yml, or an .rgc file', '.')
  .option('-o, --output <file>', 'where to write it (default: ID.html or ID.zip in this folder)')
  .option('--zip', 'write the archive that sites such as itch.io take')
  .option('--no-typecheck', 'do not look for type errors')
  .action(async (source: string, options: { output?: string; zip?: boolean; typecheck: boolean }) => {
    const { output, typecheck, zip = /\.zip$/i.test(output ?? '') } = options;
    const isFolder = statSync(source, { throwIfNoEntry: false })?.isDirectory();
    const { manifest, bytes } = isFolder
      ? await build(source, typecheck)
      : await openCartFile(source).then(({ cart, bytes }) => ({ ...cart, bytes }));
    const { exportPage } = await import('./export-page.ts');
    const page = exportPage(manifest, bytes, zip);
    const file =
      output === undefined
        ? `${manifest.id}.${zip ? 'zip' : 'html'}`
        : zip
          ? output.replace(/\.html?$/i, '.zip')
          : output;
    await writeOutputFile(file, page);
    console.log(printable(`Wrote ${file} (${formatBytes(page.length)})`));
  });

program
  .command('inspect')
  .description('list what a cart holds, and how much of each budget it uses')
  .argument('<file>', 'an .rgc file')
  .action(async (file: string) => {
    const { cart, bytes } = await openCartFile(file);
    console.log(describeCart(cart, bytes.length));
  });

await runCommand(program);
