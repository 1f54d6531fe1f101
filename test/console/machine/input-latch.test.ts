import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Controls, Devices } from '../../../cartridge-sdk/index.ts';
import { InputLatch } from '../../../console/machine/input-latch.ts';
import { forAll } from '../../support/property.ts';
import { test } from '../../support/test.ts';

const { KEY_A, KEY_F11 } = Controls;

/** Each string is the events before one tick: d for down, u for up. */
function heldAfter(gaps) {
  const latch = new InputLatch();
  return gaps.map((events) => {
    for (const event of events) latch.setButton(0, KEY_A, event === 'd');
    return Number(new Devices(latch.take()).isDown(0, KEY_A));
  });
}

test('a press and release between two ticks is a press', () => assert.deepEqual(heldAfter(['du', '', '']), [1, 0, 0]));
test('a release and press between two ticks is a new press', () =>
  assert.deepEqual(heldAfter(['d', 'ud', '', '']), [1, 0, 1, 1]));
test('taps in neighbouring gaps are two presses', () =>
  assert.deepEqual(heldAfter(['du', 'du', '', '']), [1, 0, 1, 0]));

test('whatever happens, a key ends as it was left', () => {
  forAll([fc.array(fc.stringMatching(/^[du]{0,4}$/))], (gaps) => {
    assert.equal(heldAfter([...gaps, '', '', '']).at(-1), Number(gaps.join('').endsWith('d')));
  });
});

test("the console's own keys never reach the cart", () => {
  const latch = new InputLatch();
  latch.setButton(0, KEY_F11, true);
  assert.ok(latch.take().every((word) => word === 0));
});

test('a pointer off the screen stays at the edge and reads as absent', () => {
  const latch = new InputLatch();
  const read = (x, y) => {
    latch.movePointer(x, y);
    const { pointerX, pointerY, isPointerOnScreen } = new Devices(latch.take());
    return [pointerX, pointerY, isPointerOnScreen];
  };
  assert.deepEqual(
    [read(12.9, 359), read(-0.5, 400), read(639, 0)],
    [
      [12, 359, true],
      [0, 359, false],
      [639, 0, true],
    ],
  );
});
