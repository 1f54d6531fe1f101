// The rgame-cart command.
import { command, runCommand } from '../../console/desktop/command.ts';
import { openCartFile, writeOutputFile } from '../../console/desktop/files.ts';
import { printable } from '../../console/machine/printable.ts';
import { describeCart, formatBytes } from './inspect.ts';

const program = command('rgame-cart', "The author's tools for rgame-console.");

program
  .command('build')
  .description('bundle a cart project into one .rgc file')
  .argument('[dir]', 'the folder that holds cart.yml', '.')
  .option('-o, --output <file>', 'where to write the cart (default: ID.rgc in this folder)')
  .action(async (directory: string, { output }: { output?: string }) => {
    const { buildCart } = await import('./bundler/build-cart.ts');
    const { manifest, bytes, warnings } = await buildCart(directory);
    const file = output ?? `${manifest.id}.rgc`;
    for (const warning of warnings) console.error(`warning: ${printable(warning)}`);
    await writeOutputFile(file, bytes);
    console.log(printable(`Built ${file} (${formatBytes(bytes.length)})`));
  });

program
  .command('inspect')
  .description('list what a cart holds, and how much of each budget it uses')
  .argument('<file>', 'an .rgc file')
  .action(async (file: string) => {
    const { cart, size } = await openCartFile(file);
    console.log(describeCart(cart, size));
  });

await runCommand(program);
