import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { Atlas } from '../../../cartridge-sdk/tools/bundler/atlas.ts';
import { buildCart } from '../../../cartridge-sdk/tools/bundler/build-cart.ts';
import { readCart } from '../../../console/machine/cart-file.ts';
import { UserError } from '../../../console/machine/errors.ts';
import { PACKAGE_ROOT } from '../../../console/package-paths.ts';
import {
  buildNode,
  EMPTY_MAIN,
  headless,
  nodeSource,
  pixelAt,
  png,
  project,
  readPng,
  run,
  tempFile,
  tempFolder,
} from '../../support/carts.ts';
import { near } from '../../support/near.ts';
import { forAll } from '../../support/property.ts';
import { sample } from '../../support/samples.ts';
import { test } from '../../support/test.ts';

const DOT = png(2, 2, () => [9, 8, 7, 255]);
const bytesOf = async (files, folder = undefined) => Buffer.from((await buildCart(project(files, folder))).bytes);
const refused = (files, message) =>
  assert.rejects(bytesOf(files), (error) => (assert.match(error.message, message), error instanceof UserError));

test('the same sources give the same bytes, in any folder and time zone, with no path of this computer', async () => {
  const files = { 'assets/a.png': DOT, 'assets/B/c.png': DOT };
  const output = tempFile('other.rgc');
  await run('rgame-cart', ['build', project(files, path.join(tempFolder(), 'deep/er földer')), '-o', output], {
    env: { TZ: 'Pacific/Chatham' },
  });
  assert.ok(readFileSync(output).equals(await bytesOf(files)));
  for (const content of readCart(readFileSync(output)).files.values()) {
    for (const place of [PACKAGE_ROOT, 'rgame-test-']) assert.ok(!Buffer.from(content).includes(place));
  }
});

test('files as people really save them give the same cart as clean ones', async () => {
  const main = `const name = \`a\nb\`;\n${nodeSource('onAdd() { console.log(name); }')}`;
  const clean = {
    'cart.yml': 'id: test\ntitle: Café\nversion: "1.0"\n',
    'src/main.ts': main,
    'assets/é.png': DOT,
    'assets/locales/pt-BR.yml': 'a: né\n',
  };
  const windows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const messy = {
    'cart.yml': null,
    'Cart.yml': windows('---\nid: TEST\ntitle: Cafe\u0301 \nversion: 1.0\nauthor:\nmain: .\\SRC\\Main.ts\n'),
    'src/main.ts': windows(main),
    'Assets/e\u0301.PNG': Buffer.concat([DOT, Buffer.from('trailing')]),
    'Assets/Locales/pt_br.YAML': windows('pt-BR:\n  a: ne\u0301\n'),
    ...Object.fromEntries(
      ['.DS_Store', 'Thumbs.db', '._é.png', 'é.png~', 'notes.txt'].map((name) => [`Assets/${name}`, 'junk']),
    ),
  };
  assert.ok((await bytesOf(messy)).equals(await bytesOf(clean)));
});

test('a bad cart.yml names the line, the cause and the cure', async () => {
  const cases = [
    [null, /has no cart.yml/],
    ['', /^cart.yml: id is missing/],
    ['id: a\ntitel: B\n', /^cart.yml:2: titel is not a known key. Did you mean 'title'/],
    ['title: B\nid: my game\n', /^cart.yml:2: id must be .*lower-case letters/],
    ['id: a\ntitle: B\nplayers: 5\n', /^cart.yml:3: players must be a whole number from 1 to 4/],
    ['id: a\ntitle: B\nfonts:\n  big:\n    size: huge\n', /^cart.yml:5: fonts.big.size must be/],
    ['id: a\ntitle: B\nmain: game.ts\n', /^game.ts: no such file/],
    ['id: a\ntitle: B\nmain: ../game.ts\n', /outside the cart's folder/],
    ['id: a\ntitle:\u00a0B\n', /^cart.yml:2: has a no-break space/],
    ['```yaml\nid: a\n```\n', /^cart.yml:1: .*"```yaml"/],
    ['id: a\nid: b\n', /^cart.yml:2: duplicated/],
    [Buffer.from('id: a\ntitle: Café\n', 'latin1'), /^cart.yml: is not UTF-8/],
  ];
  for (const [config, message] of cases) await refused({ 'cart.yml': config }, message);
});

test('bad code is an error at its line, and a Node built-in says why', async () => {
  for (const name of ['fs', 'node:child_process']) {
    await refused(
      { 'src/main.ts': `\nimport x from '${name}'; x();\n${EMPTY_MAIN}` },
      /^src\/main.ts:2:15: .* is part of Node, and a cart runs without Node/,
    );
  }
  await refused({ 'src/main.ts': 'let a = 1;\nlet = ;' }, /^src\/main.ts:2:\d+: /m);
  await refused({ 'src/main.ts': 'export const a = 1;' }, /^src\/main.ts: must end in `export default defineCart/);
  await refused(
    { 'src/main.ts': "import { Nod } from 'rgame-console/sdk'; export default Nod;" },
    /main.ts:1:10: No matching export in rgame-console\/sdk/,
  );
  await refused(
    { 'src/main.ts': "import a from '../assets/a.png'; export default a;", 'assets/a.png': DOT },
    /is not code/,
  );
});

test('a cart may use a pure-JavaScript package of its own', async () => {
  const files = {
    'node_modules/twice/package.json': '{"main":"i.js"}',
    'node_modules/twice/i.js': 'module.exports = (x) => x * 2;',
    'src/main.ts': `import twice from 'twice'; console.log(twice(21));\n${EMPTY_MAIN}`,
  };
  assert.equal((await headless(await buildNode('', files), 1)).stdout, '42\n');
});

test('a project cannot pull in files from elsewhere', async () => {
  const secret = tempFile('secret.json');
  writeFileSync(secret, '{}');
  await refused(
    { 'src/main.ts': `import s from ${JSON.stringify(secret)}; export default s;` },
    /outside the cart's folder/,
  );
  const folder = project({ 'assets/a.png': DOT });
  symlinkSync(secret, path.join(folder, 'assets/link.png'));
  await assert.rejects(buildCart(folder), /assets\/link.png: lies outside/);
});

test("nor through another project's packages, a source map's address, a pipe or its tsconfig.json", async () => {
  const other = project({
    'node_modules/a/secret.json': '{}',
    'secret.map': '{"version":3,"sources":["a"],"sourcesContent":["hidden"],"mappings":"AAAA","names":["hidden"]}',
  });
  const secret = JSON.stringify(path.join(other, 'node_modules/a/secret.json'));
  await refused({ 'src/main.ts': `import s from ${secret}; export default s;` }, /outside the cart's folder/);

  const mapped = await bytesOf({
    'src/main.ts': `${EMPTY_MAIN}\n//# sourceMappingURL=${pathToFileURL(path.join(other, 'secret.map'))}`,
  });
  assert.ok(mapped.equals(await bytesOf({})));

  const piped = project({ 'assets/a.png': DOT });
  execFileSync('mkfifo', [path.join(piped, 'assets/b.png')]);
  await assert.rejects(buildCart(piped), /assets\/b.png: is not a file/);

  const target = tempFolder();
  const compilerOptions = {
    generateTrace: target,
    outDir: target,
    noEmit: false,
    incremental: true,
    tsBuildInfoFile: path.join(target, 'a'),
  };
  const { status } = await run('rgame-cart', [
    'build',
    project({ 'tsconfig.json': JSON.stringify({ compilerOptions }) }),
    '-o',
    tempFile('a.rgc'),
  ]);
  assert.deepEqual([status, readdirSync(target)], [0, []]);
});

test('a failed build or export leaves the earlier output as it was, and nothing beside it', async () => {
  for (const [command, name] of [
    ['build', 'a.rgc'],
    ['export', 'a.html'],
  ]) {
    const [folder, output] = [project(), tempFile(name)];
    const make = async () => (await run('rgame-cart', [command, folder, '-o', output, '--no-typecheck'])).status;
    assert.equal(await make(), 0);
    const earlier = readFileSync(output);
    project({ 'assets/a.png': 'no picture' }, folder);
    assert.deepEqual([await make(), readdirSync(path.dirname(output))], [2, [name]]);
    assert.ok(readFileSync(output).equals(earlier));
  }
});

test('a bad image is an error that names it', async () => {
  const huge = Buffer.from(DOT);
  huge.writeUInt32BE(100_000, 16);
  const corrupt = Buffer.from(DOT).fill(1, 45, 50);
  for (const [bytes, message] of [
    ['GIF89a', /not a PNG/],
    [DOT.subarray(0, -14), /cut short/],
    [huge, /100000×2/],
    [corrupt, /damaged PNG/],
  ]) {
    await refused({ 'assets/x.png': bytes }, new RegExp(`^assets/x.png: .*${message.source}`));
  }
  await refused({ 'assets/a.png': DOT, 'assets/A.png': DOT }, /one name on some systems/);
});

test('packing keeps every bitmap whole and apart', () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 300 }));
  forAll(
    [fc.array(fc.tuple(side, side), { maxLength: 40 })],
    (sizes) => {
      const atlas = new Atlas();
      const placements = sizes.map(([width, height], i) =>
        atlas.add('', { width, height, rgba: new Uint8Array(width * height * 4).fill(i + 1) }),
      );
      const pages = atlas.pack();
      assert.ok(pages.length <= 1);
      placements.forEach(({ region: [page, u, v, width, height] }, i) => {
        for (let y = v; y < v + height; y++) {
          const row = pages[page].rgba.subarray(
            (y * pages[page].width + u) * 4,
            (y * pages[page].width + u + width) * 4,
          );
          assert.ok(u + width <= pages[page].width && row.length === width * 4 && row.every((byte) => byte === i + 1));
        }
      });
    },
    25,
  );
});

test('video memory holds exactly its pages', () => {
  const filled = (count) => {
    const atlas = new Atlas();
    const rgba = new Uint8Array(1024 * 1024 * 4);
    for (let i = 0; i < count; i++) atlas.add(`image ${i}`, { width: 1024, height: 1024, rgba });
    return atlas.pack().length;
  };
  assert.deepEqual([filled(5), filled(32)], [2, 8]);
  assert.throws(() => filled(33), /image 32: does not fit/);
});

test('every sample PNG builds and draws as it decodes', async () => {
  const names = readdirSync(sample('png')).filter((name) => name.endsWith('.png'));
  const files = Object.fromEntries(names.map((name) => [`assets/${name}`, readFileSync(sample('png', name))]));
  for (const [page, part] of [names.slice(0, 144), names.slice(144)].entries()) {
    const draw = `onDraw(r) { r.rect(0, 0, 640, 360, [40, 80, 120]); ${JSON.stringify(part)}.forEach((name, i) => r.imageAt(sdk.assets.image(name), (i % 16) * 40, (i >> 4) * 40)); }`;
    const file = tempFile(`${page}.png`);
    await headless(await buildNode(draw, files), 1, ['--screenshot', file]);
    const screen = readPng(file);
    part.forEach((name, i) => {
      const { width, height, data } = readPng(sample('png', name));
      for (let at = 0; at < width * height; at++) {
        const alpha = data[at * 4 + 3] / 255;
        const expected = [40, 80, 120].map((below, channel) => data[at * 4 + channel] * alpha + below * (1 - alpha));
        near(
          pixelAt(screen, (i % 16) * 40 + (at % width), (i >> 4) * 40 + Math.floor(at / width)),
          expected,
          alpha % 1 === 0 ? 0 : 1,
        );
      }
    });
  }
});
