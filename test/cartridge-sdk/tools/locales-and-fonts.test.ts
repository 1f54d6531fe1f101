import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { buildCart } from '../../../cartridge-sdk/tools/bundler/build-cart.ts';
import { rasterise } from '../../../cartridge-sdk/tools/fonts/rasterise.ts';
import { packageFile } from '../../../console/package-paths.ts';
import { buildNode, headless, project } from '../../support/carts.ts';
import { near } from '../../support/near.ts';
import { sample } from '../../support/samples.ts';
import { test } from '../../support/test.ts';

const locales = (tables) =>
  Object.fromEntries(Object.entries(tables).map(([name, text]) => [`assets/locales/${name}.yml`, text]));
const warningsOf = async (files) => (await buildCart(project(files))).warnings;

async function logged(expression, files, args = []) {
  const { stdout, stderr } = await headless(
    await buildNode(`onAdd() { const { I18n, assets } = sdk; console.log(JSON.stringify(${expression})); }`, files),
    0,
    args,
  );
  assert.equal(stderr, '');
  return JSON.parse(stdout);
}

test('tables load with or without their locale key, spread over files, and as typed', async () => {
  const files = locales({
    en: 'base: &base { yes: yes, n: 1.50 }\nmenu: { <<: *base, no: no }\nlater: soon',
    de: 'de:\n  menu: { yes: ja }\n  later:',
    'extra.de': 'a.b: c',
    fr: '',
  });
  const keys = JSON.stringify(['menu.yes', 'menu.no', 'menu.n', 'later', 'a.b']);
  assert.deepEqual(await logged(`${keys}.map((key) => I18n.t(key))`, files, ['--locale', 'de_AT.UTF-8']), [
    'ja',
    'no',
    '1.50',
    'soon',
    'c',
  ]);
});

test('every sample locale loads, with its plurals and lists', async () => {
  const files = Object.fromEntries(
    readdirSync(sample('locales')).map((name) => [`assets/locales/${name}`, readFileSync(sample('locales', name))]),
  );
  const each = `I18n.locales.map((locale) => { I18n.locale = locale; return [locale, I18n.t('datetime.distance_in_words.x_months', { count: 2 }), I18n.list('date.month_names').length, I18n.t('date.day_names.1')].join(); })`;
  assert.deepEqual(await logged(each, files), [
    'ar,شهران,13,الإثنين',
    'de,2 Monate,13,Montag',
    'en,2 months,13,Monday',
    'ja,2ヶ月,13,月曜日',
    'nb,2 måneder,13,mandag',
    'pl,2 miesiące,13,poniedziałek',
    'ru,2 месяца,13,понедельник',
  ]);
});

test('the build reports keys, placeholders and plural forms that differ', async () => {
  const en = 'a: A\nb: "%{name}"\nn: { one: one, other: "%{count}" }';
  assert.deepEqual(
    await warningsOf(locales({ en, de: en, 'de-AT': 'a: Ä', fr: en, ja: 'a: A\nb: "%{name}"\nn: "%{count}"' })),
    [],
  );
  assert.deepEqual(await warningsOf(locales({ en, pl: 'b: "%{nazwa}"\nc: C\nn: { one: x, other: y }' })), [
    'locale pl lacks these keys of en: a',
    'locale pl has keys that en lacks: c',
    'locale pl has other placeholders than en: b (%{nazwa} for %{name})',
    'locale pl lacks plural forms: n (few, many)',
  ]);
  assert.match((await warningsOf(locales({ de: 'a: A' })))[0], /default locale, en, has no translations/);
});

test('a bad locale file is an error that names it', async () => {
  const bomb = `a0: &a0 [x, x]\n${Array.from({ length: 28 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]`).join('\n')}`;
  const cases = [
    [{ english: 'a: b' }, /english.yml: must be named after its language/],
    [{ en: 'a: b\nc: %{x} y' }, /en.yml:2: /],
    [{ en: '- a' }, /must be a table/],
    [{ en: bomb }, /too large/],
    [{ en: 'a: &a { b: *a }' }, /en.yml/],
    [{ en: 'a: b', 'more.en': '\na: c' }, /more.en.yml:2: a is in another en file/],
  ];
  for (const [tables, message] of cases) await assert.rejects(warningsOf(locales(tables)), message);
});

test("a cart's own font supplies what the firmware's lacks, and what none has is reported", async () => {
  // The star is in the pixel typeface, which serves here as an author's own file, and not in the sans.
  const files = {
    ...locales({ en: 'star: a★' }),
    'assets/own.ttf': readFileSync(packageFile('firmware/fonts/Galmuri9-Subset.ttf')),
  };
  assert.match((await warningsOf(files))[0], /^locale en: no font has ★ \(U\+2605\)/);
  const config =
    'id: a\ntitle: A\nfonts:\n  default: { face: [sans, own.ttf] }\n  big: { size: 100 }\n  exact: { face: assets/own.ttf, em: 20 }\n  dots: { face: pixel, size: 24 }';
  const configured = { ...files, 'cart.yml': config };
  assert.deepEqual(await warningsOf(configured), []);
  const facts = `[assets.font().covers(I18n.t('star')), ...['default', 'big', 'dots'].map((name) => assets.font(name).height), assets.font('exact').textWidth('Hi') === assets.font('dots').textWidth('Hi')]`;
  assert.deepEqual(await logged(facts, configured), [true, 18, 100, 24, true]);
});

test('characters in the source are baked too', async () => {
  assert.equal(await logged(`assets.font().covers('Việt')`, {}), true);
});

test('a font that is missing or is no font is an error', async () => {
  const config = (face) => ({
    'cart.yml': `id: a\ntitle: A\nfonts: { x: { face: ${face} } }`,
    'assets/junk.ttf': 'junk',
  });
  await assert.rejects(
    warningsOf(config('Arial')),
    /fonts.x names Arial, which is neither a file in the cart nor one of sans, pixel/,
  );
  await assert.rejects(warningsOf(config('junk.ttf')), /assets\/junk.ttf: is not a TrueType/);
});

test('outlines fill by area, cubic curves and overlapping contours included', () => {
  const step = (type, ...values) => ({ type, values });
  const ink = (path) => rasterise(path, 1).alpha.reduce((sum, alpha) => sum + alpha / 255, 0);
  const square = (x) => [step('M', x, 0), step('L', x + 4, 0), step('L', x + 4, 4), step('L', x, 4), step('Z')];
  near(ink([...square(0.25), ...square(2.25)]), 24, 0.05);
  near(ink([step('M', 0, 0), step('C', 0, 20, 20, 20, 20, 0), step('Z')]), 240, 8);
});
