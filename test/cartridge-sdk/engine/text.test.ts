import assert from 'node:assert/strict';
import fc from 'fast-check';
import {
  assets,
  connect,
  drawn,
  I18n,
  localizedImage,
  LocalizedSprite,
  node,
  Paragraph,
  Text,
  wrapText,
} from '../../support/engine.ts';
import { forAll } from '../../support/property.ts';
import { test } from '../../support/test.ts';

const LOCALES = {
  en: {
    menu: { title: 'Main menu', quit: 'Quit', help: 'Help' },
    greeting: 'Hello, %{name}',
    apples: { zero: 'none', one: 'an apple', other: '%{count} apples' },
    days: ['Mon', 'Tue'],
  },
  de: { menu: { title: 'Hauptmenü', quit: 'Beenden' } },
  'de-AT': { menu: { quit: 'Baba' } },
  'pt-BR': { apples: { one: '%{count} maçã', other: '%{count} maçãs' } },
};

test('keys resolve through the region, the language and the default, and then to themselves', () => {
  connect({ locales: LOCALES });
  I18n.locale = 'de_at';
  assert.deepEqual(
    ['menu.quit', 'menu.title', 'menu.help', 'menu.nope', 'menu', 'constructor'].map((key) => I18n.t(key)),
    ['Baba', 'Hauptmenü', 'Help', 'menu.nope', 'menu', 'constructor'],
  );
  I18n.locale = 'fr';
  I18n.default = 'de';
  assert.deepEqual(
    [I18n.t('menu.title'), I18n.has('menu.help'), I18n.locales],
    ['Hauptmenü', false, ['de', 'de-AT', 'en', 'pt-BR']],
  );
});

test('an image resolves through the region and the language to the plain one, and its sprite follows', () => {
  const names = ['logo.png', 'logo.de.png', 'logo.de-CH.png', 'sign.de.png'];
  connect({ locales: LOCALES, images: Object.fromEntries(names.map((name, i) => [name, [0, 0, 0, i + 1, 1]])) });
  const sign = node({ paused: true });
  const sprite = sign.addComponent(new LocalizedSprite('logo.png'));
  const widthsIn = (locale) => {
    I18n.locale = locale;
    drawn((r) => sign.draw(r));
    return `${localizedImage('logo.png').width} ${sprite.image.width}`;
  };
  assert.deepEqual(['en', 'de-CH', 'fr', 'de-AT', 'de'].map(widthsIn), ['1 1', '3 3', '1 1', '2 2', '2 2']);
  assert.throws(() => localizedImage('sign.png'), /no image 'sign.png'/);
});

test('variables are filled in as they are, and lists can be read', () => {
  connect({ locales: LOCALES });
  assert.deepEqual(
    [I18n.t('greeting', { name: 'Ada' }), I18n.t('greeting', { name: '$& %{name}' }), I18n.t('greeting')],
    ['Hello, Ada', 'Hello, $& %{name}', 'Hello, %{name}'],
  );
  assert.deepEqual([I18n.list('days'), I18n.t('days.1'), I18n.list('greeting')], [['Mon', 'Tue'], 'Tue', []]);
});

test("plurals follow each language's rules, and those of the table that the text came from", () => {
  connect({ locales: LOCALES });
  const apples = (...counts) => counts.map((count) => I18n.t('apples', { count })).join();
  assert.equal(apples(0, 1, -1, 1.5, 3), 'none,an apple,an apple,1.5 apples,3 apples');
  I18n.locale = 'ru';
  assert.equal(apples(21), '21 apples');
  const forms = Object.fromEntries(['one', 'two', 'few', 'many', 'other'].map((form) => [form, form]));
  const expected = {
    ru: 'many,one,few,few,many,one,many',
    pl: 'many,one,few,few,many,many,many',
    ar: 'other,one,two,few,many,many,other',
    ja: 'other,other,other,other,other,other,other',
  };
  for (const [locale, result] of Object.entries(expected)) {
    I18n.load(locale, { apples: forms });
    I18n.locale = locale;
    assert.equal(apples(0, 1, 2, 3, 11, 21, 100), result, locale);
  }
  I18n.locale = 'pt-BR';
  assert.equal(apples(0, 2), '0 maçã,2 maçãs');
});

test("it starts in the nearest thing to the player's language", () => {
  const chosen = (locale) => [connect({ locale, locales: LOCALES, defaultLocale: 'en' }), I18n.locale][1];
  assert.deepEqual(['de-AT', 'de-CH', 'pt-PT', 'ja', 'en-GB'].map(chosen), ['de-AT', 'de', 'pt-BR', 'en', 'en']);
});

test('a Text renders again only when a variable or the generation changes', () => {
  I18n.load('en', { score: 'Score: %{score}' });
  const text = new Text('score', 'score');
  const { t } = I18n;
  let renders = 0;
  I18n.t = (...args) => ++renders && t.apply(I18n, args);
  const shown = [7, 7, 8, 8].map((score) => String(text.with(score)));
  I18n.locale = 'en';
  shown.push(String(text));
  I18n.load('de', { score: '%{score} Punkte' });
  I18n.locale = 'de';
  shown.push(String(text), String(text));
  delete I18n.t;
  assert.deepEqual([renders, new Set(shown)], [3, new Set(['Score: 7', 'Score: 8', '8 Punkte'])]);
  assert.deepEqual(drawn((r) => r.text(text, 0, 0)).pixels, drawn((r) => r.text('8 Punkte', 0, 0)).pixels);
  assert.throws(() => String(new Text('score', 'score')), /takes with\(score\)/);
});

test('text wraps at spaces, hyphens and newlines, and between Japanese characters', () => {
  const wrap = (text, sample) => wrapText(text, assets.font().textWidth(sample));
  assert.deepEqual(wrap('one two three  four', 'one two'), ['one two', 'three', 'four']);
  assert.deepEqual(wrap('a\r\n\nwell-known\n', 'well-kno'), ['a', '', 'well-', 'known']);
  assert.deepEqual(wrap('mmmmm', 'mm'), ['mm', 'mm', 'm']);
  assert.deepEqual(wrap('日本語。日本「語」', '日本語'), ['日本', '語。日', '本', '「語」']);
  assert.deepEqual([wrap('', 'a'), wrapText('😀😀', 1)], [[''], ['😀', '😀']]);
});

test('wrapping loses nothing, and no line is too wide', () => {
  forAll([fc.stringMatching(/^[a-zAVW .\n-]{0,80}$/), fc.integer({ min: 20, max: 200 })], (text, width) => {
    const lines = wrapText(text, width);
    assert.equal(lines.join('').replace(/\s/g, ''), text.replace(/\s/g, ''));
    for (const line of lines) assert.ok(assets.font().textWidth(line.trim()) <= width, line);
  });
});

test('a Paragraph aligns within its width, or about its x', () => {
  const font = assets.font('pixel');
  const width = font.textWidth('MM');
  const leftOf = (options) => drawn((r) => new Paragraph('MM', { font, ...options }).draw(r, 100, 0)).boxOf()[0];
  const shifts = [
    { align: 'right', width: 200 },
    { align: 'center', width: 200 },
    { align: 'right' },
    { align: 'center' },
  ].map((options) => leftOf(options) - leftOf({}));
  assert.deepEqual(shifts, [200 - width, 100 - width / 2, -width, -width / 2]);
  assert.equal(new Paragraph('MM MM', { font, width }).height, 26);
});
