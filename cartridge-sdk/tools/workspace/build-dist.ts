// Builds dist/: the commands, the programs that they start, the SDK, and the bundled carts.
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import esbuild from 'esbuild';
import { BOOT_GLOBAL } from '../../../console/machine/process/protocol.ts';
import { builtFile, PACKAGE_ROOT, packageFile } from '../../../console/package-paths.ts';
import { AssetSet } from '../bundler/asset-set.ts';
import { buildCart } from '../bundler/build-cart.ts';
import { bakeCartFonts } from '../fonts/cart-fonts.ts';
import { runPackageProgram, withScratchFolder } from '../programs.ts';
import { buildPlayer } from './build-player.ts';
import { noticesOf } from './notices.ts';

export const BUNDLING: esbuild.BuildOptions = {
  absWorkingDir: PACKAGE_ROOT,
  bundle: true,
  target: 'es2023',
  charset: 'utf8',
  // Inlines the spec's constants, which the hot loops rely on.
  minifySyntax: true,
  logLevel: 'warning',
};

/** The commands' packages are bundled for a quick start, except those that find files of their own. */
const FOR_NODE: esbuild.BuildOptions = {
  outdir: 'dist',
  platform: 'node',
  external: ['@wasm-audio-decoders/ogg-vorbis', 'esbuild', 'harfbuzzjs', 'webgpu'],
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url), __filename = import.meta.url;",
  },
};

/** Inside a function, V8 takes the helpers that hot loops call for constants. In a module it checks each at each call. */
export const HOT_PROGRAM: esbuild.BuildOptions = {
  ...FOR_NODE,
  format: 'iife',
  define: { 'import.meta.url': '__filename' },
};

const BUNDLES: esbuild.BuildOptions[] = [
  {
    ...HOT_PROGRAM,
    entryPoints: {
      'rgame-console': 'console/desktop/cli.ts',
      'test-worker': 'cartridge-sdk/tools/testing/worker-main.ts',
      chores: 'console/desktop/chores-main.ts',
    },
  },
  {
    ...FOR_NODE,
    entryPoints: { 'rgame-cart': 'cartridge-sdk/tools/cli.ts', 'gpu-probe': 'console/desktop/display/probe-main.ts' },
    format: 'esm',
    splitting: true,
    chunkNames: 'chunks/[name]-[hash]',
  },
  { entryPoints: ['console/machine/process/cart-process.ts'], outfile: 'dist/cart-process.cjs', platform: 'node' },
  {
    entryPoints: ['console/machine/realm/boot.ts'],
    outfile: 'dist/realm-boot.js',
    format: 'iife',
    globalName: BOOT_GLOBAL,
  },
  {
    entryPoints: {
      lint: 'cartridge-sdk/tools/lint/plugin.ts',
      testing: 'cartridge-sdk/tools/testing/outside-runner.ts',
    },
    outdir: 'dist',
    platform: 'node',
    format: 'esm',
  },
  { entryPoints: ['cartridge-sdk/cart-entry.ts'], outfile: 'dist/cart-sdk.js', format: 'esm' },
  {
    entryPoints: ['cartridge-sdk/node.ts'],
    outfile: 'dist/sdk.js',
    platform: 'node',
    format: 'esm',
    minifySyntax: false,
  },
];

export async function buildDist(): Promise<void> {
  rmSync(builtFile('chunks'), { recursive: true, force: true });
  const bundling = Promise.all(BUNDLES.map((options) => esbuild.build({ ...BUNDLING, ...options, metafile: true })));
  const [bundles] = await Promise.all([bundling, writeDeclarations()]);
  writeFileSync(builtFile('notices.txt'), noticesOf(bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs))));
  writeBareAssets();
  mkdirSync(builtFile('carts'), { recursive: true });
  await buildBundledCart('firmware', builtFile('firmware.rgc'));
  await buildPlayer();
  for (const entry of readdirSync(packageFile('carts'), { withFileTypes: true })) {
    if (entry.isDirectory()) await buildBundledCart(`carts/${entry.name}`, builtFile('carts', `${entry.name}.rgc`));
  }
}

async function buildBundledCart(folder: string, file: string): Promise<void> {
  const { bytes, warnings } = await buildCart(packageFile(folder), { ownLabel: folder !== 'firmware' });
  for (const warning of warnings) console.error(`warning: ${folder}: ${warning}`);
  writeFileSync(file, bytes);
}

/** The SDK's types. Type errors are `npm run typecheck`'s business, and do not stop a build. */
async function writeDeclarations(): Promise<void> {
  rmSync(builtFile('types'), { recursive: true, force: true });
  const output = await withScratchFolder((scratch) => {
    // From a copy, since the compiler writes nothing for a file below node_modules, where an installed package lies.
    for (const name of ['cartridge-sdk', 'console', 'package.json', 'tsconfig.json'])
      cpSync(packageFile(name), path.join(scratch, name), { recursive: true });
    const flags = ['--project', 'cartridge-sdk/tsconfig.types.json', '--outDir', builtFile('types')];
    return runPackageProgram('typescript', 'bin/tsc', flags, scratch);
  });
  if (output !== '') throw new Error(output);
  // A project's copy of them is made again when this differs.
  const names = readdirSync(builtFile('types'), { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.ts'),
  );
  const hash = names
    .sort()
    .reduce((sum, name) => sum.update(readFileSync(builtFile('types', name))), createHash('sha256'));
  writeFileSync(builtFile('types', 'stamp'), hash.digest('hex'));
}

/** The assets of a cart that has none, for the SDK to use in plain Node. */
function writeBareAssets(): void {
  const assets = new AssetSet();
  const fonts = bakeCartFonts({ fonts: {}, texts: new Map(), findFile: () => null }, assets);
  assets.atlas.pack();
  writeFileSync(builtFile('bare-assets.json'), JSON.stringify({ fonts }));
}
