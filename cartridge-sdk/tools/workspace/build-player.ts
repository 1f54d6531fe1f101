// Builds dist/player.html: the console as one page, with blanks for a cart.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import esbuild from 'esbuild';
import { readCart } from '../../../console/machine/cart-file.ts';
import { builtFile, PACKAGE_ROOT, packageFile } from '../../../console/package-paths.ts';
import { CartFiles, PORT_GLOBAL } from '../../../console/spec/index.ts';
import { zipCart } from '../bundler/cart-zip.ts';
import { fillBlanks } from '../export-page.ts';
import { noticesOf } from './notices.ts';

const MINIFIED = { minify: true, target: 'es2023', charset: 'utf8', legalComments: 'none' } as const;

export async function buildPlayer(): Promise<void> {
  const inputs = new Set<string>();
  const bundle = async (entry: string, define: Record<string, string> = {}): Promise<string> => {
    const { outputFiles, metafile } = await esbuild.build({
      ...MINIFIED,
      absWorkingDir: PACKAGE_ROOT,
      entryPoints: [entry],
      bundle: true,
      format: 'iife',
      write: false,
      metafile: true,
      alias: { 'node:crypto': './console/web/crypto.ts', 'node:zlib': './console/web/zlib.ts' },
      banner: { js: "'use strict';" },
      define,
    });
    for (const input of Object.keys(metafile.inputs)) inputs.add(input);
    return outputFiles[0].text;
  };
  // For its list of packages alone: every cart has the SDK in it.
  await bundle('cartridge-sdk/cart-entry.ts');
  const player = await bundle('console/web/main.ts', {
    WORKER_SCRIPT: JSON.stringify(await bundle('console/web/worker-main.ts')),
  });

  const { manifest, files, code } = readCart(readFileSync(builtFile('firmware.rgc')));
  const firmware = await esbuild.transform(
    `function rgameFirmware(${PORT_GLOBAL}) { 'use strict'; ${code} }`,
    MINIFIED,
  );
  const left = [CartFiles.manifest, CartFiles.checksums, CartFiles.sourceMap] as readonly string[];
  const data = Object.fromEntries([...files].filter(([name]) => !left.includes(name)));

  const script = firmware.code + player;
  const notices = noticesOf(inputs);
  if (/<\/script|<!--|\{\{(?:title|author|cart)\}\}/i.test(script + notices))
    throw new Error('the player cannot stand in a page as it is');
  // The blob is the cart's code, which its worker makes for itself. Nothing else can be loaded or sent.
  const scripts = `'sha256-${createHash('sha256').update(script).digest('base64')}' blob:`;
  const policy = `default-src 'none'; script-src ${scripts}; worker-src data:; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'`;
  const packed = Buffer.from(zipCart(manifest, { ...data, [CartFiles.code]: '' })).toString('base64');
  const page = readFileSync(packageFile('console/web/page.html'), 'utf8').replaceAll('\r\n', '\n');
  writeFileSync(builtFile('player.html'), fillBlanks(page, { policy, script, notices, firmware: packed }));
}
