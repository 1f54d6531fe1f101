import assert from 'node:assert/strict';
import fc from 'fast-check';
import { findJsonFault } from '../../../../cartridge-sdk/tools/importers/json-fault.ts';
import { forAll } from '../../../support/property.ts';
import { test } from '../../../support/test.ts';

test('a fault has its line and column, what should be there and what is', () => {
  for (const [text, expected] of [
    ['{\r\n  "a": [1, 2,],\r\n}', "2:14:a value:'],'"],
    ['{\r"a": 1\r"b": 2}', `3:1:',' or '}':'"b":'`],
    ["{'a': 1}", "1:2:a name in double quotes:''a':'"],
    ['{"a" 1}', "1:6:':':'1}'"],
    ['["a\n"]', '1:4:a closing quote:the end of the line'],
    ['["art\\x.png"]', `1:6:an escape such as \\\\ or \\n:'\\x.png"]'`],
    ['[\u00a01]', '1:2:a value:U+00A0'],
    ['{}\n}', "2:1:nothing more:'}'"],
    ['['.repeat(100_000), '1:100001:a value:the end of the file'],
  ]) {
    assert.equal(Object.values(findJsonFault(text)).join(':'), expected);
  }
});

function parses(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

test('it finds a fault just when JSON.parse does', () => {
  const marks = fc.constantFrom('', ...'{}[]",:\\ \t\n\u00010-.eEu');
  forAll(
    [fc.json(), fc.nat(), fc.nat(2), marks],
    (json, place, cut, mark) => {
      const at = place % (json.length + 1);
      for (const text of [json, json.slice(0, at) + mark + json.slice(at + cut)])
        assert.equal(findJsonFault(text) === null, parses(text), text);
    },
    2000,
  );
});
